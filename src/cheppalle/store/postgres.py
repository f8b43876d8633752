"""The store that many nodes share. A table's epoch row says which of them may write to it.

Every write is one autocommit statement, so a node that freezes holds no lock.
"""

import time
from collections.abc import AsyncIterator, Callable, Collection, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager
from secrets import token_hex
from typing import Any, Self

import asyncpg

from cheppalle.host.log import PAGE, DatedCheckpoint
from cheppalle.host.output import Row
from cheppalle.store.contract import (
    ARRIVALS,
    ROOM_BYTES,
    Activity,
    Claim,
    HeldElsewhere,
    StoreError,
)
from cheppalle.store.key_file import new_key
from cheppalle.store.postgres_schema import migrate
from cheppalle.store.postgres_url import connect_arguments, explained

_STATEMENT_SECONDS = 10
_OPTIONS: dict[str, Any] = {
    "command_timeout": _STATEMENT_SECONDS,
    "server_settings": {
        "application_name": "cheppalle",
        # The statements below count on both, whatever the database's defaults are.
        "synchronous_commit": "on",
        "default_transaction_isolation": "read committed",
        "idle_in_transaction_session_timeout": f"{_STATEMENT_SECONDS}s",
    },
}

# A table exists while it has a row in `cheppalle_tables`. Entries without one belong to a copy or
# a deletion that is under way.
_CREATE = """
    WITH made AS (
        INSERT INTO cheppalle_tables (code) SELECT $1
        WHERE NOT EXISTS (SELECT FROM cheppalle_entries WHERE code = $1)
        AND NOT EXISTS (SELECT FROM cheppalle_expiring WHERE code = $1)
        ON CONFLICT DO NOTHING RETURNING code
    )
    INSERT INTO cheppalle_entries SELECT code, 0, true, $2, $3 FROM made RETURNING seq
"""
_CLAIM = """
    WITH kept AS (DELETE FROM cheppalle_expiring WHERE code = $1 AND at IS NOT NULL)
    UPDATE cheppalle_tables SET epoch = epoch + 1, holder = $2
    WHERE code = $1 AND ($3 OR coalesce(holder, $2) = $2) RETURNING epoch
"""
# The lock makes a takeover wait for this statement, or this statement see the new epoch.
_APPEND = """
    WITH held AS (
        SELECT code FROM cheppalle_tables
        JOIN unnest($1::text[], $2::bigint[]) AS claims (code, epoch) USING (code, epoch)
        FOR SHARE OF cheppalle_tables
    ), written AS (
        INSERT INTO cheppalle_entries
        SELECT code, seq, is_checkpoint, body, $7
        FROM unnest($3::text[], $4::bigint[], $5::boolean[], $6::bytea[])
            AS added (code, seq, is_checkpoint, body)
        WHERE code IN (SELECT code FROM held)
    )
    SELECT code FROM unnest($1::text[]) AS code WHERE code NOT IN (SELECT code FROM held)
"""
_LAPSED = """
    SELECT code FROM unnest($1::text[], $2::bigint[]) AS claims (code, epoch) WHERE NOT EXISTS (
        SELECT FROM cheppalle_tables WHERE code = claims.code AND epoch = claims.epoch
    )
"""
_CHECKPOINTS = "FROM cheppalle_entries WHERE code = $1 AND is_checkpoint"
_END = "(SELECT max(seq) + 1 FROM cheppalle_entries WHERE code = $1)"
_LAST_SPAN = f"""
    SELECT (SELECT max(seq) {_CHECKPOINTS}), {_END} FROM cheppalle_tables WHERE code = $1
"""
_NTH_SPAN = f"""
    SELECT (SELECT seq {_CHECKPOINTS} ORDER BY seq OFFSET $2::bigint LIMIT 1),
        coalesce((SELECT seq {_CHECKPOINTS} ORDER BY seq OFFSET $2::bigint + 1 LIMIT 1), {_END})
    FROM cheppalle_tables WHERE code = $1
"""
_PAGE = "SELECT body FROM cheppalle_entries WHERE code = $1 AND seq >= $2 AND seq < $3 ORDER BY seq"
# Marks are dated by the database's clock, so that no one node's can hurry a deletion.
_ACTIVITY = """
    SELECT code,
        (
            SELECT seq FROM cheppalle_entries WHERE code = tables.code AND seq > 0
            AND (is_checkpoint OR substr(body, 1, length($3::bytea)) IN ($3, $4))
            ORDER BY seq LIMIT 1
        ) IS NOT NULL,
        (SELECT at FROM cheppalle_entries WHERE code = tables.code ORDER BY seq DESC LIMIT 1),
        (SELECT date_part('epoch', now() - at) FROM cheppalle_expiring WHERE code = tables.code)
    FROM cheppalle_tables AS tables WHERE code > $1 ORDER BY code LIMIT $2
"""
_MARK = "INSERT INTO cheppalle_expiring SELECT unnest($1::text[]), now() ON CONFLICT DO NOTHING"
_UNMARK = "DELETE FROM cheppalle_expiring WHERE code = ANY($1::text[]) AND at IS NOT NULL"
_KEY = """
    INSERT INTO cheppalle_settings AS stored VALUES ('operator_key', $1) ON CONFLICT (name)
    DO UPDATE SET value = CASE WHEN $2 THEN $1 ELSE stored.value END RETURNING value
"""
# By the database's clock, since the nodes' may differ.
_PUBLISH = """
    WITH old AS (DELETE FROM cheppalle_listings WHERE node <> $1 AND at < now() - interval '1 day')
    INSERT INTO cheppalle_listings VALUES ($1, $2, now())
    ON CONFLICT (node) DO UPDATE SET body = $2, at = now()
"""
_LISTINGS = """
    SELECT body FROM cheppalle_listings
    WHERE node <> $1 AND at > now() - make_interval(secs => $2) ORDER BY at
"""
# The table's row is locked first, as in a claim, which then either unmarks it or finds it gone.
_DELETE = """
    WITH held AS (SELECT code FROM cheppalle_tables WHERE code = $1 FOR UPDATE), marked AS (
        UPDATE cheppalle_expiring SET at = NULL
        WHERE code = (SELECT code FROM held) AND at IS NOT NULL RETURNING code
    )
    DELETE FROM cheppalle_tables WHERE code = (SELECT code FROM marked) RETURNING code
"""
_PURGE = f"""
    DELETE FROM cheppalle_entries
    WHERE code = $1 AND seq < (SELECT min(seq) FROM cheppalle_entries WHERE code = $1) + {PAGE}
    AND EXISTS (SELECT FROM cheppalle_expiring WHERE code = $1 AND at IS NULL) RETURNING seq
"""
# Under the node's name, which is no table's code. Rows this short are not compressed.
_CHECK_ROW_BYTES = 1_000
_CHECK_WRITING = """
    DO $$ BEGIN
        INSERT INTO cheppalle_entries
        SELECT '{node}', seq, false, repeat('x', {size})::bytea, 0
        FROM generate_series(1, {rows}) AS seq;
        DELETE FROM cheppalle_entries WHERE code = '{node}';
    END $$
"""
_FAULTS = asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError


