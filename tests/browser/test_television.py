from playwright.async_api import expect

from tests.support.tour import NAMES, full_lobby, hand_until, whole_hands

# Text, and pictures that are read, outside the middle 90% of the screen.
CROPPED = """() => [...document.querySelectorAll("#app *")].filter((each) => {
    const isRead = each.matches("img, [data-card]") || each.firstChild instanceof Text;
    if (!isRead || each.closest(".unseen") || !each.checkVisibility()) return false;
    const { left, top, right, bottom } = each.getBoundingClientRect();
    const [x, y] = [innerWidth * 0.05 - 1, innerHeight * 0.05 - 1];
    return left < x || top < y || right > innerWidth - x || bottom > innerHeight - y;
}).map((each) => each.outerHTML.slice(0, 70))"""


async def test_every_screen_is_inside_the_middle_with_a_way_to_join_and_arrows_work(
    server, new_tab
):
    tv = await new_tab((1280, 720), has_touch=False, locale="it")
    tables = {
        ".lobby_lobby": await full_lobby(server),
        ".television_scoreboard": await server.stage(hand_until(6, 5, 3), names=NAMES),
        ".track_lanes": await server.stage(*whole_hands(6, 2), names=NAMES),
        ".podium_podium": await server.stage(*whole_hands(6), names=NAMES),
    }
    for shown, code in tables.items():
        await tv.go(f"/t/{code}/tv")
        await expect(tv.page.locator(f".television {shown}")).to_be_visible()
        for size in ((1920, 1080), (854, 480), (1024, 768), (1280, 720)):
            await tv.resize(size)
            assert await tv.page.evaluate(CROPPED) == [], (shown, size)
        await expect(tv.page.locator("main img")).to_be_visible()
        await expect(tv.page.locator("main")).to_contain_text(code)
        for _ in range(4):
            await tv.page.keyboard.press("ArrowDown")
        await expect(tv.action("menu")).to_be_focused()
        await tv.page.keyboard.press("Enter")
        await expect(tv.action("close")).to_be_focused()
        await tv.page.keyboard.press("ArrowDown")
        await expect(tv.action("rules")).to_be_focused()
