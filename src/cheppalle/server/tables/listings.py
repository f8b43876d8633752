"""The tables that anyone may look for. Each node tells the others of its own through the store."""

import asyncio

import msgspec

from cheppalle.protocol.answers import Listing
from cheppalle.server.tables.registry import TableRegistry

MOST_LISTED = 50
REPEAT_SECONDS = 2.0
# A node that has died stops repeating itself, and its tables go after this long.
FORGOTTEN_AFTER_SECONDS = 6.0

_decode = msgspec.json.Decoder(list[Listing]).decode


class Listings:
    def __init__(self, tables: TableRegistry) -> None:
        self._tables = tables
        self._published: list[Listing] = []
        self._published_at = 0.0

    async def all(self) -> list[Listing]:
        """Those that have not begun come first."""
        bodies = await self._tables.store.listings_elsewhere(FORGOTTEN_AFTER_SECONDS)
        others = [each for body in bodies for each in _decode(body)]
        by_code = {each.code: each for each in [*others, *self._own()]}
        return _first(list(by_code.values()))

    async def publish(self) -> None:
        own, now = self._own(), asyncio.get_running_loop().time()
        if own != self._published or (own and now >= self._published_at + REPEAT_SECONDS):
            await self._tables.store.publish_listings(msgspec.json.encode(own))
            self._published, self._published_at = own, now

    def _own(self) -> list[Listing]:
        found = (each.host.table.listing(each.code) for each in self._tables if each.host.table)
        return _first([each for each in found if each])


def _first(listings: list[Listing]) -> list[Listing]:
    return sorted(listings, key=lambda each: (each.in_match, each.code))[:MOST_LISTED]
