"""One hand, from the deal to the call."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal

from cheppalle.rules.cards import KING, Card, builds_on, names, parse_deck
from cheppalle.rules.centre import Centre
from cheppalle.rules.errors import IllegalMove, InvalidNotation, quoted
from cheppalle.rules.layout import Layout
from cheppalle.rules.legal import legal_moves
from cheppalle.rules.moves import CALL, FLIP, STUCK, UNSTUCK, Move, ToCentre, ToWork, parse_move
from cheppalle.rules.options import MAX_PLAYERS, MIN_PLAYERS, Rules

Ending = Literal["called", "blocked"]

# Two rotations show every card of every stock, so a third could bring nothing new.
AGREEMENTS_TO_BLOCK = 3


class Hand:
    """A hand in play. A refused move raises `IllegalMove` and changes nothing."""

    __slots__ = ("caller", "centre", "ended", "idle_agreements", "layouts", "rotations", "rules")

    def __init__(self, decks: Sequence[Iterable[Card | str]], rules: Rules | None = None) -> None:
        if not MIN_PLAYERS <= len(decks) <= MAX_PLAYERS:
            raise ValueError(f"a hand needs {MIN_PLAYERS} to {MAX_PLAYERS} decks, not {len(decks)}")
        self.rules = rules or Rules()
        self.rules.check_seats(len(decks))
        self.layouts = [
            Layout.deal(parse_deck(each), self.rules, n) for n, each in enumerate(decks)
        ]
        self.centre = Centre()
        self.ended: Ending | None = None
        self.caller: int | None = None
        self.rotations = 0
        self.idle_agreements = 0
        """Stuck agreements since the last progress."""

    def play(self, seat: int, move: str) -> str:
        """Make a move. Return it as accepted: a centre move names the pile that took it."""
        if not 0 <= seat < len(self.layouts):
            raise ValueError(f"there is no seat {seat} among {len(self.layouts)} players")
        return str(self.apply(seat, parse_move(move)))

    def apply(self, seat: int, move: Move) -> Move:
        """`play`, for a move that is already parsed."""
        if self.ended:
            raise IllegalMove("hand_over", "the hand is over")
        layout = self.layouts[seat]
        if move is FLIP:
            layout.flip(self.rules.flip_of(seat))
        elif type(move) is ToCentre:
            move = self._to_centre(seat, move)
        elif type(move) is ToWork:
            self._to_work(layout, move)
        elif move is STUCK:
            self._declare(layout)
        elif move is UNSTUCK:
            self._withdraw(layout)
        elif move is CALL:
            self._call(seat)
        else:
            raise InvalidNotation(f"{quoted(move)} is not a move")
        if self.rules.auto_call and not layout.nerts:
            self._call(seat)
        return move

    def _to_centre(self, seat: int, move: ToCentre) -> ToCentre:
        layout, card = self.layouts[seat], move.card
        source = layout.pile_showing(card)
        if source[-1] is not card:
            raise IllegalMove("covered", f"{card} is covered by {source[-1]}")
        pile = self.centre.place(card, seat, move.pile)
        source.pop()
        layout.played += 1
        if card.rank == KING:
            layout.bonus += self.rules.king_bonus
        self.idle_agreements = 0
        self._clear_declarations()
        return ToCentre(card, pile)

    def _to_work(self, layout: Layout, move: ToWork) -> None:
        card = move.card
        source = layout.pile_showing(card)
        if move.pile >= len(layout.work):
            raise IllegalMove("no_such_pile", f"there is no work pile {move.pile}")
        target = layout.work[move.pile]
        is_progress = source is layout.nerts or source is layout.waste
        if target is source:
            raise IllegalMove("same_pile", f"{card} is already in work pile {move.pile}")
        if not target and self.rules.nerts_to_space and source is not layout.nerts:
            raise IllegalMove("space_for_nerts", "only the Nerts card fills a space")
        if not (target or is_progress or self.rules.runs_to_space):
            raise IllegalMove("space_from_work", "only the Nerts card or the waste's fills a space")
        if target and not builds_on(card, target[-1]):
            raise IllegalMove(
                "does_not_build",
                f"{card} does not go on {target[-1]}: work piles run down in alternating colours",
            )
        start = source.index(card)
        target += source[start:]
        del source[start:]
        layout.stuck = False
        if is_progress:
            self.idle_agreements = 0

    def _declare(self, layout: Layout) -> None:
        if layout.stuck:
            raise IllegalMove("already_stuck", "stuck is already declared")
        layout.stuck = True
        if all(other.stuck for other in self.layouts):
            self._agree()

    def _withdraw(self, layout: Layout) -> None:
        if not layout.stuck:
            raise IllegalMove("not_stuck", "there is no declaration to withdraw")
        layout.stuck = False

    def _agree(self) -> None:
        self._clear_declarations()
        self.idle_agreements += 1
        if self.idle_agreements == AGREEMENTS_TO_BLOCK:
            self.ended = "blocked"
            return
        self.rotations += 1
        for layout in self.layouts:
            layout.rotate()

    def _clear_declarations(self) -> None:
        for layout in self.layouts:
            layout.stuck = False

    def _call(self, seat: int) -> None:
        layout = self.layouts[seat]
        if layout.nerts:
            raise IllegalMove(
                "nerts_left", f"a call needs an empty Nerts pile; it holds {len(layout.nerts)}"
            )
        layout.bonus += self.rules.call_bonus
        self.ended = "called"
        self.caller = seat

    def legal_moves(self, seat: int) -> list[str]:
        """Every move that `seat` may make now. Centre moves name no pile."""
        moves = legal_moves(self.layouts[seat], self.centre.takes, self.rules)
        return [] if self.ended else [str(move) for move in moves]

    def scores(self) -> list[int]:
        """Each seat's points for the hand as it stands."""
        scores = [
            each.played + each.bonus - self.rules.terms(seat).penalty * len(each.nerts)
            for seat, each in enumerate(self.layouts)
        ]
        return [max(0, score) for score in scores] if self.rules.floor_zero else scores

    def position(self) -> dict[str, Any]:
        """Every card, hidden ones too, in the form that `cheppalle replay --json` prints."""
        return {
            "centre": [names(pile) for pile in self.centre.piles],
            "seats": [layout.position() for layout in self.layouts],
        }
