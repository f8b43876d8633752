"""A state machine that does to a table everything that nine clients could."""

import json
from dataclasses import replace
from typing import get_args

import msgspec
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from cheppalle import replay
from cheppalle.protocol.requests import Request
from cheppalle.table.log.entries import Checkpoint, Dealt
from tests.support.logs import fold
from tests.support.quick_hands import EveryDeckWins, win_hand
from tests.support.table import OPERATOR_KEY, Sim

CLIENTS = 9
KINDS = [kind.__struct_config__.tag for kind in get_args(Request)]
NAMES = ["Ada", "Bea", "Carlo", "Dino", "Elsa", "Furio", "ada", "Moka", "Ugo"]
TEAMS = [[], [], [], [0, 1, 0, 1], [0, 0, 0, 1, 1, 1], [0, 1, 2, 0, 1, 2]]
MOVES = ["AS>c", "call", "flip", "stuck", "stuck", "unstuck", "2S>c", "?"]
SETTINGS = ["pause_on_drop", "even_match", "locked", "listed", "take_turns"]
FOR_HOSTS = ["stand_in", "give_seat", "remove", "end_match", "resume_match", "pair"]
IN_A_HAND = [
    *FOR_HOSTS,
    "pause",
    "pause",
    "leave",
    "sit",
    "sit_out",
    "go_on",
    "follow",
    "reach",
    *["move"] * 5,
]

clients = st.integers(0, CLIENTS - 1)
# One draw seeds all of a step's choices, which depend on the table as it then is.
randoms = st.randoms(use_true_random=True)


def some_rules(random):
    handicaps = [random.choice([{}, {"bonus": 2}, {"penalty": 0, "flip": 1}]) for _ in range(4)]
    return {
        "nerts_size": 1,
        "teams": random.choice(TEAMS),
        "handicaps": handicaps[: random.randint(0, 4)],
        "winner_takes_more": random.random() < 0.1,
        "auto_call": random.random() < 0.1,
        **random.choice(
            [{"target": 1}, {"target": 3}, {"hands": 2}, {"hands": 4}, {"hands_to_win": 2}]
        ),
    }


def remembered(state):
    """All that a restart must bring back."""
    hand, match = state.hand, state.match
    return (
        (state.rules, state.customs, state.members, state.occupants, state.era, state.pause),
        (state.match_number, state.result, state.summary, state.set_aside),
        ([seat.last_ids for seat in state.seats], hand and hand.position(), match and match.scores),
    )


def of_the_regulars(sim):
    """All that guests and newcomers must be unable to change."""
    state = sim.table.state
    regulars = {n: m for n, m in state.members.items() if m.is_regular and not m.barred}
    totals = state.match.totals if state.match_is_open else [0] * len(state.seats)
    standings = sim.standings()
    return {
        "members": {n: (m.name, m.devices) for n, m in regulars.items()},
        "seats": {
            holder: (totals[seat.number], seat.occupant.level)
            for seat in state.seats
            for holder in (
                seat.occupant.people if seat.occupant.owner is None else [seat.occupant.owner]
            )
            if holder in regulars and not seat.occupant.leaving
        },
        "results": {
            each["member"]: each for each in standings["players"] if each["member"] in regulars
        },
        "rivalries": [
            each for each in standings["head_to_head"] if regulars.keys() & each["members"]
        ],
        "settings": (state.customs, replace(state.rules, handicaps=(), teams=()), state.places),
    }


class CheckedSim(Sim):
    """Checks each event's effects as they come."""

    def __init__(self, **rules):
        super().__init__(**rules)
        self.chance = EveryDeckWins()
        self.restart()
        self.guests, self.silent, self.results = {}, set(), {}
        self.left_by_regulars = None

    def check_regulars_lose_nothing(self):
        members = self.table.state.members
        if any(
            each.is_operator or (each.member is not None and members[each.member].is_regular)
            for each in self.table._visitors
        ):
            self.left_by_regulars = None
        else:
            self.left_by_regulars = self.left_by_regulars or of_the_regulars(self)
            assert of_the_regulars(self) == self.left_by_regulars

    def carry_out(self, effects):
        super().carry_out(effects)
        if effects.entries or effects.sends:
            self.check_regulars_lose_nothing()
        if {Checkpoint, Dealt} <= {type(entry) for entry in effects.entries}:
            here = {guest.view["member"] for guest in self.present() if guest not in self.silent}
            dealt_in = {n for each in self.table.state.occupants for n in each.people}
            assert dealt_in <= here, "someone absent was dealt into a new match"
        if any(type(entry) is Dealt for entry in effects.entries):
            learning = [v.seat.occupant for v in self.table._visitors if v.is_learning and v.seat]
            assert all(o.level or o.partner is not None for o in learning), (
                "dealt in during a lesson"
            )
        for _, message in effects.sends:
            if result := getattr(message, "result", None):
                key, said = (
                    (result.match, len(result.players[0].scores)),
                    msgspec.json.encode(result),
                )
                assert self.results.setdefault(key, said) == said, "an ended result changed"

    def present(self):
        return [
            guest for guest in self.guests.values() if not guest.closed and guest.received("view")
        ]


