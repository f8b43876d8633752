"""Two people at one seat."""

from heapq import heappop, heappush
from itertools import count
from random import Random

from cheppalle import Rules
from tests.support.table import Sim


def pair_at(sim):
    """Ada, her partner Nonna, who holds the stock, and Bea, in a hand that is in play."""
    ada, bea, nonna = (sim.join(name) for name in ("Ada", "Bea", "Nonna"))
    ada.send("pair", member=nonna.view["member"], player=ada.player("Ada"))
    sim.deal(ada, nonna, bea)
    return ada, nonna, bea


class _Page:
    """All that happens at one person's page, in order."""

    def __init__(self, guest, lag):
        self.guest, self.lag = guest, lag
        self.events = [{"heard": guest.view}]
        self.era, self.last_id = guest.view["era"], 0
        self.passed_on = len(guest.messages)
        guest.lags(2 * lag)


def two_writers(seed, as_the_page_sees):
    """A pair and a rival play at once, each going by a table that is out of date by their lag."""
    random = Random(seed)
    sim = Sim(seed=seed, flip=random.choice([1, Rules().flip]), work_piles=random.randint(3, 6))
    pages = [_Page(each, random.choice([0, 0.02, 0.1, 0.2])) for each in pair_at(sim)]
    due, order = [], count()

    def later(seconds, act, *given):
        heappush(due, (sim.now + seconds, next(order), act, given))

    def hear(page, message):
        page.era = message["era"] if message["type"] == "view" else page.era
        page.events.append({"heard": message})

    def send(page, fields):
        page.guest.send("move", **fields)

    def make(page, move):
        page.last_id += 1
        page.events.append({"made": move})
        later(page.lag, send, page, {"id": page.last_id, "move": move, "era": page.era})

    def look(page):
        moves = [m for m in sim.hand.legal_moves(page.guest.view["seat"]) if m != "call"]
        cards = [m for m in moves if ">c" in m] or [m for m in moves if ">" in m]
        move = random.choice(cards if cards and random.random() < 0.6 else [*moves, "flip"])
        later(page.lag + random.random() / 5, make, page, move)

    def run_until_quiet():
        while due or sim.wake_at < sim.now + 1:
            sim.wait(max(0, min(due[0][0] if due else sim.wake_at, sim.wake_at) - sim.now) + 1e-9)
            if due and due[0][0] <= sim.now:
                _, _, act, given = heappop(due)
                act(*given)
            for page in pages:
                for message in page.guest.messages[page.passed_on :]:
                    later(page.lag, hear, page, message)
                page.passed_on = len(page.guest.messages)

    for _ in range(25):
        if sim.hand.ended:
            break
        for page in pages:
            for _ in range(random.randrange(5)):
                later(random.random() / 2, look, page)
        run_until_quiet()
        for page in pages:
            page.events.append({"table": as_the_page_sees(sim.hand)})
    return [page.events for page in pages[:2]]
