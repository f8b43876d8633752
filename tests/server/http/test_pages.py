import pytest


@pytest.mark.parametrize(
    ("asked", "code", "title"),
    [
        ("", "en", "Come and play"),
        ("it-CH,it;q=0.9", "it", "Vieni a giocare"),
        ("de-DE, IT;q=0.8, en;q=0.5", "it", "Vieni a giocare"),
        ("ja, *", "en", "Come and play"),
    ],
)
async def test_the_page_comes_in_the_first_known_language(server, asked, code, title):
    html = await (await server.http.get(server.url, headers={"Accept-Language": asked})).text()
    assert (f'<html lang="{code}"' in html, title in html, "{{" in html) == (True, True, False)