class AnyEvening(RuleBasedStateMachine):
    @initialize(random=randoms, people=st.integers(1, 8), bots=st.integers(0, 5))
    def open_table(self, random, people, bots):
        self.sim = CheckedSim(**some_rules(random))
        self.tokens, self.device_codes = {}, ["none"]
        for client in range(people):
            self.connect(client, name=NAMES[client])
            self.sim.guests[0].send("configure", listed=random.random() < 0.25)
        self.sim.guests[0].send("configure", pause_on_drop=random.random() < 0.3)
        for _ in range(bots):
            self.sim.guests[0].send("add_bot", level=1)

    @property
    def state(self):
        return self.sim.table.state

    def connect(self, client, **fields):
        self.drop(client)
        self.sim.guests[client] = guest = self.sim.join(**fields)
        self.collect_tokens()
        return guest

    def collect_tokens(self):
        for guest in self.sim.present():
            if guest.token:
                self.tokens[guest.token] = guest.view["member"]

    @rule(client=clients, random=randoms)
    def join(self, client, random):
        ways = [
            {"name": random.choice(NAMES), "unique": random.random() < 0.2},
            {"name": NAMES[client]},
            {"name": NAMES[client], "watch": True},
            {"watch": True},
            {"member": random.choice([*self.state.members, 99])},
            {"device_code": self.device_codes[-1]},
            {"look": True},
        ]
        key = {"key": OPERATOR_KEY} if random.random() < 0.15 else {}
        self.connect(client, **random.choice(ways), **key)

    @rule(client=clients, random=randoms)
    def an_unbarred_token_lets_its_member_in(self, client, random):
        if self.tokens:
            token, member = random.choice(list(self.tokens.items()))
            is_barred = self.state.members[member].barred
            guest = self.connect(client, token=token)
            assert [v["member"] for v in guest.received("view")[:1]] == [member] * (not is_barred)

    @rule(client=clients)
    def drop(self, client):
        if guest := self.sim.guests.pop(client, None):
            guest.drop()

    @rule(client=clients)
    def fall_silent_or_speak(self, client):
        if guest := self.sim.guests.get(client):
            self.set_silent(guest, guest not in self.sim.silent)

    def set_silent(self, guest, is_silent):
        if is_silent != (guest in self.sim.silent):
            self.sim.silent ^= {guest}
            self.sim.carry_out(self.sim.table.set_reachable(guest, not is_silent, self.sim.now))

    @rule(random=randoms)
    def restart(self, random):
        if random.random() < 0.5:
            self.sim.carry_out(self.sim.table.pause(self.sim.now))
        back = {
            n: g.token for n, g in self.sim.guests.items() if g in self.sim.present() and g.token
        }
        self.sim.guests = {}
        self.sim.restart()
        for client, token in back.items():
            if random.random() < 0.8:
                self.connect(client, token=token)

    @rule(seconds=st.sampled_from([0.1, 1, 3, 15, 31, 130]))
    def wait(self, seconds):
        self.sim.wait(seconds)

    @rule(random=randoms)
    def any_requests(self, random):
        for _ in range(random.randint(1, 6)):
            guests = [guest for guest in self.sim.guests.values() if not guest.closed]
            hosts = [guest for guest in self.sim.present() if guest.view["is_host"]]
            if guests:
                self.request(random.choice(random.choice([guests, hosts or guests])), random)

    @rule(random=randoms)
    def someone_answers_the_door(self, random):
        if approvers := [guest for guest in self.sim.present() if guest.view["knocks"]]:
            self.request(random.choice(approvers), random, "answer")

    @rule(random=randoms)
    def guests_and_a_newcomer_have_the_table_to_themselves(self, random):
        for client, guest in list(self.sim.guests.items()):
            member = guest in self.sim.present() and self.state.members.get(guest.view["member"])
            if not (member and member.guest):
                self.drop(client)
        self.connect(CLIENTS - 1, name=random.choice(NAMES))
        for _ in range(3):
            self.any_requests(random)
            self.play_a_hand(random, ends=True)
            self.sim.wait(random.choice([0, 16, 31]))

    @precondition(lambda self: self.state.set_aside)
    @rule(random=randoms)
    def the_host_takes_up_a_match(self, random):
        self.an_unbarred_token_lets_its_member_in(random.randrange(CLIENTS), random)
        for host in [guest for guest in self.sim.present() if guest.view["is_host"]]:
            self.request(host, random, "resume_match")

    @rule(client=clients, random=randoms)
    def a_watcher_asks_for_a_seat(self, client, random):
        watchers = [guest for guest in self.sim.present() if guest.view["seat"] is None]
        watcher = random.choice(watchers or [None]) or self.connect(client, name="Ugo", watch=True)
        self.request(watcher, random, "sit")

    @rule(random=randoms)
    def people_pair_up(self, random):
        for guest in self.sim.present():
            if random.random() < 0.4:
                kinds = ["pair", "pair", "draw_partners"] if guest.view["is_host"] else ["pair_up"]
                self.request(guest, random, random.choice([*kinds, "swap_stock"]))

    @rule(random=randoms, ends=st.booleans())
    def play_a_hand(self, random, ends):
        guests = [guest for guest in self.sim.present() if guest not in self.sim.silent]
        for guest in guests:
            if guest.view["seat"] is not None:
                guest.send("ready")
        self.sim.wait(3)
        if ends and (seated := [guest for guest in guests if guest.view["seat"] is not None]):
            win_hand(random.choice(seated))

    @rule(random=randoms)
    def interrupt_a_hand(self, random):
        """Left to chance, few requests would meet a hand in play."""
        self.play_a_hand(random, ends=False)
        for _ in range(random.randint(1, 5)):
            self.sim.wait(random.choice([0, 0.1]))
            if guests := self.sim.present():
                kind = random.choice(IN_A_HAND)
                hosts = [guest for guest in guests if guest.view["is_host"] and kind in FOR_HOSTS]
                self.request(random.choice(hosts or guests), random, kind)
            if random.random() < 0.25:
                self.drop(random.randrange(CLIENTS))
            self.nobody_has_two_seats()

    def request(self, guest, random, kind=None):
        """Every field that any request has, since each ignores those that it does not know."""
        kind, state = kind or random.choice(KINDS), self.state
        view = next(iter(guest.received("view")[-1:]), {"watchers": [], "screens": []})
        watchers = [each["watcher"] for each in view["watchers"]] + view["screens"]
        fields = {
            "player": random.choice([each.player for each in state.occupants] * 3 + [99]),
            "watcher": random.choice(watchers * 3 + [99]),
            "member": random.choice([*state.members, 99]),
            "name": random.choice([*NAMES, ""]),
            "id": max([0, *(max(seat.last_ids) for seat in state.seats)]) + random.randint(1, 2),
            "move": random.choice(MOVES),
            "level": random.randint(1, 10),
            "knocks": [each["knock"] for each in view.get("knocks", [])],
            "devices": random.choice(["others", "this"]),
            "emoji": "🍋",
            "emblem": random.choice(["sun", "cat"]),
            "comfort": random.choice(["child", "relaxed", None]),
            "card": random.choice(["AS", "2S", "??", None]),
            "rules": some_rules(random),
            "match": state.match_number - (random.random() < 0.2),
            **{
                name: random.random() < 0.7
                for name in ("ready", "admit", "guest", "hands", "races")
            },
            **{name: random.random() < 0.3 for name in SETTINGS},
            "code": "NEWTBL",
        }
        if kind in ("remove", "sit", "sit_out", "configure", "set_comfort"):
            fields = {n: v for n, v in fields.items() if n == "comfort" or random.random() < 0.6}
        self.set_silent(guest, False)
        guest.lags(random.choice([0, 0, 0.2]))
        before = {each: each.received("view")[-1:] for each in self.sim.present()}
        heard = {each: len(each.messages) for each in before}
        members = self.sim.table.state.members.copy()
        answers = guest.send(kind, **fields)
        if news := [(g, m) for g in before for m in g.messages[heard[g] :]]:
            is_same = all(
                [message] == before[g] == g.messages[: heard[g]][-1:] for g, message in news
            )
            # An emblem is kept even where it is not shown, or was shown already.
            is_kept = kind == "set_emblem" and members != self.sim.table.state.members
            # So is a knock that nobody here may answer.
            is_kept |= any(each["type"] == "knocking" for each in answers)
            assert is_kept or not is_same, f"{kind} changed nothing, and sent views"
        self.device_codes += [each["code"] for each in answers if each["type"] == "device_code"]
        if kind == "sign_out" and view.get("member") is not None:
            is_this = fields["devices"] == "this"
            own = [token for token, member in self.tokens.items() if member == view["member"]]
            if is_this:
                own = [guest.token]
            elif view["operator"]:
                own.remove(guest.token)
            else:
                own = own[own.index(guest.token) + 1 :]
            self.tokens = {token: n for token, n in self.tokens.items() if token not in own}
        self.collect_tokens()

    @invariant()
    def nobody_has_two_seats(self):
        occupants = self.state.occupants
        for held in (
            [n for each in occupants for n in (*each.people, each.owner) if n is not None],
            [each.name for each in occupants],
            [each.back for each in occupants],
            [each.player for each in occupants],
        ):
            assert len(set(held)) == len(held)
        for view in (guest.view for guest in self.sim.present()):
            assert view["seat"] == getattr(self.state.seat_of(view["member"]), "number", None)

    @invariant()
    def a_restart_would_change_nothing(self):
        assert remembered(fold(self.sim.stored())) == remembered(self.state)

    @invariant()
    def each_welcome_agrees_with_its_view(self):
        assert all(guest.welcome["seat"] == guest.view["seat"] for guest in self.sim.present())

    @invariant()
    def the_record_replays_to_the_result(self):
        if result := self.state.result:
            replayed = replay(self.sim.record())
            match = replayed.match
            assert len(replayed.hands) == len(result.players[0].scores)
            assert match.totals == [sum(line.scores) for line in result.players]
            assert match.over == result.over

    @invariant()
    def every_total_and_name_agrees_wherever_it_is_shown(self):
        if not (self.state.result and self.state.result.ended):
            return
        lines, steps = self.state.result.players, self.sim.steps()
        hand, end = (next(s for s in steps[::-1] if s["type"] == kind) for kind in ("hand", "end"))
        told = [*zip(hand["players"], hand["members"], end["totals"], end["pooled"], strict=True)]
        assert told == [(each.name, each.member, each.total, each.pooled) for each in lines]
        assert end["pooled"] == self.state.result.rules.pooled([sum(x.scores) for x in lines])
        past = self.sim.standings()["matches"][-1]
        won = {each["member"] for each in past["players"] if each["name"] in past["winners"]}
        winners = {m for n in end["winners"] for m in (lines[n].member, lines[n].partner)}
        assert winners - {None} == won & self.state.members.keys()
        by_player = {each.player: each for each in lines}
        for view in (guest.view for guest in self.sim.present()):
            if view["phase"] not in ("scored", "finished"):
                continue
            assert view["result"]["players"] == json.loads(msgspec.json.encode(lines))
            for seat, total, pooled in zip(
                view["seats"], view["totals"], view["pooled"], strict=True
            ):
                line = by_player.get(seat["player"])
                # Someone who left and has sat down again is there for the next match.
                if line and line.left and view["phase"] == "finished":
                    continue
                if line and (line.member, line.name) == (seat["member"], seat["name"]):
                    assert (total, pooled) == (line.total, line.pooled)

    def teardown(self):
        if hasattr(self, "sim"):
            self.standings_add_up()
            self.two_people_reach_a_dealt_hand()

    def standings_add_up(self):
        standings = self.sim.standings()
        assert bool(standings["players"]) >= bool(self.sim.results)
        wins = sum(len(match["winners"]) for match in standings["matches"])
        assert sum(each["wins"] for each in standings["players"]) == wins

    def two_people_reach_a_dealt_hand(self):
        """The two regulars of shortest standing. The key only gets them in the door."""
        for client in list(self.sim.guests):
            self.drop(client)
        for client in (0, 1):
            token = self.connect(client, name="Late", key=OPERATOR_KEY).token
            self.connect(client, token=token)
        host, other = self.sim.guests.values()
        host.send("end_match")
        for guest in (host, other):
            guest.send("sit")
            if guest.view["seat"] is None:
                guest.send("sit", player=next(s["player"] for s in guest.view["seats"] if s["bot"]))
        for _ in self.state.rules.teams:
            host.send("add_bot")
        self.sim.deal(host, other)
        assert (bool(host.view["own"]), bool(other.view["own"])) == (True, True)
