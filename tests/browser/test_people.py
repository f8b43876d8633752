"""One person is one member, whatever their device."""

from dataclasses import replace

from playwright.async_api import expect

from tests.support.decks import stacked
from tests.support.quick_hands import LOSES, QUICK, WINS
from tests.support.server import KEY

WON_HAND = [WINS, LOSES, LOSES], [(0, "AS>c0"), (0, "call")]


def seated(tab):
    return tab.page.locator(".round-table_places .who bdi")


async def test_the_same_name_in_a_second_browser_is_questioned_and_ends_in_one_seat(
    server, new_tab
):
    phone, tablet, code = await new_tab(), await new_tab(), await server.create()
    await phone.join(code, "Anna")
    await tablet.go(f"/t/{code}")
    await tablet.page.get_by_role("textbox").fill("anna")
    await tablet.page.keyboard.press("Enter")
    await tablet.action("is-me").tap()
    await expect(tablet.page.get_by_text("from your other device")).to_be_visible()
    await phone.action("admit").tap()
    await expect(seated(tablet)).to_have_text(["Anna"])
    await expect(phone.action("again")).to_have_text("Play here instead")


async def test_a_group_with_empty_browsers_is_back_in_a_tap_each_and_one_from_the_host(
    server, new_tab
):
    code = await server.stage(WON_HAND, rules=QUICK)
    ada, bea, carlo = [await new_tab() for _ in range(3)]
    await bea.claim(code, "Bea")
    await carlo.claim(code, "Carlo")
    await expect(carlo.page.get_by_text("Nobody who can let you in")).to_be_visible()
    await ada.claim(code, "Ada", f"#key={KEY}")
    await ada.action("admit-all").tap()
    await expect(bea.page.locator(".track_lane.track_own .track_total")).to_have_text("−2")
    await expect(carlo.page.locator(".track_lane.track_own bdi")).to_have_text("Carlo")
    assert KEY not in ada.page.url


async def test_the_key_can_be_typed_and_a_wrong_one_says_so(server, tab):
    await tab.claim(await server.stage(WON_HAND, rules=QUICK), "Ada")
    await tab.page.get_by_label("cheppalle key").fill("a guess")
    await tab.page.keyboard.press("Enter")
    await expect(tab.page.get_by_text("is not this server’s")).to_be_visible()
    await tab.page.get_by_label("cheppalle key").fill(KEY)
    await tab.page.keyboard.press("Enter")
    await expect(tab.action("ready")).to_be_visible()


async def test_a_member_moves_by_a_qr_codes_link_and_the_old_device_signs_the_new_one_out(
    server, new_tab
):
    phone, tablet, code = await new_tab(), await new_tab(), await server.create()
    await phone.join(code, "Anna")
    await phone.from_menu("devices")
    await phone.action("link-device").tap()
    dialog = phone.page.get_by_role("dialog")
    await expect(dialog.get_by_role("img")).to_have_js_property("complete", True)
    await tablet.page.goto(await dialog.locator(".link").inner_text())
    await tablet.from_menu("devices")
    await expect(tablet.page.get_by_text("only those that came after it")).to_be_visible()
    await phone.action("again").tap()
    await phone.activate("sign-out-others")
    await phone.action("confirm").tap()
    await expect(phone.page.get_by_text("your only device")).to_be_visible()
    await tablet.action("again").tap()
    await expect(tablet.page.get_by_role("alert")).to_contain_text("no longer signed in")


async def test_a_watcher_who_is_removed_must_ask_and_can_be_refused(server, new_tab, sit_down):
    host, ugo = await new_tab(), await new_tab()
    await sit_down(host, stacked(), stacked())
    await ugo.join(host.code, "Ugo")
    await host.from_menu("players")
    await host.action("remove-watcher").tap()
    await host.action("confirm").tap()
    await expect(ugo.page.get_by_role("heading")).to_contain_text("removed you")
    await host.action("close").tap()
    await ugo.action("again").tap()
    await host.action("knocks").tap()
    await host.action("decline").tap()
    await expect(ugo.page.get_by_role("alert")).to_have_text("You were not let in.")
    await expect(ugo.page.get_by_role("button", name="Knock")).to_be_visible()


async def test_a_latecomer_is_not_queued_unasked_and_keeps_their_choice_through_a_reload(
    server, tab
):
    code = await server.stage(([stacked()] * 2, []), bots=[1])
    ada = await server.join(code, token="token-0")
    await ada.send("ready")
    await tab.join(code, "Ugo")
    await tab.action("join-in").tap()
    assert not any(message["type"] == "sit" for message in tab.sent)
    await tab.action("sit-for-bot").tap()
    await expect(tab.action("join-in")).to_contain_text("dealt in at the next hand")
    await tab.page.reload()
    await expect(tab.action("join-in")).to_contain_text("dealt in at the next hand")


async def test_escape_cancels_a_rename_and_the_table_can_be_named(server, tab):
    await tab.join(await server.create(), "Ada")
    await tab.action("rename").tap()
    await tab.page.keyboard.type("Oops")
    await tab.page.keyboard.press("Escape")
    await expect(seated(tab)).to_have_text(["Ada"])
    await tab.action("name-table").tap()
    await tab.page.keyboard.type("<b>Friday</b>\n")
    await expect(tab.page.get_by_role("heading", level=1)).to_have_text("<b>Friday</b>")
    await tab.from_menu("leave")
    await expect(tab.page.locator(".recent-tables_recent bdi")).to_have_text("<b>Friday</b>")


async def test_a_host_found_idle_is_not_shown_as_away_to_themselves_and_a_touch_brings_them_back(
    server, tab, sit_down, monkeypatch
):
    monkeypatch.setattr("cheppalle.table.people.attendance.AWAY_SECONDS", 0.1)
    (bea,) = await sit_down(tab, stacked(), stacked())
    await tab.from_menu("players")
    await bea.move("stuck")
    await bea.until(lambda m: m["type"] == "view" and m["seats"][0]["away"])
    await expect(tab.page.locator("dialog .notice")).to_contain_text("stock moved on")
    await expect(tab.page.locator(".who small").first).not_to_contain_text("away")
    await tab.action("close").tap()
    await bea.next("view", host=0)


async def test_a_refusal_is_seen_above_a_dialog(server, tab):
    code = await server.stage(WON_HAND, rules=replace(QUICK, hands=1))
    await tab.return_to(code)
    await tab.from_menu("players")
    await tab.activate("rename")
    await tab.page.get_by_role("dialog").get_by_role("textbox").fill("Béa.")
    await tab.page.keyboard.press("Enter")
    await expect(tab.page.locator("dialog .notice")).to_be_visible()
    await expect(tab.page.locator(".notice")).to_have_count(1)


async def test_the_news_of_being_host_goes_when_the_host_is_back(server, tab):
    code = await server.create()
    ada = await server.join(code, name="Ada")
    await tab.page.clock.install()
    await tab.join(code, "Bea")
    await tab.stop_clock()
    notice = tab.page.locator(".notice", has_text="You are the host now.")
    await ada.socket.close()
    await expect(notice).to_have_count(1)
    await server.join(code, token=ada.welcome["token"])
    await expect(notice).to_have_count(0)
