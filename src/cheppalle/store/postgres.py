"""The store that many nodes share. A table's epoch row says which of them may write to it.

Every write is one autocommit statement, so a node that freezes holds no lock.
"""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from secrets import token_hex
from typing import Any, Self

import asyncpg

from cheppalle.store.contract import Activity, Claim, HeldElsewhere, Log, Row, Stamped, StoreError
from cheppalle.store.key_file import new_key
from cheppalle.store.postgres_schema import migrate

_STATEMENT_SECONDS = 10
_OPTIONS: dict[str, Any] = {
    "timeout": 3,
    "command_timeout": _STATEMENT_SECONDS,
    "server_settings": {
        "application_name": "cheppalle",
        # The statements below count on both, whatever the database's defaults are.
        "synchronous_commit": "on",
        "default_transaction_isolation": "read committed",
        "idle_in_transaction_session_timeout": f"{_STATEMENT_SECONDS}s",
    },
}

_CREATE = """
    WITH made AS (
        INSERT INTO cheppalle_tables (code) VALUES ($1) ON CONFLICT DO NOTHING RETURNING code
    )
    INSERT INTO cheppalle_entries
    SELECT made.code, seq, is_checkpoint, body, at
    FROM made, unnest($2::bigint[], $3::boolean[], $4::bytea[], $5::bigint[])
        AS added (seq, is_checkpoint, body, at)
    RETURNING seq
"""
_CLAIM = """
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
_CHECKPOINTS = "FROM cheppalle_entries WHERE code = $1 AND is_checkpoint ORDER BY seq"
_ENTRIES = "SELECT seq, body FROM cheppalle_entries WHERE code = $1"
_READ_LAST = f"{_ENTRIES} AND seq >= (SELECT seq {_CHECKPOINTS} DESC LIMIT 1) ORDER BY seq"
_READ_NTH = f"""
    {_ENTRIES} AND seq >= (SELECT seq {_CHECKPOINTS} OFFSET $2::bigint LIMIT 1)
    AND seq < coalesce((SELECT seq {_CHECKPOINTS} OFFSET $2::bigint + 1 LIMIT 1), {2**63 - 1})
    ORDER BY seq
"""
_ACTIVITY = """
    SELECT code,
        (SELECT max(seq) > 0 FROM cheppalle_entries WHERE code = tables.code AND is_checkpoint),
        (SELECT at FROM cheppalle_entries WHERE code = tables.code ORDER BY seq DESC LIMIT 1)
    FROM cheppalle_tables AS tables WHERE code > $1 ORDER BY code LIMIT $2
"""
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
_DELETE = """
    WITH gone AS (DELETE FROM cheppalle_tables WHERE code = $1)
    DELETE FROM cheppalle_entries WHERE code = $1
"""


@contextmanager
def _failing_as(what: str) -> Iterator[None]:
    try:
        yield
    except (
        asyncpg.PostgresError,
        asyncpg.InterfaceError,
        asyncpg.InternalClientError,
        OSError,
    ) as error:
        raise StoreError(f"{what}: {str(error) or 'no answer in time'}") from error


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
        with _failing_as("cannot use the database"):
            try:
                connection = await asyncpg.connect(url, **_OPTIONS)
            except ValueError:
                # Its message may quote the password.
                raise StoreError(
                    "a database URL looks like postgresql://user@host:5432/name"
                ) from None
            try:
                await migrate(connection)
            finally:
                connection.terminate()
            return cls(
                url, await asyncpg.create_pool(url, min_size=1, max_size=4, **_OPTIONS), clock
            )

    async def create(self, code: str, first: bytes) -> bool:
        return await self.restore([(code, 0, True, first, int(self._clock()))])

    async def restore(self, rows: Sequence[Stamped]) -> bool:
        """Make a table with this whole log. False if its code is taken."""
        codes, *columns = zip(*rows, strict=True)
        return bool(await self._fetch(_CREATE, codes[0], *columns))

    async def exists(self, code: str) -> bool:
        return bool(await self._fetch("SELECT 1 FROM cheppalle_tables WHERE code = $1", code))

    async def read(self, code: str, checkpoint: int | None = None) -> Log | None:
        query = (_READ_LAST, code) if checkpoint is None else (_READ_NTH, code, checkpoint)
        rows = await self._fetch(*query)
        return Log([body for _, body in rows], rows[-1][0] + 1) if rows else None

    async def has_entry(self, row: Stamped) -> bool:
        query = f"{_ENTRIES} AND seq = $2 AND is_checkpoint = $3 AND body = $4 AND at = $5"
        return bool(await self._fetch(query, *row))

    async def checkpoints(self, code: str, most: int) -> list[tuple[int, bytes]]:
        rows = await self._fetch(f"SELECT at, body {_CHECKPOINTS} DESC LIMIT $2", code, most)
        return [(at, body) for at, body in reversed(rows)]

    async def claim(self, code: str, *, take_over: bool) -> Claim | None:
        raised = await self._fetch(_CLAIM, code, self._node, take_over)
        if not raised and await self.exists(code):
            raise HeldElsewhere
        # A statement of its own, so that it sees whatever the claim had to wait for.
        log = await self.read(code)
        return Claim(raised[0][0], log) if raised and log else None

    def release(self, code: str) -> None:
        """The epoch row stays as it is: the next claim needs nothing from this node."""

    async def lapsed(self, epochs: Mapping[str, int]) -> set[str]:
        return {code for (code,) in await self._fetch(_LAPSED, list(epochs), list(epochs.values()))}

    async def append(
        self, rows: Sequence[Row], epochs: Mapping[str, int], *, durable: bool
    ) -> set[str]:
        values = list(epochs), list(epochs.values()), *zip(*rows, strict=True), int(self._clock())
        with _failing_as("the database failed"):
            if self._writer is None or self._writer.is_closed():
                self._writer = await asyncpg.connect(self._url, **_OPTIONS)
            try:
                return {code for (code,) in await self._writer.fetch(_APPEND, *values)}
            except TimeoutError:
                self._writer.terminate()
                raise

    async def activity(self, after: str, most: int) -> list[Activity]:
        rows = await self._fetch(_ACTIVITY, after, most)
        return [Activity(code, has_dealt, self._clock() - at) for code, has_dealt, at in rows]

    async def delete(self, code: str) -> None:
        await self._fetch(_DELETE, code)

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
        with _failing_as("the database failed"):
            async with self._pool.acquire(timeout=_STATEMENT_SECONDS) as connection:
                rows: list[Any] = await connection.fetch(query, *values)
                return rows
