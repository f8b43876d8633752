import re

import pytest


async def test_a_new_table_has_a_code_a_page_and_an_empty_record(server):
    code = await server.create(target=50)
    assert re.fullmatch("[A-Z0-9]{6}", code)
    assert not set(code) & set("0O1IL")
    for path in (
        "/healthz",
        "/",
        f"/t/{code}",
        f"/t/{code.lower()}/",
        f"/api/tables/{code}/qr.svg",
    ):
        assert (await server.http.get(server.url + path)).status == 200
    assert await server.record(code) == '{"cheppalle": 1, "players": [], "rules": {"target": 50}}\n'


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ('{"rules": {"flip": 9}}', "flip"),
        ('{"rules": {"jokers": 2}}', "jokers"),
        ('{"rules": 3}', "rules"),
        ('{"target": 50}', "target"),
        ("[]", "object"),
        ("{", "JSON"),
    ],
)
async def test_a_bad_request_for_a_table_is_refused_with_its_cause(server, body, named):
    response = await server.http.post(f"{server.url}/api/tables", data=body)
    assert response.status == 400
    assert named in (await response.json())["error"]


@pytest.mark.parametrize("path", ["", "/record", "/socket"])
async def test_an_unknown_table_is_404(server, path):
    response = await server.http.get(f"{server.url}/api/tables/AAAAAA{path}")
    assert (response.status, list(await response.json())) == (404, ["error"])


async def test_a_device_code_is_drawn_from_the_body_and_nothing_else_is(server):
    url = f"{server.url}/api/tables/{await server.create()}/qr.svg"
    answers = [await server.http.post(url, data=body) for body in ("a-Code_1", "", "x" * 65, "<b>")]
    assert [each.status for each in answers] == [200, 400, 400, 400]
    assert await answers[0].read() != await (await server.http.get(url)).read()
