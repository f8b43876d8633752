"""The chores that go on in the background."""

import asyncio
import logging
from math import inf

from cheppalle.server.http.context import Context
from cheppalle.store.contract import StoreError

log = logging.getLogger(__name__)

DAY_SECONDS = 86_400
# Few enough that a commit never waits long behind them.
_TABLES_AT_A_TIME = 100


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


async def expire(context: Context) -> None:
    while True:
        try:
            await drop_old_tables(context)
        except StoreError as error:
            log.error("old tables not dropped", extra={"cause": str(error)})
        await asyncio.sleep(3600)


async def drop_old_tables(context: Context) -> None:
    tables, after = context.tables, ""
    while found := await tables.store.activity(after, _TABLES_AT_A_TIME):
        for code, has_dealt, idle_seconds in found:
            days = (context.settings.keep_days or inf) if has_dealt else 1
            if idle_seconds > days * DAY_SECONDS and not tables.is_in_use(code):
                await tables.store.delete(code)
                log.info("table dropped", extra={"table": code})
        after = found[-1].code
