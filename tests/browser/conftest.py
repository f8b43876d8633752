import pytest

from tests.support.browser import Tab, launch
from tests.support.phones import Phones, running_relay
from tests.support.site import static_site


@pytest.fixture(scope="session")
async def browser():
    # No test runs the engine for long enough to repay optimising it.
    async with launch("--js-flags=--liftoff-only") as launched:
        yield launched


@pytest.fixture
async def new_tab(browser, server):
    """Opens a browser of someone's own. A script error in any of them fails the test."""
    tabs = []

    async def open_tab(*size, port=None, origin=None, **options):
        tabs.append(await Tab.open(browser, port or server.port, *size, **options))
        tabs[-1].origin = origin or tabs[-1].origin
        return tabs[-1]

    yield open_tab
    for each in tabs:
        await each.page.context.close()
    assert [error for each in tabs for error in each.errors] == []


@pytest.fixture
async def tab(new_tab):
    return await new_tab()


@pytest.fixture
def sit_down(server):
    """Puts a tab in seat 0 of a hand in play, and returns the clients in the other seats."""

    async def sit(tab, *decks, moves=(), rules=None):
        tab.code = await server.stage((decks, moves), rules=rules)
        rivals = [await server.join(tab.code, token=f"token-{n}") for n in range(1, len(decks))]
        await tab.resume(tab.code, 0, rivals)
        return rivals

    return sit


@pytest.fixture
def site(tmp_path):
    with static_site(tmp_path / "www") as served:
        yield served


@pytest.fixture
async def relay(server):
    async with running_relay(server.http) as running:
        yield running


@pytest.fixture
def phones(site, relay, new_tab):
    site.publish(relays=[relay.url])
    return Phones(site, new_tab)
