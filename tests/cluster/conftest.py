from uuid import uuid4

import asyncpg
import pytest

from cheppalle.table import phases
from scripts.cluster import postgres
from tests.support.server import serving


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


@pytest.fixture
async def node(tmp_path, database_url, monkeypatch):
    monkeypatch.setattr(phases, "COUNTDOWN_SECONDS", 0.05)
    async with serving(tmp_path, database_url=database_url) as running:
        yield running


@pytest.fixture
async def admin(database_url):
    connection = await asyncpg.connect(database_url)
    yield connection
    await connection.close()
