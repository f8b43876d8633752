"""A bot that sits at a live table through the same socket as anyone's page."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from random import Random

import aiohttp
import msgspec

from cheppalle.bots.bot import Bot
from cheppalle.bots.characters import Character
from cheppalle.client.mirror import follow, hand_seen
from cheppalle.protocol import requests
from cheppalle.protocol.messages import (
    Error,
    Message,
    Moved,
    MoveRefused,
    Ping,
    View,
    Welcome,
    decode_message,
)
from cheppalle.rules.hand import Hand
from cheppalle.rules.stakes import Stakes

_RETRIES = 30
_FINAL = (
    "bad_name",
    "declined",
    "too_many_changes",
    "too_many_members",
    "removed",
    "replaced",
    "table_full",
    "unknown_table",
    "unknown_token",
    "unreadable",
)


class TurnedAway(Exception):
    pass


class RemoteBot:
    def __init__(self, character: Character, name: str, on_score: Callable[[View], None]) -> None:
        self._character = character
        self._join = requests.Join(name=name)
        self._on_score = on_score
        self._bot = Bot(character)
        self._hand_number = (0, 0)
        self._view: View | None = None
        self._hand: Hand | None = None
        self._last_id = 0
        self._has_just_come = True
        self._answered = asyncio.Event()

    async def play_match(self, socket_url: str) -> None:
        """Until a match that it plays in is finished. It outlasts a restart of the server."""
        failures = 0
        async with aiohttp.ClientSession() as http:
            while True:
                try:
                    async with http.ws_connect(socket_url) as socket:
                        failures = 0
                        if await self._sit(socket):
                            await _leave(socket)
                            return
                except (aiohttp.ClientError, ConnectionError) as error:
                    if getattr(error, "status", None) == 404:
                        raise TurnedAway("there is no table with that code") from None
                    failures += 1
                    if self._view is None or failures > _RETRIES:
                        raise TurnedAway(f"cannot reach that table: {error}") from None
                await asyncio.sleep(1)

    async def _sit(self, socket: aiohttp.ClientWebSocketResponse) -> bool:
        await _send(socket, self._join)
        self._hand, self._has_just_come = None, True
        hands = asyncio.create_task(self._keep_moving(socket))
        try:
            async for frame in socket:
                if hands.done():
                    hands.result()
                # A newer server may send kinds of message that this version does not know.
                with suppress(msgspec.ValidationError):
                    if frame.type is aiohttp.WSMsgType.TEXT and await self._hear(
                        socket, decode_message(frame.data)
                    ):
                        return True
        except ConnectionError:
            raise
        except BaseException:
            await _leave(socket)
            raise
        finally:
            hands.cancel()
        return False

    async def _hear(self, socket: aiohttp.ClientWebSocketResponse, message: Message) -> bool:
        match message:
            case Ping():
                await _send(socket, requests.Pong(message.id))
            case Welcome():
                self._join = requests.Join(token=message.token)
                # Only on arriving: if the host has it sit out later, it stays out.
                if message.seat is None and self._has_just_come:
                    await _send(socket, requests.Sit())
                self._has_just_come = False
            case Moved() if self._hand and self._view:
                follow(self._hand, message)
                if message.seat == self._view.seat:
                    self._answered.set()
            case MoveRefused():
                self._answered.set()
            case Error() if message.code in _FINAL:
                raise TurnedAway(message.reason)
            case View():
                return await self._see(socket, message)
        return False

    async def _see(self, socket: aiohttp.ClientWebSocketResponse, view: View) -> bool:
        was_playing = self._view is not None and self._view.phase == "playing"
        self._view, self._hand = view, hand_seen(view)
        self._last_id = max(self._last_id, view.last_id)
        if view.seat is None:
            return False
        if was_playing and view.ended:
            self._on_score(view)
            if view.phase == "finished":
                return True
        has_company = sum(each.connected and not each.bot for each in view.seats) > 1
        is_waiting = view.phase not in ("countdown", "playing") and not view.seats[view.seat].ready
        if is_waiting and has_company:
            await _send(socket, requests.Ready())
        return False

    async def _keep_moving(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        random = Random()
        while True:
            view, hand = self._view, self._hand
            if not (view and hand and view.phase == "playing" and view.seat is not None):
                await asyncio.sleep(0.05)
                continue
            if self._hand_number != (number := (view.match, len(view.scores))):
                stakes = Stakes(view.totals, view.wins, len(view.scores))
                self._bot, self._hand_number = Bot(self._character, stakes), number
            move, seconds = self._bot.plan(hand, view.seat, 0, {}, random)
            await asyncio.sleep(seconds)
            if move is not None:
                self._last_id += 1
                self._answered.clear()
                await _send(socket, requests.Play(self._last_id, str(move), view.era))
                await self._answered.wait()


async def _send(socket: aiohttp.ClientWebSocketResponse, request: requests.Request) -> None:
    await socket.send_str(msgspec.json.encode(request).decode())


async def _leave(socket: aiohttp.ClientWebSocketResponse) -> None:
    with suppress(ConnectionError):
        await _send(socket, requests.Leave())
