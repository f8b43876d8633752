"""A host with a driver that the test controls: its clock, its disk and its connections."""

import json
from math import inf

from cheppalle import Rules
from cheppalle.host.host import Host
from cheppalle.host.log import Saved
from cheppalle.table.log.entries import decode_entry, encode_entry
from cheppalle.table.phases import COUNTDOWN_SECONDS
from cheppalle.table.table import first_entry
from tests.support.decks import Rigged
from tests.support.logs import fold
from tests.support.server import NAMES
from tests.support.table import Guest


class Peer(Guest):
    def __init__(self, sim):
        super().__init__(sim)
        self.answers_pings = True
        self.cause = None

    def say(self, data):
        """Returns what it was sent in answer."""
        heard = len(self.messages)
        self.sim.carry_out(self.sim.host.receive(self, data, self.sim.now), self)
        return self.messages[heard:]

    def send(self, kind, **fields):
        return self.say(json.dumps({"type": kind, **fields}))

    def drop(self):
        self.sim.carry_out(self.sim.host.close(self, self.sim.now))

    @property
    def errors(self):
        return [each["code"] for each in self.received("error")]


class HostSim:
    def __init__(self, decks=(), **rules):
        self.log = [encode_entry(first_entry(Rules.from_dict(rules)))]
        self.now, self.date_ahead, self.wake_at = 1000.0, 1.8e9, inf
        self.host = Host("TABLE", Rigged(decks), self.now, None)
        self.outputs = []
        self.unwritten = []
        self.is_disk_slow = self.is_held_elsewhere = False

    def carry_out(self, output, sender=None):
        self.outputs.append(output)
        self.wake_at = output.wake_at
        self.unwritten = ([] if output.has_unloaded else self.unwritten) + output.rows
        pings = []
        for peers, data in [*output.sends, *output.mentions]:
            for peer in (each for each in peers if not each.closed):
                peer.hear(data)
                if peer.messages[-1]["type"] == "ping" and peer.answers_pings:
                    pings.append((peer, peer.messages[-1]["id"]))
        for peer, cause in output.closes:
            peer.closed, peer.cause = True, cause
        if output.claim:
            self._claim(sender, output.claim)
        if self.unwritten and not self.is_disk_slow:
            self.commit()
        for peer, _ in output.closes:
            peer.drop()
        for peer, ping_id in pings:
            peer.send("pong", id=ping_id)

    def _claim(self, peer, claim):
        if self.is_held_elsewhere and claim == "ask":
            self.carry_out(self.host.held_elsewhere(peer, self.now))
            return
        if not self.host.table:
            saved = Saved(fold(map(decode_entry, self.log)), len(self.log), [])
            self.carry_out(self.host.load(saved, self.now))
        self.carry_out(self.host.let_in(peer, self.now))

    def commit(self, rows=None):
        written, self.unwritten = (
            self.unwritten[:rows],
            self.unwritten[rows or len(self.unwritten) :],
        )
        assert written[0].seq == len(self.log)
        self.log += [row.body for row in written]
        self.carry_out(self.host.committed(len(self.log)))

    def wake(self):
        self.carry_out(self.host.wake(self.now, self.now + self.date_ahead))

    def wait(self, seconds):
        until = self.now + seconds
        while self.wake_at <= until:
            self.now = max(self.now, self.wake_at)
            self.wake()
        self.now = until

    def connect(self):
        peer = Peer(self)
        self.carry_out(self.host.open(peer, self.now))
        return peer

    def join(self, **fields):
        peer = self.connect()
        peer.send("join", **fields)
        return peer

    def deal(self, *peers):
        for peer in peers:
            peer.send("ready")
        self.wait(COUNTDOWN_SECONDS)
        assert peers[0].view["phase"] == "playing"

    def start(self, players=2):
        peers = [self.join(name=name) for name in NAMES[:players]]
        self.deal(*peers)
        return peers
