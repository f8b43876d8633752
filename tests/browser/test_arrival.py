import pytest
from playwright.async_api import expect


async def test_the_invitation_works_outside_a_secure_context(server, tab):
    """Every other browser test runs there too."""
    code = await server.create()
    await tab.join(code, "Ada")
    assert await tab.page.evaluate("() => [isSecureContext, 'clipboard' in navigator]") == [
        False,
        False,
    ]
    await expect(tab.page.get_by_text("same Wi-Fi only")).to_be_visible()
    await tab.action("copy").click()
    await expect(tab.action("copy")).to_have_text("Copied!")
    await tab.go("/")
    await tab.page.get_by_role("textbox").press("ControlOrMeta+v")
    await expect(tab.page.get_by_role("textbox")).to_have_value(f"{tab.origin}/t/{code}")


@pytest.mark.parametrize("typed", [" {0}-{1} ", "Come! http://192.168.1.9:7313/t/{0}{1}?from=chat"])
async def test_a_code_is_found_in_whatever_was_typed(server, tab, typed):
    code = await server.create()
    await tab.go("/")
    await tab.page.get_by_role("textbox").fill(typed.format(code[:3].lower(), code[3:].lower()))
    await tab.page.keyboard.press("Enter")
    await expect(tab.page).to_have_url(f"{tab.origin}/t/{code}")


async def test_a_wrong_code_says_so(tab):
    await tab.go("/")
    await tab.page.get_by_role("textbox").fill("AAAAAA")
    await tab.page.keyboard.press("Enter")
    await expect(tab.page.get_by_role("alert")).to_contain_text("no table with that code")


async def test_names_are_shown_as_typed(server, tab):
    code = await server.create()
    others = [
        await server.join(code, name=name) for name in ("Zoë", "李雷", "<b>x</b>", "=1+1", "🍋")
    ]
    await tab.go(f"/t/{code}")
    await tab.page.get_by_role("textbox").fill("Zoë")
    await tab.page.keyboard.press("Enter")
    await tab.action("not-me").tap()
    shown = ["Zoë", "李雷", "<b>x</b>", "=1+1", "🍋", "Zoë 2"]
    await expect(tab.page.locator(".who bdi")).to_have_text(shown)
    for other in others:
        await other.send("ready")
    await tab.action("ready").tap()
    await expect(tab.page.locator("[data-seat] .board_name")).to_have_text(shown)


async def test_the_language_is_the_browsers_until_the_player_chooses(new_tab):
    tab = await new_tab(locale="it-CH")
    await tab.go("/")
    await expect(tab.action("play-bots")).to_contain_text("Gioca contro i bot")
    await expect(tab.page.locator("html")).to_have_attribute("lang", "it")
    await tab.action("language").tap()
    await tab.page.reload()
    await expect(tab.page.locator("html")).to_have_attribute("lang", "en")


async def test_a_second_tab_can_be_a_second_player_and_a_closed_tab_comes_back(server, tab):
    code = await server.create()
    await tab.join(code, "Ada")
    second = await tab.page.context.new_page()
    await second.goto(tab.page.url)
    await expect(second.get_by_text("Continue here as Ada")).to_be_visible()
    await tab.page.close()
    await second.reload()
    await expect(second.locator(".who bdi")).to_have_text(["Ada"])


async def test_the_host_changes_a_bots_level_and_removes_it(server, tab):
    await tab.join(await server.create(), "Ada")
    await tab.action("add-bot").tap()
    await tab.activate("seat")
    await expect(tab.page.get_by_role("dialog")).to_contain_text("Pounds through the stock")
    await tab.action("faster").tap()
    await expect(tab.page.get_by_role("dialog")).to_contain_text("Ragù")
    await expect(tab.action("seat").get_by_text("level 3")).to_be_visible()
    await tab.action("remove").tap()
    await expect(tab.page.locator(".who bdi")).to_have_text(["Ada"])


async def test_an_invitation_and_a_hand_take_at_most_150_kb_from_this_host_alone(server, tab):
    cdp, sizes, responses = await tab.page.context.new_cdp_session(tab.page), [], []
    cdp.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    cdp.on(
        "Network.webSocketFrameReceived", lambda e: sizes.append(len(e["response"]["payloadData"]))
    )
    tab.page.on("response", lambda response: responses.append(response))  # noqa: PLW0108
    await cdp.send("Network.enable")
    code = await server.create()
    bea = await server.join(code, name="Bea")
    await tab.join(code, "Ada")
    await bea.send("ready")
    await tab.action("ready").tap()
    await tab.in_play()
    # A six-player hand has some 600 moves, of about 65 bytes each.
    assert 50_000 < sum(sizes) <= 150_000 - 600 * 65
    fetched = [each for each in responses if not each.url.startswith("data:")]
    assert all(each.url.startswith(tab.origin) for each in fetched)
    assert all("immutable" in r.headers["cache-control"] for r in fetched if "/assets/" in r.url)
