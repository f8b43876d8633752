"""Copies the SQLite file into PostgreSQL, a batch at a time.

A table appears there only once its last entry has. A copy that was cut off goes on from the last
batch that arrived.
"""

from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Literal, NamedTuple

import asyncpg

from cheppalle.store.contract import Stamped, StoreError
from cheppalle.store.data_folder import existing_file
from cheppalle.store.postgres import failing_as_store, open_pool
from cheppalle.store.sqlite import SqliteStore
from cheppalle.store.sqlite_checks import inspect

BATCH = 5_000

_ADD = """
    INSERT INTO cheppalle_entries
    SELECT * FROM unnest($1::text[], $2::bigint[], $3::boolean[], $4::bytea[], $5::bigint[])
"""
_ROW = "SELECT code, seq, is_checkpoint, body, at FROM cheppalle_entries WHERE code = $1"
_IS_WHOLE = "SELECT 1 FROM cheppalle_tables WHERE code = $1"
_IS_DELETED = "SELECT 1 FROM cheppalle_expiring WHERE code = $1 AND at IS NULL"


class Outcome(NamedTuple):
    code: str
    result: Literal["copied", "present", "clash", "failed"]
    cause: str = ""


async def copy_to_postgres(
    folder: Path, database_url: str, on_batch: Callable[[str, int], None]
) -> AsyncIterator[Outcome]:
    """One table's failure does not stop the rest, unless PostgreSQL itself has gone."""
    inspect(existing_file(folder))
    async with AsyncExitStack() as stack:
        stack.push_async_callback((source := SqliteStore(folder)).close)
        stack.callback((target := await open_pool(database_url)).terminate)
        after = ""
        while tables := await source.activity(after, 100):
            for after, *_ in tables:
                try:
                    with failing_as_store():
                        outcome = await _copy_table(source, target, after, on_batch)
                except StoreError as error:
                    yield Outcome(after, "failed", str(error))
                    with failing_as_store():
                        await target.execute("SELECT 1")
                else:
                    yield outcome


async def _copy_table(
    source: SqliteStore, target: asyncpg.Pool, code: str, on_batch: Callable[[str, int], None]
) -> Outcome:
    if await target.fetchval(_IS_WHOLE, code):
        span = await source.span(code)
        (last,) = await source.stamped(code, span[-1] if span else 0, 1)
        theirs = await target.fetchrow(f"{_ROW} AND seq = $2", code, last[1])
        return Outcome(code, "present" if _is_same(last, theirs) else "clash")
    if await target.fetchval(_IS_DELETED, code):
        return Outcome(code, "failed", "a node is still deleting it there: try again later")
    start = 0
    if arrived := await target.fetchrow(f"{_ROW} ORDER BY seq DESC LIMIT 1", code):
        ours = await source.stamped(code, arrived["seq"], 1)
        if not (ours and _is_same(ours[0], arrived)):
            return Outcome(code, "clash")
        start = arrived["seq"] + 1
    while rows := await source.stamped(code, start, BATCH):
        await target.execute(_ADD, *zip(*rows, strict=True))
        start = rows[-1][1] + 1
        on_batch(code, len(rows))
    await target.execute("INSERT INTO cheppalle_tables (code) VALUES ($1)", code)
    return Outcome(code, "copied")


def _is_same(ours: Stamped, theirs: asyncpg.Record | None) -> bool:
    return theirs is not None and tuple(theirs) == ours
