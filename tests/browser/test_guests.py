"""Regulars, guests and the door, through the screens."""

from playwright.async_api import expect

from tests.support.quick_hands import LOSES, QUICK, WINS
from tests.support.server import KEY, all_ready

WON_HAND = [WINS, LOSES], [(0, "AS>c0"), (0, "call")]


def seated(tab):
    return tab.page.locator(".round-table_places .who bdi")


async def give_name(tab, code, name):
    await tab.go(f"/t/{code}")
    await tab.page.get_by_role("textbox").fill(name)
    await tab.page.keyboard.press("Enter")


async def test_strangers_from_the_list_get_nowhere_and_leave_together(server, new_tab):
    server.chance.decks = [WINS] * 4
    code = await server.create(nerts_size=1)
    family = [await server.join(code, name=name) for name in ("Ada", "Bea")]
    await family[0].send("configure", listed=True)
    ugo, vera = await new_tab(), await new_tab()
    await ugo.go("/")
    await ugo.page.locator(f'[data-listed="{code}"] a').tap()
    await ugo.page.get_by_role("textbox").fill("Ugo")
    await ugo.page.keyboard.press("Enter")
    await expect(ugo.page.locator(".round-table_places")).to_contain_text("you · guest")
    await vera.join(code, "Vera")
    for tab in (ugo, vera):
        await tab.activate("ready")
    await all_ready(family)
    for move in ("AS>c", "call"):
        await family[0].move(move)
    for each in family:
        await each.socket.close()

    await expect(ugo.page.get_by_text("guests cannot play without Ada and Bea")).to_be_visible()
    await expect(ugo.action("ready")).to_have_count(0)
    await expect(ugo.action("end-match")).to_have_count(0)
    await ugo.activate("new-table")
    for tab in (ugo, vera):
        await expect(seated(tab)).to_have_count(2)
    assert ugo.page.url == vera.page.url != f"{ugo.origin}/t/{code}"
    ada = await server.join(code, token=family[0].welcome["token"])
    assert (ada.view["totals"], ada.view["host"]) == ([1, -2], 0)


async def test_a_newcomer_at_the_door_walks_in_with_a_regular_or_starts_a_table(server, new_tab):
    code = await server.stage(WON_HAND, rules=QUICK)
    carlo, dino = await new_tab(), await new_tab()
    for tab, name in ((carlo, "Carlo"), (dino, "Dino")):
        await give_name(tab, code, name)
        await expect(tab.page.get_by_role("heading")).to_have_text("This is Ada’s table")
    await dino.activate("own-table")
    await expect(seated(dino)).to_have_text(["Dino"])
    await server.join(code, token="token-1")
    await expect(carlo.action("sit")).to_be_visible()


async def test_the_host_promotes_a_guest_and_removes_a_member_who_is_not_here(server, tab):
    code = await server.create()
    await tab.join(code, "Ada")
    await tab.page.get_by_text("Table settings").tap()
    await expect(tab.page.get_by_text("names, scores and records public")).to_be_visible()
    await tab.switch("listed")
    await expect(tab.page.locator("[data-is-listed]")).to_be_visible()
    ugo = await server.join(code, name="Ugo", watch=True)
    await tab.activate("members")
    await tab.activate("set-guest")
    await expect(tab.action("set-guest")).to_have_text("Make guest")
    await ugo.socket.close()
    await expect(tab.page.get_by_text("regular · away")).to_be_visible()
    await tab.activate("remove-member")
    await tab.activate("confirm")
    await expect(tab.action("readmit")).to_be_visible()
    back = await server.connect(code)
    await back.send("join", token=ugo.welcome["token"])
    await back.next("knocking", reason="removed")
    await tab.activate("readmit")
    await back.next("welcome")


async def test_a_member_is_told_of_a_device_that_another_let_in_and_signs_it_out(server, tab):
    code = await server.stage(WON_HAND, rules=QUICK)
    bea, other = await server.join(code, token="token-1"), await server.connect(code)
    await other.send("join", member=0)
    await other.next("knocking")
    await bea.send("answer", knocks=[0], admit=True)
    await other.next("welcome")
    await tab.return_to(code)
    await expect(tab.page.get_by_role("dialog")).to_contain_text("Bea let another device in as you")
    await tab.activate("sign-out-others")
    await expect(tab.page.get_by_role("dialog")).to_have_count(0)
    again = await server.connect(code)
    await again.send("join", token=other.welcome["token"])
    await again.next("error", code="unknown_token")


async def test_at_a_locked_table_members_see_its_past_and_a_link_to_it_says_why_not(
    server, new_tab
):
    code, ada, outsider = (
        await server.stage(WON_HAND, rules=QUICK),
        await new_tab(),
        await new_tab(),
    )
    bea = await server.join(code, token="token-1")
    await bea.send("configure", locked=True)
    await bea.next("view", locked=True)
    await ada.return_to(code)
    assert '"cheppalle"' in (await ada.download_record()).read_text()
    await ada.from_menu("standings")
    await expect(ada.page.locator(".standings_sheet")).to_contain_text("Bea")
    await outsider.go(f"/t/{code}/replay?match=1&hand=1")
    await expect(outsider.page.get_by_role("heading")).to_contain_text("This table is locked")


async def test_a_member_whose_browser_has_cleared_what_scripts_stored_is_still_known(server, tab):
    code = await server.create()
    async with tab.page.expect_response(lambda each: each.request.method == "PUT"):
        await tab.join(code, "Ada")
    await tab.go("/healthz")
    await tab.page.evaluate("localStorage.clear(), sessionStorage.clear()")
    await tab.go(f"/t/{code}")
    await expect(tab.page.locator(".round-table_places")).to_contain_text("you · host")
    await tab.from_menu("devices")
    await tab.activate("sign-out")
    async with tab.page.expect_response(lambda each: each.request.method == "PUT"):
        await tab.activate("confirm")
    assert await tab.page.context.cookies() == []


async def test_at_a_new_address_the_operator_finds_last_weeks_table_at_home(server, new_tab):
    await server.stage(WON_HAND, rules=QUICK)
    operator, other = await new_tab(), await new_tab()
    await other.go("/#key=a-guess")
    await operator.go(f"/#key={KEY}")
    await operator.page.get_by_role("link", name="Ada and Bea").tap()
    await operator.action("member").filter(has_text="Ada").click()
    await expect(operator.page.locator(".track_lane.track_own .track_total")).to_have_text("1")
    await expect(other.page.locator("[data-stored]")).to_have_count(0)
