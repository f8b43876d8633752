"""The one function that the worker calls: text in, text out."""

from collections.abc import Iterator
from io import BufferedReader, BytesIO, StringIO

import msgspec

from cheppalle.browser import calls
from cheppalle.browser.game import DeviceGame
from cheppalle.browser.history import record_of, standings_of
from cheppalle.protocol.messages import Error
from cheppalle.review.coach import review
from cheppalle.review.puzzles import mining
from cheppalle.review.steps import steps_of
from cheppalle.rules.errors import InvalidRules
from cheppalle.rules.record_text import record_lines
from cheppalle.table.log.spreadsheet import csv_lines

_decode = msgspec.json.Decoder(calls.Call).decode


class Engine:
    def __init__(self) -> None:
        self._game: DeviceGame | None = None

    def call(self, text: str, file: bytes = b"") -> str:
        match call := _decode(text):
            case calls.OpenGame():
                try:
                    self._game = DeviceGame(call)
                except InvalidRules as error:
                    return _json(_refusal(Error(str(error), "bad_rules")))
                return _json(self._game.wake(call.now))
            case calls.AskRecord():
                record = record_of(call.log, call.match, with_members=call.as_steps)
                return b"".join(steps_of(StringIO(record))).decode() if call.as_steps else record
            case calls.AskStandings():
                standings = standings_of(call.log)
                return "".join(csv_lines(standings)) if call.as_csv else _json(standings)
            case calls.ReadFile():
                return b"".join(steps_of(_lines(file))).decode()
            case calls.AskReview():
                return _json(review(_lines(file), call.hand, call.seat, with_par=call.with_par))
            case calls.AskPuzzles():
                return _json(next(filter(None, mining(call.seed))))
        return _json(self._play(call))

    def _play(self, call: calls.Receive | calls.SetVisible | calls.Wake) -> calls.Outcome:
        assert self._game is not None
        if isinstance(call, calls.Receive):
            return self._game.receive(call.request, call.now)
        if isinstance(call, calls.SetVisible):
            return self._game.set_visible(call.visible, call.now)
        return self._game.wake(call.now)


def _refusal(error: Error) -> calls.Outcome:
    return calls.Outcome([], [error], None, False, calls.GameSummary([], [], False, False))


def _lines(file: bytes) -> Iterator[str]:
    return record_lines(BufferedReader(BytesIO(file)))


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
