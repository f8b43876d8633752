"""The one function that the worker calls: text in, text out."""

from collections.abc import Callable, Generator
from io import BufferedReader, BytesIO

import msgspec

from cheppalle.browser import calls
from cheppalle.browser.game import DeviceGame
from cheppalle.browser.slices import Slices
from cheppalle.host import answers
from cheppalle.protocol.questions import AskReview
from cheppalle.review.steps import steps_of
from cheppalle.rules.record_text import record_lines

# The coach may still be asking about a game when the player has opened the next.
_GAMES_KEPT = 4

_decode = msgspec.json.Decoder(calls.Call).decode


class Engine:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._work = Slices(clock)
        self._games: dict[str, DeviceGame] = {}

    def call(self, text: str, file: bytes = b"") -> Generator[None, None, str]:
        """It yields where other calls may come between. A game's event never does."""
        call = _decode(text)
        if isinstance(call, calls.TellGame):
            return msgspec.json.encode(self._tell(call)).decode()
        return (yield from self._answer(call, file).__await__()).decode()

    def _tell(self, call: calls.TellGame) -> calls.Outcome:
        if isinstance(call.event, calls.OpenGame):
            others = [each for each in self._games.items() if each[0] != call.game]
            game = DeviceGame(call.game, call.event, self._work, call.now)
            self._games = dict([*others, (call.game, game)][-_GAMES_KEPT:])
        return self._games[call.game].tell(call.event, call.now, call.date)

    async def _answer(
        self, call: calls.AskGame | calls.ReadFile | AskReview | calls.AskPuzzles, file: bytes
    ) -> bytes:
        pieces, lines = list[bytes](), record_lines(BufferedReader(BytesIO(file)))
        match call:
            case calls.AskGame():
                log = self._games[call.game].log
                await answers.answer(call.question, log, call.token, pieces.append)
            case calls.ReadFile():
                await self._work.each(steps_of(lines), pieces.append)
            case AskReview():
                return await answers.review_of_file(lines, call, self._work)
            case calls.AskPuzzles():
                return await answers.puzzles(call.seed, self._work)
        return b"".join(pieces)
