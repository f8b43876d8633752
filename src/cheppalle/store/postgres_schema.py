"""The PostgreSQL schema, and bringing a database up to it."""

import asyncpg

from cheppalle.store.contract import StoreError

# The schema's version is the number of these that have run. Add to the end; edit none. Older nodes
# go on running during an upgrade, so a step must leave their statements working.
MIGRATIONS = (
    """
    CREATE TABLE cheppalle_tables (
        code text COLLATE "C" PRIMARY KEY,
        epoch bigint NOT NULL DEFAULT 0,
        holder text
    );
    CREATE TABLE cheppalle_entries (
        code text COLLATE "C" NOT NULL,
        seq bigint NOT NULL,
        is_checkpoint boolean NOT NULL,
        body bytea NOT NULL,
        at bigint NOT NULL,
        PRIMARY KEY (code, seq)
    );
    CREATE INDEX cheppalle_checkpoints ON cheppalle_entries (code, seq) WHERE is_checkpoint;
    """,
    "CREATE TABLE cheppalle_settings (name text PRIMARY KEY, value text NOT NULL)",
    """
    CREATE TABLE cheppalle_listings (
        node text PRIMARY KEY, body bytea NOT NULL, at timestamptz NOT NULL
    );
    """,
    # Tables marked for deletion. With no date, one is deleted and has entries left to purge.
    """CREATE TABLE cheppalle_expiring (code text COLLATE "C" PRIMARY KEY, at timestamptz)""",
)

_LOCK = int.from_bytes(b"Nerts")


async def migrate(connection: asyncpg.Connection) -> None:
    """Nodes that start together take turns, and all but the first find nothing to do."""
    async with connection.transaction():
        await connection.execute("SELECT pg_advisory_xact_lock($1)", _LOCK)
        await connection.execute(
            "CREATE TABLE IF NOT EXISTS cheppalle_schema (version int PRIMARY KEY)"
        )
        version = await connection.fetchval(
            "SELECT coalesce(max(version), 0) FROM cheppalle_schema"
        )
        if version > len(MIGRATIONS):
            raise StoreError(
                f"the database was written by a newer Cheppalle (schema {version}; "
                f"this one knows up to {len(MIGRATIONS)}): upgrade Cheppalle"
            )
        for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
            await connection.execute(script)
            await connection.execute("INSERT INTO cheppalle_schema VALUES ($1)", number)
