"""Answers questions about a table's past, or about a record's file. It never disturbs a table."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import TypeVar

import msgspec

from cheppalle.host.log import Log, Work, checkpoints_back, fold, pages_of, parts_of_match
from cheppalle.protocol.answers import Standings
from cheppalle.protocol.questions import (
    AskRecord,
    AskReview,
    AskSpreadsheet,
    AskStandings,
    AskSteps,
    Question,
)
from cheppalle.review.coach import reviewing
from cheppalle.review.played import HandFinder, NoSuchHand
from cheppalle.review.puzzles import mining
from cheppalle.review.steps import RecordSteps
from cheppalle.rules.errors import InvalidRecord
from cheppalle.rules.record import write_line
from cheppalle.table.log.entries import Checkpoint, Customised, Enrolled, Entry, Forgotten, Seated
from cheppalle.table.log.record import Recorder
from cheppalle.table.log.spreadsheet import csv_lines
from cheppalle.table.log.standings import StandingsBuilder
from cheppalle.table.log.state import State

Result = TypeVar("Result")
Write = Callable[[bytes], object]

_PIECE = 16_000
# Roughly. Of an earlier match, the standings read only its checkpoint.
_ENTRIES_PER_MATCH = 100


class LockedTable(Exception):
    """Its past is for its members."""


async def answer(question: Question, log: Log, token: str | None, write: Write) -> None:
    """In pieces. Raises `LockedTable`, `NoSuchHand` or `UnreadableTable`."""
    last = await _span(log, None)
    await _check_may_read(log, last, token)
    match question:
        case AskRecord():
            await _follow(log, question.match, Recorder(), write)
        case AskSteps():
            steps, recorder = RecordSteps(), Recorder(with_members=True)
            await _follow(log, question.match, recorder, lambda b: write(steps.add(b.decode())))
        case AskReview():
            finder = HandFinder(question.hand)
            await _follow(log, question.match, Recorder(), lambda b: finder.add(b.decode()))
            async with log.work.turn(1):
                write(await _review(finder, question, log.work))
        case AskStandings():
            body = msgspec.json.encode(await _standings(log, last))
            await log.work.each((body[n : n + _PIECE] for n in range(0, len(body), _PIECE)), write)
        case AskSpreadsheet():
            await log.work.each(map(str.encode, csv_lines(await _standings(log, last))), write)


async def review_of_file(lines: Iterable[str], question: AskReview, work: Work) -> bytes:
    """Raises `InvalidRecord`, `IllegalMove` or `NoSuchHand`."""
    finder = HandFinder(question.hand)
    await work.each(lines, finder.add)
    return await _review(finder, question, work)


async def puzzles(seed: int, work: Work) -> bytes:
    return msgspec.json.encode(await _last_of(mining(seed), work))


async def _span(log: Log, match: int | None) -> range:
    if (span := await log.span(match)) is None:
        raise NoSuchHand("this table has no such match")
    return span


async def _check_may_read(log: Log, last: range, token: str | None) -> None:
    state = State()

    def take(entry: Entry) -> None:
        if isinstance(entry, Checkpoint | Customised | Enrolled | Forgotten | Seated):
            state.apply(entry)

    async with log.work.turn(len(last)):
        await fold(log, last, take)
    member = state.member_with(token) if token else None
    if state.customs.locked and (member is None or member.barred):
        raise LockedTable


async def _follow(log: Log, match: int | None, recorder: Recorder, take: Write) -> None:
    """Each line of the match's record."""
    parts = await parts_of_match(log, await _span(log, match))
    async with log.work.turn(sum(map(len, parts))):
        try:
            for page in (page for part in parts for page in pages_of(part)):
                await fold(log, page, recorder.add)
                await log.work.each(map(write_line, recorder.take_lines()), take)
            await log.work.each(map(write_line, recorder.take_lines(is_last=True)), take)
        except InvalidRecord:
            raise NoSuchHand("no hand of that match has been dealt") from None


async def _standings(log: Log, last: range) -> Standings:
    state = State()
    async with log.work.turn(len(last) + last.start // _ENTRIES_PER_MATCH):
        await fold(log, last, state.apply)
        builder = StandingsBuilder(state)
        await checkpoints_back(log, last.start + 1, builder.add)
        await log.work.each(builder.rate(), lambda _: None)
    return builder.standings()


async def _review(finder: HandFinder, question: AskReview, work: Work) -> bytes:
    job = reviewing(finder.hand_with(question.seat), question.seat, with_par=question.with_par)
    return msgspec.json.encode(await _last_of(job, work))


async def _last_of(job: Iterable[Result], work: Work) -> Result:
    latest = deque[Result](maxlen=1)
    await work.each(job, latest.append)
    return latest[0]
