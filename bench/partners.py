"""What partners cost: `python -m bench.partners`."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from bench import load, page
from bench.subject import subject
from cheppalle.rules.moves import FLIP
from cheppalle.table import phases
from tests.support.autoplay import play_hand
from tests.support.browser import Tab, launch
from tests.support.proxy import Proxy
from tests.support.server import serving

SEATS, TABLES, SECONDS, HANDS = 6, 100, 30, 3


class FirstOfPair(load.PageSeat):
    """Plays the cards. Its partner flips."""

    def make(self, move, era):
        (self.partner.make if move is FLIP else super().make)(move, era)


class Partner(load.PageSeat):
    def _hear(self, payload):
        if payload[9:13] == b"welc":
            # It has a seat only once it is paired, and the table already has someone to follow it.
            self.send(b'{"type":"follow","hands":true,"races":true}')
            if not self.welcomed.done():
                self.welcomed.set_result(None)
        elif payload[9:13] == b"move" and b'"id"' in payload:
            self.sent_at = None
        else:
            super()._hear(payload)


class TableOfTwelve(load.Table):
    async def open(self):
        self.partners = []
        for kind, people in ((FirstOfPair, self.seats), (Partner, self.partners)):
            for _ in range(SEATS):
                people.append(seat := await kind.open(self))
                await seat.welcomed
        for number, (seat, partner) in enumerate(zip(self.seats, self.partners, strict=True)):
            seat.partner = partner
            partner.send(b'{"type":"pair_up","player":%d}' % number)
        self._get_ready()

    def _get_ready(self):
        for each in self.seats + self.partners:
            each.send(b'{"type":"ready"}')

    def close(self):
        self.seats += self.partners
        super().close()


async def on_the_server():
    """Both at once on one core, so that the machine's drift cancels out."""
    load.SEATS = SEATS
    async with subject("sqlite") as twelve, subject("sqlite") as six:
        twelve.load.kind_of_table, six.load.kind_of_seat = TableOfTwelve, load.PageSeat
        await asyncio.gather(twelve.load.grow_to(TABLES, 20), six.load.grow_to(TABLES, 20))
        await asyncio.sleep(5)
        readings = await asyncio.gather(twelve.read(SECONDS), six.read(SECONDS))
    ours, baseline = (each.microseconds_per_move for each in readings)
    print(f"twelve and six people: {ours:.0f} and {baseline:.0f} µs a move, {ours / baseline:.2f}×")


async def taps(server, browser, *, has_partner):
    """The page holds the stock, and so makes every move, in both cases."""
    async with Proxy(server.port, page.ROUND_TRIP) as proxy:
        tab = await Tab.open(browser, proxy.port)
        await tab.page.add_init_script(page.WATCH)
        code = await server.create(hands=HANDS)
        other = await server.join(code, name="Nonna")
        for _ in range(SEATS - 1):
            await other.send("add_bot", level=10)
        if not has_partner:
            await other.send("leave")
        await tab.join(code, "Ada")
        if has_partner:
            await tab.activate("pair-up")
            await tab.action("part").wait_for()
        tab.seat = 0 if has_partner else SEATS - 1
        await page.throttle(tab)
        for _ in range(HANDS):
            if has_partner:
                await other.send("ready")
            await tab.activate("ready")
            await play_hand(tab, "thumb", seconds_per_move=0.4)
        page.report("a partner" if has_partner else "alone", await tab.page.evaluate("() => seen"))
        await tab.page.context.close()


async def main():
    await on_the_server()
    phases.COUNTDOWN_SECONDS = 0.3
    with TemporaryDirectory() as data:
        async with serving(Path(data)) as server, launch() as browser:
            for has_partner in (True, False):
                await taps(server, browser, has_partner=has_partner)


if __name__ == "__main__":
    asyncio.run(main())
