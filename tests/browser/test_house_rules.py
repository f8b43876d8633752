import json

import pytest
from playwright.async_api import expect

from cheppalle import Rules
from tests.support.autoplay import play_hand, totals_shown
from tests.support.decks import stacked
from tests.support.process import run


async def set_number(within, name, value):
    await within.locator(f'[name="{name}"]').first.fill(str(value))
    await within.locator(f'[name="{name}"]').first.press("Enter")


async def test_teams_and_a_handicap_from_the_panel_to_the_sheet_and_the_record(
    server, new_tab, tmp_path
):
    host, guest, code = await new_tab(), await new_tab(locale="it"), await server.create()
    await host.join(code, "Ada")
    await guest.join(code, "Leo")
    await guest.action("ready").tap()
    await host.action("house-rules").tap()
    await set_number(host.page, "nerts_size", 3)
    await host.action("teams-0101").tap()
    await host.activate("done")
    await host.activate("seat")
    leo = host.page.locator('[data-handicap="1"]')
    await leo.locator("summary").tap()
    await set_number(leo, "penalty", 1)
    await set_number(leo, "bonus", 5)
    await expect(leo.get_by_role("combobox")).to_have_value("3")
    await host.activate("close")
    await expect(guest.page.locator(".house-summary_houseSummary")).to_contain_text(
        "Leo: −1 per carta rimasta nel mazzetto, +5 a ogni mano"
    )
    await expect(host.page.get_by_text("Best total after 6 hands")).to_be_visible()
    await expect(guest.action("house-rules")).to_have_count(0)
    for bots in (1, 2):
        await host.action("add-bot").tap()
        await expect(host.action("seat")).to_have_count(1 + bots)
    await guest.action("ready").tap()
    await host.action("ready").tap()
    await play_hand(host, "touch")

    (tmp_path / "record").write_text(await server.record(code))
    summary = json.loads(run("replay", tmp_path / "record", "--json").stdout)
    assert await totals_shown(host) == summary["pooled"][:2]
    assert summary["totals"][1] == 0 - 1 * 3 + 5

    await host.go("/")
    await host.action("bot-settings").tap()
    await host.activate("to-lobby")
    await expect(host.page.locator(".house-summary_houseSummary")).to_contain_text(
        "3 cards in the Nerts pile"
    )


async def test_with_drag_only_a_tap_plays_nothing_and_nothing_is_highlighted(tab, sit_down):
    await sit_down(tab, stacked(nerts="AS"), stacked(), rules=Rules(drag_only=True))
    await tab.tap(tab.card("AS"))
    await expect(tab.page.locator(".notice")).to_contain_text("drag the card")
    assert (tab.moves, await tab.page.locator("[data-glow=marked]").count()) == ([], 0)
    await tab.drag(await tab.middle(tab.card("AS")), (200, 200))
    await tab.expect_in("c0", "AS")


async def test_a_preset_is_the_same_whatever_was_tapped_before(server, tab):
    code = await server.create()
    await tab.join(code, "Ada")
    leo = await server.join(code, name="Leo")
    await leo.send("set_comfort", comfort="child")
    await leo.next("view")
    await tab.activate("house-rules")
    played = []
    for preset in ("quick", "duel", "quick", "classic", "quick"):
        await tab.activate(preset)
        await expect(tab.action(preset)).to_have_attribute("aria-pressed", "true")
        played.append((await leo.next("view"))["rules"])
    assert played[0] == played[2] == played[4]
    assert (played[0]["target"], played[0]["hands"]) == (50, None)


@pytest.mark.parametrize("action", ["invite", "play-bots"])
async def test_a_house_rule_that_is_not_known_is_refused_by_name(new_tab, action):
    tab = await new_tab(settings={"houseRules": {"jokers": 2}})
    await tab.go("/")
    await tab.action(action).tap()
    await expect(tab.page.get_by_text("The house rule “jokers” cannot be played")).to_be_visible()
