"""Whole logs and records in memory, where the server works a page at a time."""

from cheppalle.store.contract import pages
from cheppalle.table.log.record import Recorder
from cheppalle.table.log.state import State


async def read_log(store, code, checkpoint=None):
    """The entries from that checkpoint, and the number of the next. None if there is none."""
    span = await store.span(code, checkpoint)
    return span and ([body async for page in pages(store, code, span) for body in page], span.stop)


def fold(log):
    state = State()
    for entry in log:
        state.apply(entry)
    return state


def record_of(log):
    recorder = Recorder()
    for entry in log:
        recorder.add(entry)
    return recorder.take_lines(is_last=True)
