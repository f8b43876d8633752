"""A walk through every screen, for the accessibility test and for screenshots."""

import json
from base64 import urlsafe_b64encode
from datetime import date, timedelta

from playwright.async_api import expect

from cheppalle import Handicap, Match, Rules
from cheppalle.table.log.entries import Beaten
from tests.support.decks import greedy_moves, random_decks
from tests.support.quick_hands import WINS

NAMES = ["Ada", "Nonna Giuseppina", "Zoë", "Moka", "Leo", "Babà"]
FAMILY = Rules(work_piles=6, teams=(0, 1, 2, 0, 1, 2), handicaps=(Handicap(penalty=1, bonus=5),))


def hand_until(players, seed, nerts_left, seat=None, rules=None):
    """A hand up to where `seat`, or else anyone, has so few Nerts cards."""

    def is_there(hand):
        watched = hand.layouts if seat is None else [hand.layouts[seat]]
        return any(len(layout.nerts) <= nerts_left for layout in watched)

    decks = random_decks(players, seed)
    return decks, greedy_moves(decks, rules, until=is_there)


def whole_hands(players, most=100):
    """Hands played out, until the match is over or there are `most`."""
    match, hands = Match(NAMES[:players]), []
    while not match.over and len(hands) < most:
        decks = random_decks(players, 100 + len(hands))
        hand, moves = match.deal(decks), greedy_moves(decks)
        for seat, move in moves:
            hand.play(seat, move)
        hands.append((decks, moves))
    return hands


async def play_staged(server, tab, hands, seat=0, rules=None):
    code = await server.stage(*hands, names=NAMES, rules=rules)
    others = [n for n in range(len(hands[0][0])) if n != seat]
    rivals = [await server.join(code, token=f"token-{n}") for n in others]
    await tab.resume(code, seat, rivals)
    return code, rivals


async def full_lobby(server, seats=6):
    """With long names, and every house rule that there is."""
    numbers = {"nerts_size": 11, "work_piles": 5, "flip": 2, "penalty": 1, "call_bonus": 5}
    switches = ["runs_to_space", "auto_call", "drag_only", "floor_zero", "winner_takes_more"]
    rules = FAMILY.to_dict() | numbers | dict.fromkeys(switches, True) | {"king_bonus": 2}
    code = await server.create(**rules)
    for name in ["Alessandro Mastrogiacomo", *NAMES][:seats]:
        client = await server.join(code, name=name)
        await client.send("set_comfort", comfort={"Leo": "child", "Zoë": "relaxed"}.get(name))
    return code


async def tour(server, tab):
    """Yields the name of each screen while `tab` shows it."""
    for part in PARTS:
        async for screen in part(server, tab):
            yield screen


async def _arrival(server, tab):
    await tab.go("/")
    await expect(tab.action("play-bots")).to_be_visible()
    yield "home"
    for dialog in ("menu", "bot-settings", "rules", "settings", "data"):
        await (tab.activate if dialog in ("menu", "bot-settings") else tab.from_menu)(dialog)
        await expect(tab.action("close")).to_be_visible()
        yield "home-menu" if dialog == "menu" else dialog
        await tab.activate("close")
    await tab.activate("play-bots")
    await expect(tab.action("skip")).to_be_visible()
    yield "lesson"
    await tab.go("/t/AAAAAA")
    await expect(tab.page.get_by_role("heading")).to_be_visible()
    yield "no-table"
    code = await server.create()
    await tab.go(f"/t/{code}")
    await expect(tab.page.get_by_role("textbox")).to_be_visible()
    yield "invitation"
    await tab.join(code, "Ada")
    await (await server.join(code, name="Nonna Giuseppina")).send("ready")
    await tab.activate("add-bot")
    await expect(tab.action("seat")).to_have_count(2)
    yield "lobby"
    await tab.action("seat").first.dispatch_event("click")
    await tab.page.locator('dialog [name="handicap"]').select_option("1")
    await tab.page.locator("dialog summary").dispatch_event("click")
    await tab.page.locator('dialog [name="bonus"]').fill("5")
    await tab.page.keyboard.press("Enter")
    yield "seat"
    await tab.activate("close")
    await tab.activate("house-rules")
    await tab.activate("duel")
    yield "house-rules"
    await tab.action("teams-0101").dispatch_event("click")
    await tab.action("team-1").first.dispatch_event("click")
    yield "teams"
    await tab.activate("done")
    yield "lobby-house"
    await tab.switch("listed")
    await expect(tab.page.locator("[data-is-listed]")).to_be_visible()
    await tab.go("/")
    await expect(tab.page.locator("[data-listed]").first).to_be_visible()
    yield "open-tables"
    await tab.go(f"/t/{await full_lobby(server)}/tv")
    await expect(tab.page.locator("html.television")).to_be_attached()
    yield "tv-lobby"
    await tab.join(await full_lobby(server, 5), "Mariagrazia Alessandrini")
    yield "lobby-6"


