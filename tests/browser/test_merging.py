"""Loading one device's data on another, with the browser's real storage.

For a long run: `MERGES=100 pytest tests/browser/test_merging.py`.
"""

import os

import pytest

from tests.support.typescript import bundled

SEEDS = range(int(os.environ.get("MERGES", "6")))


@pytest.fixture(scope="module")
def script():
    return bundled("tests/features/merging.browser.ts", "merging")


async def test_merging_loses_and_doubles_nothing_in_any_order(tab, script):
    await tab.go("/healthz")
    await tab.page.evaluate(f"() => {{ {script}; window.merging = merging }}")
    for seed in SEEDS:
        for claim, found, expected in await tab.page.evaluate("(n) => merging.evening(n)", seed):
            assert found == expected, f"{claim}, with seed {seed}"
