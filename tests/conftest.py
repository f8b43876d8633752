import pytest
from hypothesis import settings

from cheppalle.server.hosting import tunnel
from cheppalle.server.tables import health
from cheppalle.table import phases
from tests.support.cloudflared import StandIn
from tests.support.server import serving

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The commands' tests install the project, and at the end they would run alone."""
    items.sort(key=lambda item: item.path.parent.name != "cli")


@pytest.fixture
def short_countdown(monkeypatch):
    monkeypatch.setattr(phases, "COUNTDOWN_SECONDS", 0.05)


@pytest.fixture
async def server(tmp_path, short_countdown):
    async with serving(tmp_path / "data") as running:
        yield running


@pytest.fixture
def cloudflared(tmp_path, monkeypatch):
    """The PATH has nothing else, so a real `cloudflared` can never be run."""
    stand_in = StandIn(tmp_path / "bin")
    monkeypatch.setenv("PATH", str(stand_in.folder))
    monkeypatch.setattr(tunnel, "RETRY_SECONDS", (0.05,))
    monkeypatch.setattr(tunnel, "SETTLING_SECONDS", 0)
    return stand_in


@pytest.fixture
def health_of(monkeypatch):
    """The status of `/healthz`, from a trial that is made for it."""
    monkeypatch.setattr(health, "FRESH_SECONDS", 0)
    monkeypatch.setattr(health, "_WAIT_SECONDS", 20)

    async def status(site):
        return (await site.http.get(f"{site.url}/healthz")).status

    return status
