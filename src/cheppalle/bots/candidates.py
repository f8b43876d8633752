"""The moves that the expert weighs, each with the names of what is true of it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cheppalle.bots.memory import StockMemory
from cheppalle.bots.sight import Sight
from cheppalle.rules.cards import DECK, NEXT_IN_SUIT, Card, builds_on
from cheppalle.rules.moves import Move, ToCentre, ToWork

Work = Sequence[tuple[Card, ...]]
FAR = 5

_LOWER_IN_SUIT = {
    card: DECK[index - card.rank + 1 : index][::-1][: FAR - 1] for index, card in enumerate(DECK)
}


class Candidate(NamedTuple):
    move: Move
    kind: str
    facts: list[str]


def _links_missing(card: Card, work: Work) -> int:
    """How many cards must be built on some work pile before `card` fits there."""
    least = FAR
    for pile in work:
        if pile and pile[0] is not card:
            gap = pile[-1].rank - card.rank - 1
            if 0 <= gap < least and (gap % 2 == 0) == (card.red != pile[-1].red):
                least = gap
    return least


def _links_to_a_space(work: Work) -> int:
    """-1 with a space, 0 if one pile could move onto another, and so on."""
    if () in work:
        return -1
    return min(_links_missing(pile[0], work) for pile in work)


def _hosted(work: Work) -> int:
    """How many kinds of card the work piles would take."""
    return len({(pile[-1].rank, pile[-1].red) for pile in work if pile and pile[-1].rank > 2})


def moves_ahead(sight: Sight) -> list[Candidate]:
    """Cards that the centre will take once a rival has made a play that is open to them."""
    coming = {
        NEXT_IN_SUIT.get(card)
        for rival in sight.rivals
        for card in rival.tops
        if sight.centre_takes(card)
    }
    tops = [(sight.nerts_top, "nerts"), (sight.waste_top, "waste")]
    return [
        Candidate(ToCentre(card), f"{source} to centre", [])
        for card, source in (*tops, *((pile[-1], "work") for pile in sight.work if pile))
        if card and card in coming and not sight.centre_takes(card)
    ]


class Candidates:
    def __init__(self, sight: Sight, memory: StockMemory, idle_passes: int, earlier: Sight) -> None:
        self._sight = sight
        self._earlier = earlier
        """What the bot saw before its last move."""
        self._memory = memory
        self._idle_passes = idle_passes

    def card_moves(self, *, may_split: bool) -> list[Candidate]:
        candidates = list(self._bare_moves(may_split))
        if not candidates:
            return []
        sight = self._sight
        self._to_space = _links_to_a_space(sight.work)
        self._to_nerts = _links_missing(sight.nerts_top, sight.work) if sight.nerts_top else FAR
        closest = min((rival.nerts for rival in sight.rivals), default=FAR)
        mood = [
            "always",
            f"idle {self._idle_passes}",
            f"own nerts {min(3, (sight.nerts + 2) // 3)}",
            f"rival nerts {min(3, closest // 2)}",
            f"rivals {min(4, len(sight.rivals))}",
        ]
        return [Candidate(move, kind, mood + self._facts(move, kind)) for move, kind in candidates]

    def _bare_moves(self, may_split: bool) -> Iterator[tuple[ToCentre | ToWork, str]]:
        sight, work = self._sight, self._sight.work
        for card, source in ((sight.nerts_top, "nerts"), (sight.waste_top, "waste")):
            if card:
                if sight.centre_takes(card):
                    yield ToCentre(card), f"{source} to centre"
                for number, pile in enumerate(work):
                    if pile and builds_on(card, pile[-1]):
                        yield ToWork(card, number), f"{source} to work"
                if space := sight.fill_space(card):
                    yield space, f"{source} to space"
        for pile in work:
            if not pile:
                continue
            if sight.centre_takes(pile[-1]):
                yield ToCentre(pile[-1]), "work to centre"
            for number, target in enumerate(work):
                depth = pile[0].rank - target[-1].rank + 1 if target else -1
                if 0 <= depth < len(pile) and builds_on(pile[depth], target[-1]):
                    if depth == 0:
                        yield ToWork(pile[0], number), "merge"
                    elif may_split and sight.centre_takes(pile[depth - 1]):
                        yield ToWork(pile[depth], number), "split"

    def _facts(self, move: ToCentre | ToWork, kind: str) -> list[str]:
        card, work = move.card, list(self._sight.work)
        facts = [f"rank {(card.rank + 1) // 3}"]
        carried: tuple[Card, ...] = (card,)
        if kind.startswith("waste"):
            facts += self._of_the_stock()
        elif not kind.startswith("nerts"):
            source = next(number for number, pile in enumerate(work) if card in pile)
            depth = work[source].index(card)
            carried, work[source] = work[source][depth:], work[source][:depth]
            facts.append(f"leaves {min(3, depth)}")
            if depth:
                facts.append(f"uncovers {self._wait(work[source][-1])}")
        if isinstance(move, ToWork):
            target = work[move.pile]
            facts += f"card waits {self._wait(card)}", f"onto {min(4, len(target))}"
            if target:
                facts.append(f"covers {self._wait(target[-1])}")
                facts.append(f"base waits {self._wait(target[0])}")
            work[move.pile] = target + carried
        else:
            facts += self._of_the_race(card)
        facts.append(f"hosts {_hosted(work) - _hosted(self._sight.work)}")
        if (waste := self._sight.waste_top) and waste is not card:
            before, after = (_links_missing(waste, each) == 0 for each in (self._sight.work, work))
            facts.append(f"waste fits {before} to {after}")
        facts.append(f"space {min(3, self._to_space)} to {min(3, _links_to_a_space(work))}")
        if (nerts := self._sight.nerts_top) and nerts is not card:
            facts.append(f"nerts {min(4, self._to_nerts)} to {min(4, _links_missing(nerts, work))}")
            facts.append(f"nerts waits {self._wait(nerts)}")
        return facts

    def _wait(self, card: Card) -> int:
        """How many cards the centre needs before it takes this one."""
        wanted = self._sight.wanted
        if card in wanted:
            return 0
        for steps, lower in enumerate(_LOWER_IN_SUIT[card], start=1):
            if lower in wanted:
                return steps
        return min(card.rank - 1, FAR)

    def _of_the_race(self, card: Card) -> Iterator[str]:
        sight, following = self._sight, NEXT_IN_SUIT.get(card)
        if card.rank == 1:
            yield "ace"
        # A rival who has had both the card and the place for a while is already reaching for it.
        earlier = self._earlier
        place = (
            "old" if card in earlier.wanted else "own" if sight.played > earlier.played else "new"
        )
        yield f"{place} place"
        for rival, before in zip(sight.rivals, earlier.rivals, strict=False):
            if card in rival.tops and card.rank > 1:
                held = "old" if card in before.tops else "new"
                yield "rival's nerts card" if card is rival.nerts_top else "contested"
                yield f"{place} place, {held} rival card"
            if following in rival.tops and following not in sight.wanted:
                yield "feeds rival's nerts" if following is rival.nerts_top else "feeds rival"
        if (nerts := sight.nerts_top) and card in _LOWER_IN_SUIT[nerts]:
            yield f"below nerts by {nerts.rank - card.rank}"
        if following and any(pile[-1:] == (following,) for pile in sight.work):
            yield "feeds own work"
        if following and following is sight.waste_top:
            yield "feeds own waste"

    def _of_the_stock(self) -> Iterator[str]:
        memory, flip = self._memory, self._sight.flip
        beneath, sight = memory.beneath_top(), self._sight
        yield f"stock left {min(3, (sight.stock + 5) // 6)}"
        if sight.nerts_top and 0 < self._to_nerts < 4 and sight.waste_top:
            yield f"known links {self._known_links(sight.nerts_top, sight.waste_top)}"
        yield f"beneath {self._use(beneath)}"
        kept, taken = (memory.next_pass(flip, top_taken=each) for each in (False, True))
        if kept[:-1].count(None) == 0:
            yield "next pass is known"
        for change, cards, others in (("brings", taken, kept), ("loses", kept, taken)):
            uses = {
                self._use(c)
                for c in cards
                if c and c not in others and c is not self._sight.waste_top
            }
            yield from (f"{change} {use}" for use in sorted(uses - {"nothing"}))

    def _known_links(self, nerts: Card, top: Card) -> str:
        """Whether the cards between this one and the Nerts card have been seen in the stock."""
        seen = {(card.rank, card.red) for card in self._memory.order if card}
        ranks = range(nerts.rank + 1, top.rank)
        links = [(rank, nerts.red == ((rank - nerts.rank) % 2 == 0)) for rank in ranks]
        return (
            f"{sum(link in seen for link in links)} of {len(links)}"
            if 0 < len(links) < 3
            else "none"
        )

    def _use(self, card: Card | None) -> str:
        sight = self._sight
        if card is None:
            return "unknown"
        if sight.nerts_top and builds_on(sight.nerts_top, card) and sight.build(card):
            return "a place for the nerts card"
        return "a centre card" if sight.centre_takes(card) else "nothing"
