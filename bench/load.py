"""Four-player tables of legal play at a human pace, light enough to outrun the server."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from time import perf_counter

import msgspec

from cheppalle import Hand, IllegalMove, shuffled_deck
from cheppalle.bots.greedy import Greedy
from cheppalle.bots.pace import Pace
from cheppalle.bots.sight import Sight
from cheppalle.client.mirror import follow, hand_seen
from cheppalle.protocol.messages import Moved, View, decode_message
from cheppalle.server.sockets.frames import text_frame
from cheppalle.table.phases import COUNTDOWN_SECONDS

PACE = Pace(card_seconds=1.2)
SEATS = 4
REACHES_PER_DRAG = 4

# Only what the load reads, so that it can play on an earlier version's server too.
_READ = ["agreements", "centre", "ended", "era", "owners", "phase", "rotations", "rules", "seats"]
Seen = msgspec.defstruct(
    "Seen",
    [(each.name, each.type, None) for each in msgspec.structs.fields(View) if each.name in _READ],
)
_decode_view = msgspec.json.Decoder(Seen).decode

_HANDSHAKE = (
    "GET /api/tables/{}/socket HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\n"
    "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: Y2hlcHBhbGxlLWJlbmNoIQ==\r\n\r\n"
)


@dataclass
class Tally:
    waits: list[float] = field(default_factory=list)
    """From each move to its confirmation."""
    moves: int = 0
    """The bots' too."""
    bytes_in: int = 0
    ping_bytes: int = 0
    lost_sockets: int = 0

    @property
    def bytes_per_move(self):
        """To each client, without pings."""
        return (self.bytes_in - self.ping_bytes) / len(self.waits) / SEATS

    @property
    def ping_bytes_per_move(self):
        return self.ping_bytes / len(self.waits) / SEATS


class Seat(asyncio.Protocol):
    """A WebSocket client cut to the bone. Its mask is zero, which changes no byte."""

    def __init__(self, table):
        self.table = table
        self.number = None
        self.welcomed = asyncio.get_running_loop().create_future()
        self.bot, self.last_id, self.sent_at = Greedy(), 0, None
        self._buffer, self._is_upgraded = b"", False

    @classmethod
    async def open(cls, table):
        loop = asyncio.get_running_loop()
        return (await loop.create_connection(lambda: cls(table), "127.0.0.1", table.load.port))[1]

    def connection_made(self, transport):
        self.transport = transport
        transport.write(_HANDSHAKE.format(self.table.code).encode())

    def connection_lost(self, error):
        self.table.load.tally.lost_sockets += not self.table.is_closed

    def send(self, payload):
        if not self.transport.is_closing():
            self.transport.write(b"\x81%c\0\0\0\0%b" % (0x80 | len(payload), payload))

    def data_received(self, data):
        self.table.load.tally.bytes_in += len(data)
        data, at = self._buffer + data, 0
        if not self._is_upgraded:
            self._is_upgraded, at = True, data.index(b"\r\n\r\n") + 4
            self.send(b'{"type":"join","name":"Player"}')
        while len(data) - at >= 4:
            size, start = data[at + 1], at + 2
            if size == 126:
                size, start = int.from_bytes(data[start : start + 2]), start + 2
            if start + size > len(data):
                break
            self._hear(data[start : start + size])
            at = start + size
        self._buffer = data[at:]

    def _hear(self, payload):
        kind = payload[9:13]
        if kind == b"move":
            if self.number == 0:
                self.table.load.tally.moves += 1
                self.table.hear(decode_message(payload))
            if payload[23] - 48 == self.number and self.sent_at:
                self.table.load.tally.waits.append(perf_counter() - self.sent_at)
                self.sent_at = None
        elif kind == b"ping":
            self.table.load.tally.ping_bytes += len(text_frame(payload))
            self.send(payload.replace(b"ping", b"pong"))
        elif kind == b"refu":
            self.sent_at = None
        elif kind == b"view" and self.number == 0:
            self.table.hear(_decode_view(payload))
        elif kind == b"welc":
            self.number = decode_message(payload).seat
            self.welcomed.set_result(None)

    def prepare(self, move, seconds):
        """It will make the move after so long."""

    def make(self, move, era):
        if move is not None and self.sent_at is None:
            self.last_id += 1
            self.sent_at = perf_counter()
            text = str(move).encode()
            self.send(b'{"type":"move","id":%d,"move":"%b","era":%d}' % (self.last_id, text, era))


