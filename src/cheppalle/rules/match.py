"""A match: hand after hand until someone wins."""

from collections.abc import Iterable, Sequence

from cheppalle.rules.cards import Card, parse_deck
from cheppalle.rules.errors import IllegalMove
from cheppalle.rules.hand import Hand
from cheppalle.rules.options import Handicap, Rules
from cheppalle.rules.stakes import Stakes


class Match:
    """Deals hands and adds up their scores. Moves are made on the `Hand` that `deal` returns."""

    def __init__(self, players: Sequence[str], rules: Rules | None = None) -> None:
        self.players = list(players)
        self.rules = rules or Rules()
        self._next_rules = self.rules
        self._hand: Hand | None = None
        self._earlier: list[list[int]] = []
        self._forgotten = 0
        """Hands before those of `_earlier`."""
        self._earlier_totals = [0] * len(self.players)
        self._earlier_wins = [0] * len(self.players)
        self._verdict: tuple[bool, int | None] = (False, None)
        """`over` and `winner` after a reseating: only a hand decides a match, not a departure."""

    def deal(self, decks: Sequence[Iterable[Card | str]]) -> Hand:
        if self.over:
            raise IllegalMove("match_over", "the match is over, so no hand can be dealt")
        if len(decks) != len(self.players):
            raise ValueError(f"{len(self.players)} players need as many decks, not {len(decks)}")
        decks = [parse_deck(deck) for deck in decks]
        self._put_hand_away()
        self._hand = Hand(decks, self._next_rules)
        return self._hand

    def reseat(self, lineup: Sequence[tuple[str, int | None]]) -> None:
        """Change the players between hands. Each is a name and the seat whose points it keeps."""
        over, winner = self.over, self.winner
        self._put_hand_away()
        kept = [was for _, was in lineup]
        self._verdict = (
            over,
            kept.index(winner) if winner is not None and winner in kept else None,
        )

        def moved(scores: list[int]) -> list[int]:
            return [0 if was is None else scores[was] for was in kept]

        self.rules = self.rules.reseated(len(self.players), kept)
        self._next_rules = self._next_rules.reseated(len(self.players), kept)
        self.players = [name for name, _ in lineup]
        self._earlier = [moved(scores) for scores in self._earlier]
        self._earlier_totals = moved(self._earlier_totals)
        self._earlier_wins = moved(self._earlier_wins)

    def restore_scores(self, seat: int, scores: Sequence[int], wins: int = 0) -> None:
        """Between hands, give a seat the points and hands that its player won before leaving."""
        self.reseat([(name, n) for n, name in enumerate(self.players)])
        forgotten, scores = scores[: self._forgotten], scores[self._forgotten :]
        self._earlier += [[0] * len(self.players) for _ in scores[len(self._earlier) :]]
        for hand, score in zip(self._earlier, scores, strict=False):
            hand[seat] = score
        self._earlier_totals[seat] = sum(forgotten) + sum(hand[seat] for hand in self._earlier)
        self._earlier_wins[seat] = wins

    def forget_scores(self, keep: int) -> None:
        """Drop the scores of all but the latest hands, to bound memory. The totals stay."""
        if (spare := len(self._earlier) - keep) > 0:
            del self._earlier[:spare]
            self._forgotten += spare

    def set_handicap(self, seat: int, handicap: Handicap) -> None:
        """Between hands, for a player who has just come in."""
        self.rules = self.rules.with_handicap(seat, handicap)
        self._next_rules = self._next_rules.with_handicap(seat, handicap)

    def _put_hand_away(self) -> None:
        if self._hand is None:
            return
        if not self._hand.ended:
            raise IllegalMove("hand_in_play", "the hand before has not ended")
        self._earlier_totals, self._earlier_wins = self.totals, self.wins
        self._earlier.append(self._hand.scores())
        self._next_rules = self._next_rules.after_hand(self._earlier[-1])
        self._hand = None

    def _latest_scores(self) -> list[list[int]]:
        return [self._hand.scores()] if self._hand and self._hand.ended else []

    @property
    def scores(self) -> list[list[int]]:
        """Each ended hand's scores, by seat."""
        return self._earlier + self._latest_scores()

    @property
    def hands_ended(self) -> int:
        return self._forgotten + len(self._earlier) + bool(self._hand and self._hand.ended)

    @property
    def totals(self) -> list[int]:
        """Each seat's points over the ended hands."""
        return [
            sum(each) for each in zip(self._earlier_totals, *self._latest_scores(), strict=True)
        ]

    @property
    def wins(self) -> list[int]:
        """How many hands each seat's side has won. They are counted only if they decide."""
        latest = self._latest_scores() if self.rules.wins_needed else []
        winners = self.rules.sole_leaders(latest[0]) if latest else []
        return [wins + (seat in winners) for seat, wins in enumerate(self._earlier_wins)]

    @property
    def stakes(self) -> Stakes:
        """Of the latest hand."""
        hands_ended = self._forgotten + len(self._earlier)
        return Stakes(self._earlier_totals, self._earlier_wins, hands_ended)

    @property
    def over(self) -> bool:
        return self._verdict[0] if self._hand is None else self._winners() is not None

    @property
    def winner(self) -> int | None:
        """None while the match goes on, and after a draw. Of a team, its top scorer."""
        if self._hand is None:
            return self._verdict[1]
        return max(self._winners() or [], key=self.totals.__getitem__, default=None)

    def _winners(self) -> list[int] | None:
        latest = self._latest_scores()
        return self.stakes.winners_after(latest[0], self.rules) if latest else None
