"""Choosing a store."""

from pathlib import Path

from cheppalle.store.contract import Store
from cheppalle.store.data_folder import existing_file
from cheppalle.store.key_file import key_in
from cheppalle.store.postgres import PostgresStore
from cheppalle.store.sqlite import SqliteStore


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