class PageSeat(Seat):
    """Asks for the rivals' hands, as the page does."""

    def _hear(self, payload):
        super()._hear(payload)
        if payload[9:13] == b"welc":
            self.send(b'{"type":"follow","hands":true,"races":true}')


class DraggingSeat(PageSeat):
    """Drags every card that it plays."""

    def prepare(self, move, seconds):
        if card := getattr(move, "card", None):
            for way in range(1, REACHES_PER_DRAG + 1):
                reach = b'{"type":"reach","card":"%b","way":%d}' % (card.name.encode(), 20 * way)
                early = (REACHES_PER_DRAG + 1 - way) / 10
                asyncio.get_running_loop().call_later(seconds - early, self.send, reach)


class Table:
    """Seat 0 follows the hand for all four. Against the relay, the table deals for itself."""

    def __init__(self, load, code):
        self.load, self.code = load, code
        self.seats, self.hand, self.era, self.phase = [], None, 0, "lobby"
        self.is_closed = False

    async def open(self):
        for _ in range(SEATS - self.load.bots):
            self.seats.append(seat := await self.load.kind_of_seat.open(self))
            await seat.welcomed
        for _ in range(self.load.bots):
            seat.send(b'{"type":"add_bot","level":%d}' % self.load.bot_level)
        self._get_ready()

    def close(self):
        self.is_closed = True
        for seat in self.seats:
            seat.transport.abort()

    def hear(self, message):
        if self.load.is_relay:
            return
        if isinstance(message, Moved):
            follow(self.hand, message)
        elif isinstance(message, Seen):
            self.hand = hand_seen(message)
            if message.phase == "playing" and message.era != self.era:
                self._begin(message.era)
            elif message.ended and self.phase == "playing":
                self._get_ready()
            self.phase = message.phase

    def _get_ready(self):
        if self.load.is_relay:
            asyncio.get_running_loop().call_later(COUNTDOWN_SECONDS, self._deal)
            return
        for seat in self.seats:
            seat.send(b'{"type":"ready"}')

    def _deal(self):
        self.hand = Hand([shuffled_deck(self.load.random) for _ in range(SEATS)])
        self._begin(self.era + 1)

    def _begin(self, era):
        self.era = era
        for seat in self.seats:
            seat.bot = Greedy()
            self._think(seat, era)

    def _think(self, seat, era):
        if self._is_on(era):
            move = seat.bot.choose(Sight(self.hand, seat.number, with_rivals=False))
            delay = PACE.seconds(move, self.load.random) - _GLANCE
            seat.prepare(move, delay)
            asyncio.get_running_loop().call_later(delay, self._act, seat, move, era)

    def _act(self, seat, move, era):
        if not self._is_on(era):
            return
        seat.make(move, era)
        if self.load.is_relay and move is not None:
            with suppress(IllegalMove):
                self.hand.apply(seat.number, move)
            if self.hand.ended:
                self._get_ready()
        asyncio.get_running_loop().call_later(_GLANCE, self._think, seat, era)

    def _is_on(self, era):
        return not self.is_closed and era == self.era and self.hand and not self.hand.ended


# Time for the answer to come before the next choice. It is taken out of the pace.
_GLANCE = 0.3


class Load:
    def __init__(self, site, is_relay):
        self.site, self.is_relay = site, is_relay
        self.port = int(site.url.rpartition(":")[2])
        self.random = Random(0)
        self.kind_of_table, self.kind_of_seat = Table, Seat
        self.bots = self.bot_level = 0
        self.tables = []
        self.tally = Tally()

    async def grow_to(self, size, per_second=150):
        while len(self.tables) < size:
            batch = min(size - len(self.tables), per_second // 10)
            await asyncio.gather(asyncio.sleep(0.1), *(self._add() for _ in range(batch)))

    async def _add(self):
        self.tables.append(table := self.kind_of_table(self, await self.site.create()))
        await table.open()

    def close_oldest(self):
        self.tables.pop(0).close()

    async def observe(self, seconds, tally):
        self.tally = tally
        await asyncio.sleep(seconds)
        self.tally = Tally()
