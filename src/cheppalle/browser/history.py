"""The state, the records and the standings of a log that the page has stored."""

from cheppalle.browser.calls import StoredEntry
from cheppalle.protocol.answers import Standings
from cheppalle.rules.record import write_lines
from cheppalle.table.log.entries import Checkpoint, decode_entry
from cheppalle.table.log.record import MOST_PARTS, Recorder, earlier_part
from cheppalle.table.log.standings import StandingsBuilder
from cheppalle.table.log.state import State


def latest_state(log: list[StoredEntry]) -> State:
    state = State()
    for each in log[max(_checkpoints(log), default=0) :]:
        state.apply(decode_entry(each.body))
    return state


def record_of(log: list[StoredEntry], match: int, *, with_members: bool = False) -> str:
    """Empty if there is no such match."""
    checkpoints = _checkpoints(log)
    bounds = zip(checkpoints.items(), [*checkpoints, len(log)][1:], strict=True)
    parts = {each.number: (each, log[at:end]) for (at, each), end in bounds}
    if match not in parts:
        return ""
    numbers, recorder = [match], Recorder(with_members=with_members)
    while len(numbers) < MOST_PARTS and (earlier := earlier_part(parts[numbers[0]][0])):
        numbers.insert(0, earlier)
    for number in numbers:
        for entry in parts[number][1]:
            recorder.add(decode_entry(entry.body))
    return write_lines(recorder.take_lines(is_last=True)).decode()


def standings_of(log: list[StoredEntry]) -> Standings:
    builder = StandingsBuilder(latest_state(log))
    for at, checkpoint in reversed(_checkpoints(log).items()):
        builder.add(log[at].at, checkpoint)
    return builder.standings()


def _checkpoints(log: list[StoredEntry]) -> dict[int, Checkpoint]:
    entries = ((at, decode_entry(e.body)) for at, e in enumerate(log) if '"checkpoint"' in e.body)
    return {at: entry for at, entry in entries if isinstance(entry, Checkpoint)}
