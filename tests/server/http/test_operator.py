import pytest

from tests.support.keeping import ask


@pytest.mark.parametrize(
    ("request_", "status", "named"),
    [
        ({"key": "guess"}, 403, "key"),
        ({"key": ""}, 403, "key"),
        ({"headers": {"Origin": "https://elsewhere.example"}}, 403, ""),
        ({"offset": -1}, 400, "offset"),
        ({"offset": "2"}, 400, "offset"),
    ],
)
async def test_the_list_of_stored_tables_refuses_a_bad_request(server, request_, status, named):
    await server.join(await server.create(), name="Ada")
    found, answer = await ask(server, **request_)
    assert (found, list(answer), named in answer["error"]) == (status, ["error"], True)
