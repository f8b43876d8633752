from playwright.async_api import expect

from tests.support.decks import stacked
from tests.support.proxy import Proxy
from tests.support.server import Site
from tests.support.tour import NAMES, full_lobby


async def test_on_a_small_phone_the_invitation_and_ready_are_on_the_first_screen(server, new_tab):
    tab = await new_tab((320, 568))
    await tab.join(code := await full_lobby(server, 0), "Ugo")
    for name in NAMES[:5]:
        await server.join(code, name=name)
    await expect(tab.action("seat")).to_have_count(5)
    for each in (
        tab.page.locator(".invitation_invitation img"),
        tab.action("copy"),
        tab.action("ready"),
    ):
        await expect(each).to_be_in_viewport(ratio=1)
    await expect(tab.page.locator(".round-table_place [data-emblem]")).to_have_count(6)
    on_top = "b => b.contains(document.elementFromPoint(160, b.getBoundingClientRect().top + 4))"
    assert await tab.action("ready").evaluate(on_top)


async def test_ready_stays_in_sight_with_large_text(server, new_tab):
    # Breakpoints are in em, so half the window is the same as twice the text.
    tab = await new_tab((180, 340))
    await tab.join(await full_lobby(server, 5), "Ugo")
    await expect(tab.action("ready")).to_be_in_viewport(ratio=1)


async def test_settings_fold_away_and_only_a_poor_connection_is_shown(server, tab):
    await tab.join(code := await server.create(), "Ada")
    await expect(tab.page.get_by_label("Newcomers must knock")).to_be_hidden()
    await tab.page.get_by_text("Table settings").click()
    await expect(tab.page.get_by_label("Newcomers must knock")).to_be_visible()
    async with Proxy(server.port, round_trip=0.3) as proxy:
        await Site(proxy.url, server.http).join(code, name="Bea")
        await expect(tab.page.locator(".round-table_place").nth(1)).to_contain_text(
            "slow connection"
        )
        await expect(tab.page.locator(".round-table_place").first).not_to_contain_text("connection")


async def test_an_emblem_is_seen_by_all_and_comes_along_to_the_next_table(server, new_tab):
    ada, bea, code = await new_tab(), await new_tab(), await server.create()
    await ada.join(code, "Ada")
    await bea.join(code, "Bea")
    await ada.action("emblem-cat").tap()
    await expect(bea.page.locator(".round-table_place [data-emblem]").first).to_have_attribute(
        "data-emblem", "cat"
    )
    await expect(bea.action("emblem-cat")).to_be_disabled()
    await ada.join(await server.create(), "Ada")
    await expect(ada.action("emblem-cat")).to_have_attribute("aria-pressed", "true")


async def test_a_childs_seat_flips_one_card_and_has_hints_whatever_the_settings(server, new_tab):
    host, leo = await new_tab(), await new_tab(settings={"highlight": False, "matchesPlayed": 9})
    deck = stacked()
    ace = deck.index("AS")
    deck[6], deck[ace] = "AS", deck[6]
    server.chance.decks = [stacked(), deck]
    await host.join(code := await server.create(), "Ada")
    await leo.join(code, "Leo")
    await host.activate("seat")
    await host.page.get_by_role("dialog").get_by_label("Handicap").select_option(label="Child")
    await expect(leo.page.locator("[data-handicap]")).to_contain_text(
        "7 cards in the Nerts pile · no penalty for Nerts cards · 1 card per flip · hints"
    )
    await host.activate("close")
    for each in (host, leo):
        await each.activate("ready")
    leo.seat = 1
    await leo.in_play()
    await expect(leo.page.locator(".board_own .board_left")).to_have_text("7")
    await expect(leo.page.locator('[data-glow=marked][data-card="AS"]')).to_be_visible()
    await leo.page.keyboard.press("Space")
    assert await leo.cards_in("waste") == [deck[11]]


async def test_a_seats_dialog_stays_shut_when_its_player_comes_back(server, tab):
    await tab.join(code := await server.create(), "Ada")
    bea = await server.join(code, name="Bea")
    await tab.activate("seat")
    await expect(tab.page.get_by_role("dialog")).to_be_visible()
    await bea.send("leave")
    await expect(tab.page.get_by_role("dialog")).to_have_count(0)
    await server.join(code, token=bea.welcome["token"])
    await expect(tab.action("seat")).to_have_count(1)
    await tab.action("ready").tap()
    await expect(tab.action("not-yet")).to_be_visible()
