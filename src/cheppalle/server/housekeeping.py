"""The chores that go on in the background."""

import asyncio
import logging

from cheppalle.server.http.context import Context
from cheppalle.store.contract import StoreError

log = logging.getLogger(__name__)


async def free_memory(context: Context) -> None:
    while True:
        await asyncio.sleep(10)
        context.tables.close_idle(asyncio.get_running_loop().time())
        context.limits.forget_idle()


async def watch_claims(context: Context) -> None:
    """A table that is writing learns of a takeover from its commit. An idle one learns here."""
    while True:
        await asyncio.sleep(0.5)
        try:
            await context.tables.close_lapsed()
            await context.listings.publish()
        except StoreError as error:
            if context.database_answers:
                log.error("database failed", extra={"cause": str(error)})
            context.database_answers = False
        else:
            context.database_answers = True
