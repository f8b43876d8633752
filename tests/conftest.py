import pytest
from hypothesis import settings

from cheppalle.table import phases
from tests.support.server import serving

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
async def server(tmp_path, monkeypatch):
    monkeypatch.setattr(phases, "COUNTDOWN_SECONDS", 0.05)
    async with serving(tmp_path / "data") as running:
        yield running