async def _tables(server, tab):
    for players, seed in ((2, 43), (6, 3)):
        await play_staged(server, tab, [hand_until(players, 4, 11)])
        yield f"early-{players}"
        code, _ = await play_staged(
            server, tab, [*whole_hands(players, 2), hand_until(players, seed, 2)]
        )
        yield f"late-{players}"
    await play_staged(server, tab, [hand_until(6, 3, 4, rules=FAMILY)], rules=FAMILY)
    yield "six-piles"
    await tab.activate("menu")
    yield "menu"
    await tab.activate("pause")
    await expect(tab.action("ready")).to_be_visible()
    yield "paused"
    decks, moves = hand_until(4, 8, 0)
    caller = moves[-1][0]
    await play_staged(server, tab, [(decks, moves)], caller)
    yield "may-call"
    code, _ = await play_staged(server, tab, [hand_until(6, 5, 3)])
    await tab.page.evaluate(
        "() => { sessionStorage.clear(); localStorage.removeItem('cheppalle:seats') }"
    )
    await tab.go(f"/t/{code}/tv")
    await expect(tab.page.locator(".television_scoreboard")).to_be_visible()
    yield "tv"
    code = await server.stage(hand_until(3, 5, 5), names=NAMES, bots=[2])
    player = await server.join(code, token="token-0")
    await player.send("ready")
    await (await server.join(code, token="token-1")).send("ready")
    await tab.join(code, "Ugo")
    await expect(tab.action("join-in")).to_be_visible()
    yield "watching"


async def _people(server, tab):
    code = await server.stage(*whole_hands(4), names=NAMES, bots=[3])
    nonna = await server.join(code, token="token-1")
    await nonna.send("configure", name="Venerdì dai nonni")
    await tab.go(f"/t/{code}")
    await tab.page.get_by_role("textbox").fill("Zoë")
    yield "members"
    await tab.page.keyboard.press("Enter")
    await expect(tab.action("is-me")).to_be_visible()
    yield "name-taken"
    await tab.activate("is-me")
    await expect(tab.page.locator(".callout")).to_be_visible()
    yield "knocking"
    await tab.return_to(code)
    await expect(tab.page.locator(".podium_podium")).to_be_visible()
    yield "rematch-without"
    await tab.from_menu("to-lobby")
    await server.join(code, name="Ugo", watch=True)
    await tab.switch("locked")
    await nonna.next("view", locked=True)
    for request in ({"member": 2}, {"name": "Cugino Alessandro"}):
        await (await server.connect(code)).send("join", **request)
    await expect(tab.action("admit-all")).to_be_visible()
    yield "knocks"
    await tab.activate("admit-all")
    await tab.activate("remove-watcher")
    yield "question"
    await tab.activate("confirm")
    await expect(tab.action("remove-watcher")).to_be_hidden()
    yield "lobby-people"
    await tab.activate("members")
    await expect(tab.action("readmit")).to_be_visible()
    yield "regulars-and-guests"
    await tab.activate("close")
    await tab.from_menu("devices")
    await tab.activate("link-device")
    await expect(tab.page.locator("dialog img")).to_be_visible()
    yield "devices"


async def _score_sheets(server, tab):
    decks = random_decks(6, 1)
    hand = decks, greedy_moves(decks, FAMILY)
    await tab.return_to(await server.stage(hand, names=NAMES, rules=FAMILY))
    await expect(tab.action("ready")).to_be_visible()
    yield "team-scores"
    for name, hands in (("finished", whole_hands(2)), ("scores", whole_hands(6, 5))):
        await tab.return_to(await server.stage(*hands, names=NAMES))
        await expect(
            tab.page.locator(".podium_podium" if name == "finished" else ".track_lanes")
        ).to_be_visible()
        yield name
    await tab.activate("review")
    await expect(tab.page.locator(".sums_sums").first).to_be_visible()
    yield "sums"
    await tab.activate("close")
    await tab.from_menu("standings")
    await expect(tab.action("csv")).to_be_visible()
    yield "standings"
    await tab.activate("close")
    await tab.from_review("coach")
    await expect(tab.action("miss").first).to_be_visible()
    yield "coach"
    await tab.action("miss").first.click()
    await expect(tab.action("next-move")).to_be_visible()
    yield "coach-line"
    await tab.activate("leave-line")
    yield "replay"
    await tab.activate("match-scores")
    yield "match-scores"
    await tab.go("/")
    await expect(tab.action("play-bots")).to_be_visible()
    yield "home-again"


async def _finales(server, tab):
    race = Beaten(900, 1, "2S", 0, 120)
    for name, hands in (("scores", whole_hands(6, 5)), ("podium", whole_hands(6))):
        hands[-1][1].insert(0, race)
        await tab.go(f"/t/{(code := await server.stage(*hands, names=NAMES))}/tv")
        await expect(tab.page.locator(".television .track_lanes")).to_be_visible()
        await expect(tab.page.locator(".finale_awards li")).to_have_count(6 * (name == "podium"))
        yield f"tv-{name}"
    await tab.return_to(code)
    await expect(tab.page.locator(".podium_podium")).to_be_visible()
    yield "podium"
    await tab.from_review("photo")
    await expect(tab.action("watch-race")).to_be_visible()
    await tab.page.evaluate("() => document.getAnimations().forEach((each) => each.finish())")
    yield "photo-finish"


