"""The state, the records and the standings of a log that the page has stored."""

from cheppalle.browser.calls import StoredEntry
from cheppalle.protocol.answers import Standings
from cheppalle.rules.record import write_lines
from cheppalle.table.log.entries import Checkpoint, decode_entry
from cheppalle.table.log.record import Recorder
from cheppalle.table.log.standings import MATCHES_IN_STANDINGS, StandingsBuilder
from cheppalle.table.log.state import State


def latest_state(log: list[StoredEntry]) -> State:
    state = State()
    for each in log[max(_checkpoints(log), default=0) :]:
        state.apply(decode_entry(each.body))
    return state


def record_of(log: list[StoredEntry], match: int) -> str:
    """Empty if there is no such match."""
    starts = [at for at, each in _checkpoints(log).items() if each.number >= match]
    if not starts:
        return ""
    recorder = Recorder()
    for each in log[starts[0] : [*starts, len(log)][1]]:
        recorder.add(decode_entry(each.body))
    return write_lines(recorder.take_lines(is_last=True)).decode()


def standings_of(log: list[StoredEntry]) -> Standings:
    builder = StandingsBuilder(latest_state(log))
    for at, checkpoint in [*reversed(_checkpoints(log).items())][:MATCHES_IN_STANDINGS]:
        builder.add(log[at].at, checkpoint)
    return builder.standings()


def _checkpoints(log: list[StoredEntry]) -> dict[int, Checkpoint]:
    entries = ((at, decode_entry(e.body)) for at, e in enumerate(log) if '"checkpoint"' in e.body)
    return {at: entry for at, entry in entries if isinstance(entry, Checkpoint)}