@contextmanager
def failing_as_store() -> Iterator[None]:
    try:
        yield
    except _FAULTS as error:
        raise StoreError(f"the database failed: {str(error) or 'no answer in time'}") from error


async def open_pool(url: str) -> asyncpg.Pool:
    """To a database that has been brought up to the schema."""
    try:
        arguments = connect_arguments(url) | _OPTIONS
        connection = await asyncpg.connect(**arguments)
        try:
            await migrate(connection)
        finally:
            connection.terminate()
        return await asyncpg.create_pool(min_size=1, max_size=4, **arguments)
    except (*_FAULTS, ValueError) as error:
        raise StoreError(explained(error)) from None


class PostgresStore:
    def __init__(self, url: str, pool: asyncpg.Pool, clock: Callable[[], float]) -> None:
        self._url = url
        self._pool = pool
        self._clock = clock
        self._node = token_hex(8)
        self._writer: asyncpg.Connection | None = None
        """Appends have a connection to themselves, so that no read is ever in their way."""

    @classmethod
    async def connect(cls, url: str, clock: Callable[[], float] = time.time) -> Self:
        return cls(url, await open_pool(url), clock)

    async def create(self, code: str, first: bytes) -> bool:
        return bool(await self._fetch(_CREATE, code, first, int(self._clock())))

    async def exists(self, code: str) -> bool:
        return bool(await self._fetch("SELECT 1 FROM cheppalle_tables WHERE code = $1", code))

    async def span(self, code: str, checkpoint: int | None = None) -> range | None:
        query = (_LAST_SPAN, code) if checkpoint is None else (_NTH_SPAN, code, checkpoint)
        rows = await self._fetch(*query)
        return range(*rows[0]) if rows and rows[0][0] is not None else None

    async def entries(self, code: str, span: range) -> list[bytes]:
        return [body for (body,) in await self._fetch(_PAGE, code, span.start, span.stop)]

    async def checkpoints(self, code: str, before: int, most: int) -> list[DatedCheckpoint]:
        query = f"SELECT seq, at, body {_CHECKPOINTS} AND seq < $2 ORDER BY seq DESC LIMIT $3"
        return [DatedCheckpoint(*row) for row in await self._fetch(query, code, before, most)]

    async def claim(self, code: str, *, take_over: bool) -> Claim | None:
        raised = await self._fetch(_CLAIM, code, self._node, take_over)
        if not raised and await self.exists(code):
            raise HeldElsewhere
        # A statement of its own, so that it sees whatever the claim had to wait for.
        span = await self.span(code)
        return Claim(raised[0][0], span) if raised and span else None

    def release(self, code: str) -> None:
        """The epoch row stays as it is: the next claim needs nothing from this node."""

    async def lapsed(self, epochs: Mapping[str, int]) -> set[str]:
        return {code for (code,) in await self._fetch(_LAPSED, list(epochs), list(epochs.values()))}

    async def append(
        self, rows: Sequence[Row], epochs: Mapping[str, int], *, durable: bool
    ) -> set[str]:
        values = list(epochs), list(epochs.values()), *zip(*rows, strict=True), int(self._clock())
        async with self._failing():
            if self._writer is None or self._writer.is_closed():
                self._writer = await asyncpg.connect(**connect_arguments(self._url), **_OPTIONS)
            try:
                return {code for (code,) in await self._writer.fetch(_APPEND, *values)}
            except TimeoutError:
                self._writer.terminate()
                raise

    async def check_writing(self, *, thoroughly: bool) -> None:
        if thoroughly:
            # A connection can stay read-only after the database has stopped being so.
            await self._pool.expire_connections()
        rows, size = (ROOM_BYTES // _CHECK_ROW_BYTES, _CHECK_ROW_BYTES) if thoroughly else (1, 1)
        await self._fetch(_CHECK_WRITING.format(node=self._node, rows=rows, size=size))

    async def settle(self) -> None:
        """Every commit has been flushed."""

    async def activity(self, after: str, most: int) -> list[Activity]:
        rows = await self._fetch(_ACTIVITY, after, most, *ARRIVALS)
        now = self._clock()
        return [Activity(code, is_used, at, now - at, marked) for code, is_used, at, marked in rows]

    async def mark(self, codes: Collection[str]) -> None:
        await self._fetch(_MARK, list(codes))

    async def unmark(self, codes: Collection[str]) -> None:
        await self._fetch(_UNMARK, list(codes))

    async def delete(self, code: str) -> bool:
        return bool(await self._fetch(_DELETE, code))

    async def purge(self) -> bool:
        found = await self._fetch("SELECT code FROM cheppalle_expiring WHERE at IS NULL LIMIT 1")
        if found and not await self._fetch(_PURGE, code := found[0][0]):
            await self._fetch("DELETE FROM cheppalle_expiring WHERE code = $1 AND at IS NULL", code)
        return bool(found)

    async def publish_listings(self, body: bytes) -> None:
        await self._fetch(_PUBLISH, self._node, body)

    async def listings_elsewhere(self, within_seconds: float) -> list[bytes]:
        return [body for (body,) in await self._fetch(_LISTINGS, self._node, within_seconds)]

    async def operator_key(self, *, renew: bool = False) -> str:
        return str((await self._fetch(_KEY, new_key(), renew))[0][0])

    async def close(self) -> None:
        if self._writer:
            self._writer.terminate()
        self._pool.terminate()

    async def _fetch(self, query: str, *values: object) -> list[Any]:
        async with self._failing(), self._pool.acquire(timeout=_STATEMENT_SECONDS) as connection:
            rows: list[Any] = await connection.fetch(query, *values)
            return rows

    @asynccontextmanager
    async def _failing(self) -> AsyncIterator[None]:
        with failing_as_store():
            try:
                yield
            except asyncpg.ReadOnlySQLTransactionError:
                await self._pool.expire_connections()
                if self._writer:
                    self._writer.terminate()
                raise
