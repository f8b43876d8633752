"""The chores that go on in the background."""

import asyncio

from cheppalle.server.http.context import Context
from cheppalle.store.contract import StoreError

SETTLE_SECONDS = 10.0


async def free_memory(context: Context) -> None:
    while True:
        await asyncio.sleep(10)
        context.limits.forget_idle()


async def watch_claims(context: Context) -> None:
    """A table that is writing learns of a takeover from its commit. An idle one learns here."""
    while True:
        await asyncio.sleep(0.5)
        try:
            await context.tables.unload_lapsed([*context.tables])
            await context.listings.publish()
        except StoreError as error:
            context.tables.health.failed(error)


async def settle_store(context: Context) -> None:
    """Or a quiet server's last games would lie unflushed, outside the database's own file."""
    while True:
        await asyncio.sleep(SETTLE_SECONDS)
        try:
            await context.tables.store.settle()
        except StoreError as error:
            context.tables.health.failed(error)
