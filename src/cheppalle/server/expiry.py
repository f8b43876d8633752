"""Drops tables at which nobody ever sat, and others only if the operator has set a limit.

A wrong clock makes any table look old. So one is first only marked, and is deleted if nobody opens
it during a period of grace, which is counted from the mark.
"""

import asyncio
import logging
from itertools import count
from math import inf

from cheppalle.server.settings import Settings
from cheppalle.server.tables.registry import TableRegistry
from cheppalle.store.contract import StoreError

log = logging.getLogger(__name__)

DAY_SECONDS = 86_400
# Those who play once a week may miss a week.
LONGEST_GRACE_DAYS = 15
# Few enough that a commit never waits long behind them.
_TABLES_AT_A_TIME = 20


async def run(tables: TableRegistry, settings: Settings) -> None:
    for minute in count():
        try:
            await keep_open_tables(tables)
            if minute % 60 == 0:
                await drop_old_tables(tables, settings.keep_days)
        except StoreError as error:
            log.error("old tables not dropped", extra={"cause": str(error)})
        await asyncio.sleep(60)


async def keep_open_tables(tables: TableRegistry) -> None:
    """Another node cannot see who is sitting here, and may have marked their table."""
    await tables.store.unmark([each.code for each in tables])


async def drop_old_tables(tables: TableRegistry, keep_days: float | None) -> None:
    store, after = tables.store, ""
    while found := await store.activity(after, _TABLES_AT_A_TIME):
        old, young = [], []
        for code, is_used, _, idle_seconds, marked_seconds in found:
            days = (keep_days or inf) if is_used else 1
            if idle_seconds <= days * DAY_SECONDS or tables.is_in_use(code):
                young += [] if marked_seconds is None else [code]
            elif marked_seconds is None:
                old.append(code)
            elif marked_seconds > min(days, LONGEST_GRACE_DAYS) * DAY_SECONDS:
                await _drop(tables, code)
        if old:
            await store.mark(old)
        if young:
            await store.unmark(young)
        after = found[-1].code
    while await store.purge():
        pass


async def _drop(tables: TableRegistry, code: str) -> None:
    if await tables.store.delete(code):
        log.info("table dropped", extra={"table": code})