async def _pairs(server, tab):
    server.chance.decks = [WINS] * 12
    code = await server.create(nerts_size=1, hands_to_win=2)
    await tab.join(code, "Ada")
    names = [*NAMES[1:], "Pina", "Ugo", "Vera", "Zeno"]
    *playing, _, _ = [await server.join(code, name=name) for name in names]
    await playing[5].send("pair_up", player=1)
    await expect(tab.action("pair-up")).to_have_count(4)
    yield "lobby-pairing"
    await playing[6].send("pair_up", player=0)
    await expect(tab.action("part")).to_be_visible()
    yield "lobby-pairs"
    for screen in ("scores-pairs", "podium-pairs"):
        for each in playing:
            await each.send("ready")
        await tab.activate("ready")
        await tab.in_play()
        if screen == "scores-pairs":
            yield "pairs"
        for move in ("AS>c", "call"):
            await playing[0].move(move)
        await expect(tab.page.locator(".track_lanes:not([data-counting])")).to_be_visible()
        yield screen
    await tab.from_menu("standings")
    await expect(tab.action("share-evening")).to_be_visible()
    yield "evening"


async def key_in(tab, *numbers):
    for number in numbers:
        await tab.page.locator(f'[data-key="{number}"]').dispatch_event("click")


async def _score_pad(_server, tab):
    await tab.go("/#/pad")
    for _ in range(2):
        await tab.activate("add-name")
    for field, name in zip(await tab.page.get_by_role("textbox").all(), NAMES, strict=False):
        await field.fill(name)
    await tab.page.locator("summary").dispatch_event("click")
    await tab.page.locator('[name="target"]').fill("30")
    await tab.page.keyboard.press("Tab")
    yield "pad-setup"
    await tab.activate("start-pad")
    for screen in ("pad", "pad-podium"):
        await tab.activate("enter-hand")
        await key_in(tab, 19, 0, 12, 3)
        if screen == "pad":
            yield "pad-entry"
        await key_in(tab, 4, 9, 15, 2)
        await tab.activate("save-hand")
        await expect(tab.action("skip")).to_have_count(0)
        yield screen
    await tab.activate("new-pad")
    await expect(tab.action("delete-earlier-pad")).to_be_visible()
    yield "pad-list"


ATTEMPT = {"name": "Nonna Giuseppina", "score": 14, "centre": 16, "nerts": 1, "ms": 83_000}


def challenge_path(**changes):
    terms = {"version": 1, "deal": "a-1", "hand": 2, "bots": [1, 2], "rules": {}}
    challenge = terms | {"from": ATTEMPT, "ghost": [[0, 13, -26], [15, 12, -23]]} | changes
    return "/#/challenge/" + urlsafe_b64encode(json.dumps(challenge).encode()).decode().rstrip("=")


def some_weeks_of_play():
    def review(n):
        return {
            "pace": 30 + n + n % 4,
            "misses": n * 7 % 3,
            "level": 4 + n / 10,
            "account": {"deal": 2, "pace": -4 + n / 9, "choices": -5.5, "chance": n % 5 - 2},
        }

    hands = [
        {"id": f"h{n}", "at": n, "lead": n * 7 % 13 - 9 + n / 2, "review": review(n)}
        for n in range(18)
    ]
    day = {"path": "/t/GONE", "match": 1, "pars": {"0": 4, "1": 9, "2": -2}}
    days = {
        str(date.today() - timedelta(n)): day | {"leads": [9 - 2 * n, 1, -4]}
        for n in (0, 1, 2, 5, 9)
    }
    return {
        "hands": hands,
        "days": days,
        "rungDays": {},
        "runs": {"2026-12-01": 17},
        "puzzles": [],
        "challenges": [],
        "tries": ["a-1/1 /t/GONE/1"],
    }


async def _alone(_server, tab):
    await tab.go("/")
    keep = "(journal) => localStorage.setItem('cheppalle:journal', journal)"
    await tab.page.evaluate(keep, json.dumps(some_weeks_of_play()))
    for screen, path, action in (
        ("daily", "/#/daily", "copy"),
        ("progress", "/#/progress", "next-opponents"),
        (
            "challenge-result",
            challenge_path(reply=ATTEMPT | {"name": "Leo", "score": 17}),
            "new-deal",
        ),
        ("challenge", challenge_path(), "ready"),
    ):
        await tab.go(path)
        await expect(tab.action(action)).to_be_visible()
        yield screen
    await tab.activate("ready")
    await expect(tab.page.locator(".solo_ghost")).to_be_visible()
    await tab.in_play()
    yield "ghost"
    await tab.go("/#/puzzles")
    await expect(tab.action("ready")).to_be_visible()
    yield "puzzles"
    await tab.activate("ready")
    await expect(tab.action("skip-puzzle")).to_be_visible()
    yield "puzzle"


PARTS = (_arrival, _tables, _people, _score_sheets, _finales, _pairs, _score_pad, _alone)
