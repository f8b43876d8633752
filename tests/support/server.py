"""A real server on a loopback port, in the test's own event loop, and clients for it."""

import asyncio
import json
from contextlib import asynccontextmanager
from itertools import count
from random import Random

import aiohttp
from aiohttp import web

from cheppalle import Rules
from cheppalle.host.output import Row
from cheppalle.protocol.codes import new_code
from cheppalle.server.app import create_app
from cheppalle.server.http.context import CONTEXT
from cheppalle.server.settings import Settings
from cheppalle.store.opening import open_store
from cheppalle.table.chance import hash_token
from cheppalle.table.log import entries
from tests.support.decks import Rigged
from tests.support.polling import PolledSocket

PATIENCE = 20
KEY = "the-operators-key"
NAMES = ["Ada", "Bea", "Carlo", "Dino", "Elsa", "Furio"]


class Client:
    """Answers pings, and keeps everything else that it is sent."""

    def __init__(self, socket, answers_pings=True):
        self.socket = socket
        self.answers_pings = answers_pings
        self.frames = []
        self.welcome = self.view = None
        self.last_id = 0
        self._inbox = asyncio.Queue()
        self.reader = asyncio.create_task(self._read())

    async def _read(self):
        async for frame in self.socket:
            if frame.type is not aiohttp.WSMsgType.TEXT:
                continue
            message = json.loads(frame.data)
            self.frames.append(frame.data)
            if message["type"] == "ping":
                if self.answers_pings:
                    await self._pong(message["id"])
                continue
            if message["type"] == "welcome":
                self.welcome, self.last_id = message, max(self.last_id, message["last_id"])
            elif message["type"] == "view":
                self.view = message
            self._inbox.put_nowait(message)
        self._inbox.put_nowait({"type": "closed", "status": self.socket.close_code})

    async def _pong(self, ping_id):
        try:
            await self.send("pong", id=ping_id)
        except ConnectionError:
            self.answers_pings = False

    def received(self, kind):
        return [each for each in map(json.loads, self.frames) if each["type"] == kind]

    async def send(self, kind, **fields):
        await self.socket.send_json({"type": kind, **fields})

    async def until(self, wanted):
        """Skip to the next message that `wanted` accepts."""
        async with asyncio.timeout(PATIENCE):
            while not wanted(message := await self._inbox.get()):
                assert message["type"] != "closed", f"closed after {self.frames[-3:]}"
            return message

    async def next(self, kind, **fields):
        return await self.until(lambda message: {"type": kind, **fields}.items() <= message.items())

    async def move(self, move, **fields):
        """Send a move and return its answer."""
        self.last_id += 1
        move_id, seat = self.last_id, self.welcome["seat"]
        await self.send("move", id=move_id, move=move, **fields)
        return await self.until(lambda m: m.get("id") == move_id and m.get("seat", seat) == seat)


class Site:
    """The client's side of a server at `url`, wherever that runs."""

    def __init__(self, url, http, polls=False):
        self.url = url
        self.polls = polls
        self.http = http

    async def create(self, **rules):
        async with self.http.post(f"{self.url}/api/tables", json={"rules": rules}) as response:
            assert response.status == 201, await response.text()
            return (await response.json())["code"]

    async def connect(self, code, answers_pings=True, **options):
        url = f"{self.url}/api/tables/{code}"
        if self.polls:
            socket = await PolledSocket(self.http, url, **options).connect(
                3 if self.polls is True else self.polls
            )
        else:
            socket = await self.http.ws_connect(f"{url}/socket", **options)
        return Client(socket, answers_pings)

    async def join(self, code, **fields):
        client = await self.connect(code)
        await client.send("join", **fields)
        await client.next("view")
        return client

    async def start(self, code, players=2):
        """Seat people, and return them once the hand is in play."""
        clients = [await self.join(code, name=name) for name in NAMES[:players]]
        await all_ready(clients)
        return clients

    async def get(self, path, **options):
        async with self.http.get(self.url + path, **options) as response:
            assert response.status == 200, await response.text()
            return await response.json()

    async def ask(self, code, kind, token=None, with_par=True, **query):
        """About the table's past. None if it is refused."""
        url = f"{self.url}/api/tables/{code}/{kind.replace('spreadsheet', 'standings.csv')}"
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        async with self.http.get(url, params={"par": +with_par, **query}, headers=headers) as got:
            assert got.status in (200, 403, 404)
            return await got.text() if got.ok else None

    async def record(self, code):
        async with self.http.get(f"{self.url}/api/tables/{code}/record") as response:
            assert response.status == 200
            return await response.text()


async def all_ready(clients):
    for client in clients:
        await client.send("ready")
    for client in clients:
        await client.next("view", phase="playing")


class Server(Site):
    def __init__(self, folder, http, database_url=None, **settings):
        super().__init__("", http)
        self.folder, self.database_url = folder, database_url
        self.settings = Settings(**{"host": "127.0.0.1", "operator_key": KEY, **settings})
        self.chance = Rigged()
        self.port = 0
        self._codes = (new_code(Random(number)) for number in count())

    async def run(self, assets=None):
        self.store = await open_store(self.database_url, self.folder)
        app = create_app(self.settings, self.store, self.chance, assets)
        self.context = app[CONTEXT]
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port).start()
        self.port = self._runner.addresses[0][1]
        self.url = f"http://127.0.0.1:{self.port}"

    async def stop(self):
        await self._runner.cleanup()
        await self.store.close()

    async def restart(self, _code):
        await self.stop()
        await self.run()

    @property
    def connections(self):
        return [peer for live in self.context.tables._live.values() for peer in live.host.peers]

    async def stage(self, *hands, rules=None, names=NAMES, bots=()):
        """A stored table with these (decks, moves) played. Seat n's token is `token-n`."""
        return await self.store_log(staged_log(hands, rules, names, bots))

    async def store_log(self, bodies):
        code, (first, *rest) = next(self._codes), bodies
        assert await self.store.create(code, first)
        rows = [
            Row(code, seq, body.startswith(b'["checkpoint"'), body)
            for seq, body in enumerate(rest, 1)
        ]
        claim = await self.store.claim(code, take_over=True)
        await self.store.append(rows, {code: claim.epoch}, durable=False)
        return code


def staged_log(hands, rules=None, names=NAMES, bots=()):
    occupants = [
        entries.Occupant(seat, name, seat, seat, level=1)
        if seat in bots
        else entries.Occupant(seat, name, seat, seat, hash_token(f"token-{seat}"))
        for seat, name in enumerate(names[: len(hands[0][0])])
    ]
    size = len(occupants)
    options = (rules or Rules()).to_dict()
    opening = entries.Checkpoint(options, occupants, [0] * size, 0, size, number=1)
    log = [entries.Checkpoint(options), opening]
    for decks, moves in hands:
        log.append(entries.Dealt([" ".join(deck) for deck in decks]))
        log += [
            move if isinstance(move, entries.Beaten) else entries.Played(250 * n, *move, None)
            for n, move in enumerate(moves, 1)
        ]
    return [*map(entries.encode_entry, log)]


def http_session():
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))


@asynccontextmanager
async def serving(folder, **settings):
    async with http_session() as http:
        server = Server(folder, http, **settings)
        await server.run()
        try:
            yield server
        finally:
            await server.stop()
