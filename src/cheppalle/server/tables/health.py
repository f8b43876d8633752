"""Whether the store takes writes."""

import asyncio
import logging
from math import inf

from cheppalle.store.contract import Store, StoreError

log = logging.getLogger(__name__)

# However often it is asked, the store is tried no more often than this.
FRESH_SECONDS = 1.0
# A proxy waits only so long. A slower trial goes on, and counts for the next who asks.
_WAIT_SECONDS = 0.25
STUCK_SECONDS = 3.0


class Health:
    """It writes only when it is asked, so a server that nobody watches lets its disk rest."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._is_failing = False
        self._known_at = self._tried_at = -inf
        self._trial: asyncio.Task[None] | None = None

    def failed(self, error: StoreError) -> None:
        if not self._is_failing:
            log.error("database failed", extra={"cause": str(error)})
        self._is_failing, self._known_at = True, _now()

    async def is_good(self) -> bool:
        if self._trial is None and _now() - self._known_at >= FRESH_SECONDS:
            self._trial, self._tried_at = asyncio.create_task(self._try_writing()), _now()
        if self._trial:
            await asyncio.wait([self._trial], timeout=_WAIT_SECONDS)
        is_stuck = self._trial is not None and _now() - self._tried_at >= STUCK_SECONDS
        return not (self._is_failing or is_stuck)

    async def _try_writing(self) -> None:
        known_at = self._known_at
        try:
            await self._store.check_writing(thoroughly=self._is_failing)
        except StoreError as error:
            self.failed(error)
        else:
            # Unless another write has failed meanwhile.
            if self._known_at == known_at:
                self._is_failing, self._known_at = False, _now()
        finally:
            self._trial = None


def _now() -> float:
    return asyncio.get_running_loop().time()
