"""Choosing a store, and moving from one to the other."""

from collections import Counter
from pathlib import Path

from cheppalle.store.contract import Store, StoreError
from cheppalle.store.key_file import key_in
from cheppalle.store.postgres import PostgresStore
from cheppalle.store.sqlite import SqliteStore
from cheppalle.store.sqlite_file import existing_file


async def open_store(database_url: str | None, folder: Path) -> Store:
    return await PostgresStore.connect(database_url) if database_url else SqliteStore(folder)


async def read_operator_key(database_url: str | None, folder: Path, *, renew: bool) -> str:
    """Also while a server is using the store."""
    if not database_url:
        existing_file(folder)
        return key_in(folder, renew=renew)
    store = await PostgresStore.connect(database_url)
    try:
        return await store.operator_key(renew=renew)
    finally:
        await store.close()


async def copy_to_postgres(folder: Path, database_url: str) -> Counter[str]:
    """Counts of "copied" and "present". Each table goes whole, so a copy can be run again."""
    existing_file(folder)
    source, outcomes, clashes, after = SqliteStore(folder), Counter[str](), [], ""
    try:
        target = await PostgresStore.connect(database_url)
        try:
            while tables := await source.activity(after, 100):
                for after, _, _ in tables:
                    rows = await source.whole_log(after)
                    if await target.restore(rows):
                        outcomes["copied"] += 1
                    elif await target.has_entry(rows[-1]):
                        outcomes["present"] += 1
                    else:
                        clashes.append(after)
        finally:
            await target.close()
    finally:
        await source.close()
    if clashes:
        raise StoreError(
            f"{outcomes['copied']} tables were copied, but PostgreSQL has another game under "
            f"each of these codes, and keeps it: {', '.join(clashes)}"
        )
    return outcomes
