from uuid import uuid4

import asyncpg
import pytest

from scripts.cluster import postgres


@pytest.fixture(scope="session")
def database():
    with postgres() as running:
        yield running


@pytest.fixture
async def database_url(database):
    """Of an empty database."""
    name, connection = f"test_{uuid4().hex}", await asyncpg.connect(database.url)
    await connection.execute(f"CREATE DATABASE {name}")
    await connection.close()
    return database.url.removesuffix("postgres") + name
