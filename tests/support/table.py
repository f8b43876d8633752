"""A table wired to its clients in memory, on a simulated clock."""

import json
from itertools import accumulate
from math import inf
from unittest.mock import patch

from cheppalle import Rules
from cheppalle.browser.calls import StoredEntry
from cheppalle.browser.memory_log import MemoryLog
from cheppalle.browser.slices import Slices, at_once
from cheppalle.host.answers import answer
from cheppalle.protocol.messages import encode_message
from cheppalle.protocol.questions import AskRecord, AskStandings, AskSteps
from cheppalle.protocol.requests import decode_request
from cheppalle.table.log.entries import decode_entry, encode_entry
from cheppalle.table.phases import COUNTDOWN_SECONDS
from cheppalle.table.table import Table, first_entry
from tests.support.decks import Rigged
from tests.support.logs import fold
from tests.support.server import NAMES

OPERATOR_KEY = "the operator's key"


class Guest:
    def __init__(self, sim):
        self.sim = sim
        self.frames = []
        self.messages = []
        self.closed = False
        self.last_id = 0

    def hear(self, frame):
        self.frames.append(frame)
        self.messages.append(json.loads(frame))

    def received(self, kind):
        return [message for message in self.messages if message["type"] == kind]

    @property
    def view(self):
        return self.received("view")[-1]

    @property
    def welcome(self):
        return self.received("welcome")[-1]

    @property
    def token(self):
        return self.welcome["token"]

    @property
    def seated(self):
        return [seat["name"] for seat in self.view["seats"]]

    def player(self, name):
        return next(seat["player"] for seat in self.view["seats"] if seat["name"] == name)

    def answer_knocks(self, admit=True):
        return self.send("answer", knocks=[k["knock"] for k in self.view["knocks"]], admit=admit)

    def send(self, kind, opened_at=None, **fields):
        """Returns what this guest was sent in answer."""
        heard = len(self.messages)
        request = decode_request(json.dumps({"type": kind, **fields}))
        self.sim.carry_out(self.sim.table.receive(self, request, self.sim.now, opened_at))
        return self.messages[heard:]

    def denial(self, kind, **fields):
        (error,) = self.send(kind, **fields)
        return error["code"]

    def move(self, move, **fields):
        """Returns the answer, or None while there is none."""
        self.last_id = max(self.last_id, self.view["last_id"]) + 1
        self.send("move", id=self.last_id, move=move, **fields)
        return self.answer(self.last_id)

    def answer(self, move_id):
        seat = self.welcome["seat"]
        own = (m for m in self.messages if m.get("id") == move_id and m.get("seat", seat) == seat)
        return next(own, None)

    def lags(self, seconds):
        self.sim.carry_out(self.sim.table.measure(self, seconds, self.sim.now))

    def drop(self):
        self.sim.carry_out(self.sim.table.disconnect(self, self.sim.now))


class Sim:
    def __init__(self, decks=(), seed=0, **rules):
        self.chance = Rigged(decks, seed)
        self.log = [encode_entry(first_entry(Rules.from_dict(rules)))]
        self.now = 1000.0
        self.logged_at = {}
        self.restart()

    def stored(self):
        """The log as a store gives it back: from the last checkpoint."""
        start = max(n for n, body in enumerate(self.log) if body.startswith(b'["checkpoint"'))
        return [decode_entry(body) for body in self.log[start:]]

    def restart(self):
        self.table = Table(fold(self.stored()), self.chance, self.now, OPERATOR_KEY)
        self.wake_at = inf

    @property
    def hand(self):
        return self.table.state.hand

    def carry_out(self, effects):
        self.logged_at[len(self.log)] = int(self.now)
        self.log += map(encode_entry, effects.entries)
        self.wake_at = effects.wake_at
        for guests, message in [*effects.sends, *effects.mentions]:
            for guest in guests:
                if message is None:
                    guest.closed = True
                else:
                    guest.hear(encode_message(message))

    def wait(self, seconds):
        until = self.now + seconds
        while self.wake_at <= until:
            assert self.wake_at > self.now, "the table asked to be woken in the past"
            self.now = self.wake_at
            self.carry_out(self.table.wake(self.now))
        self.now = until

    def join(self, name=None, **fields):
        guest = Guest(self)
        guest.send("join", **({"name": name} if name else {}), **fields)
        guest.last_id = next((each["last_id"] for each in guest.received("welcome")), 0)
        return guest

    def deal(self, *guests):
        for guest in guests:
            guest.send("ready")
        self.wait(COUNTDOWN_SECONDS)
        assert guests[0].view["phase"] == "playing"

    def start(self, players=2):
        guests = [self.join(name) for name in NAMES[:players]]
        self.deal(*guests)
        return guests

    def ask(self, question):
        """As a member would, where the table is locked."""
        times = accumulate((self.logged_at.get(n, 0) for n in range(len(self.log))), max)
        entries = [StoredEntry(at, b.decode()) for at, b in zip(times, self.log, strict=True)]
        log, pieces = MemoryLog("TABLE", Slices(clock=lambda: 0), entries), []
        with patch("cheppalle.host.answers._check_may_read"):
            at_once(answer(question, log, None, pieces.append))
        return b"".join(pieces).decode()

    def standings(self):
        return json.loads(self.ask(AskStandings()))

    def record(self):
        return self.ask(AskRecord()).splitlines()

    def steps(self):
        return [*map(json.loads, self.ask(AskSteps()).splitlines())]
