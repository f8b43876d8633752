"""Two hands race for one place, again and again: in simulation, and through real sockets."""

import asyncio
from random import Random

from cheppalle import Rules
from cheppalle.host.round_trip import RoundTrip
from tests.support.decks import stacked
from tests.support.proxy import Proxy
from tests.support.server import Site, all_ready
from tests.support.table import Sim

# A third seat opens each place; both racers hold every card that could fill one.
RULES = Rules(nerts_size=1, work_piles=4)
RACER = stacked(work="2S 2H 2D 2C", rules=RULES)
DECKS = [RACER, RACER, stacked(work="AS AH AD AC", rules=RULES)]
REACTION = 0.3


def simulated_win_rate(lags, lead, jitter, races, *, measured=True, seed=0):
    """How often seat 0 wins when it reacts `lead` seconds sooner. Unmeasured, arrival decides."""
    random, wins = Random(seed), 0

    def trip(lag):
        return max(0, lag + sum(random.uniform(-jitter, jitter) / 2 for _ in range(2)))

    for _ in range(races // 4):
        sim = Sim(DECKS, **RULES.to_dict())
        *racers, opener = sim.start(3)
        for suit in "SHDC":
            for racer, lag in zip(racers, lags, strict=True):
                meter = RoundTrip()
                for _ in range(12):
                    meter.pong(meter.ping(0), trip(lag))
                racer.lags(meter.seconds if measured else 0)
            opener.move(f"A{suit}>c")
            opened_at = sim.now
            arrivals = [(REACTION - lead * (seat == 0) + trip(lags[seat]), seat) for seat in (0, 1)]
            for after, seat in sorted(arrivals):
                sim.wait(opened_at + after - sim.now)
                racers[seat].move(f"2{suit}>c")
            sim.wait(1)
        wins += sim.hand.layouts[0].played
    return wins / races


async def real_wins(server, lags, lead, jitter=0.0, seed=0, pings=4, polls=(False, False)):
    """Seat 0's wins in four races, with each racer behind a delaying proxy."""
    code = await server.stage((DECKS, []), rules=RULES)
    first, second = (Proxy(server.port, lag, jitter, seed * 2 + n) for n, lag in enumerate(lags))
    async with first, second:
        sites = (
            Site(first.url, server.http, polls[0]),
            Site(second.url, server.http, polls[1]),
            server,
        )
        clients = [await site.join(code, token=f"token-{n}") for n, site in enumerate(sites)]
        *racers, opener = clients
        await all_ready(clients)
        while min(len(racer.received("ping")) for racer in racers) <= pings:
            await asyncio.sleep(0.1)

        async def race(seat, suit):
            await racers[seat].next("moved", seat=2)
            await asyncio.sleep(REACTION - lead * (seat == 0))
            return (await racers[seat].move(f"2{suit}>c"))["type"] == "moved"

        wins = 0
        for suit in "SHDC":
            _, *won = await asyncio.gather(opener.move(f"A{suit}>c"), race(0, suit), race(1, suit))
            assert sum(won) == 1
            wins += won[0]
        await asyncio.gather(*(client.socket.close() for client in clients))
    return wins
