"""What each player has done in a match, and one true thing to say of each at its end."""

from itertools import accumulate

from msgspec.structs import replace

from cheppalle.protocol.messages import Award, AwardKind, CloseRace, Result
from cheppalle.rules.cards import KING
from cheppalle.rules.hand import Hand
from cheppalle.table.log.entries import Beaten, Occupant, Tally

_LOWEST_WINS = ("quickest_call", "steadiest")
_SMALLEST_COMEBACK = 5
_HANDS_TO_BE_STEADY = 3
# Has the scores of hands that nobody played alone, since an award must beat those too.
_NOBODY = "nobody"

_Counts = tuple[int, int, int]
"""A seat's centre cards, aces and kings."""


class Feats:
    """A move counts for whoever made it: not for an earlier holder of the seat, nor for an absent
    person whose bot made it."""

    def __init__(self, tallies: dict[str, Tally] | None) -> None:
        # A log from before the bots' characters has a bot's name after its number.
        self.tallies = tallies and {" ".join(k.split()[:2]): each for k, each in tallies.items()}
        """Of the ended hands; None if some were not counted, and then there are no awards."""
        self._races: list[tuple[Beaten, str]] = []
        self._turns: list[list[tuple[str, _Counts]]] = []
        """Each seat's player and counts so far, at each change of seats in this hand."""

    def add_race(self, race: Beaten, winner: Occupant) -> None:
        if race.by != race.seat:
            self._races.append((race, _player_of(winner)))

    def end_turn(self, hand: Hand, occupants: list[Occupant]) -> None:
        """Before the seats change in mid-hand."""
        self._turns.append([(_player_of(o), _counts(hand, n)) for n, o in enumerate(occupants)])

    def add_hand(
        self, hand: Hand, ms: int, occupants: list[Occupant], moved: list[bool], result: Result
    ) -> None:
        """Gives the result its closest race."""
        self.end_turn(hand, occupants)
        races, turns, self._races, self._turns = self._races, self._turns, [], []
        if races:
            race = min((each for each, _ in races), key=lambda each: each.margin_ms)
            result.closest_race = CloseRace(race.ms, race.card, race.by, race.seat, race.margin_ms)
        if self.tallies is None:
            return
        for seat, own_turns in enumerate(zip(*turns, strict=True)):
            before: _Counts = 0, 0, 0
            for who, counts in own_turns:
                centre, aces, kings = (now - then for now, then in zip(counts, before, strict=True))
                self._add(who, centre=centre, aces=aces, kings=kings)
                before = counts
            who = own_turns[-1][0]
            has_played = moved[seat] or occupants[seat].member is None
            is_own = has_played and all(each == who for each, _ in own_turns)
            self._add(who if is_own else _NOBODY, scores=(result.players[seat].scores[-1],))
            if hand.caller == seat:
                self._add(who, calls_ms=(ms,))
        for _, who in races:
            self._add(who, races=1)

    def give_awards(self, result: Result, players: list[Occupant]) -> None:
        if (tallies := self.tallies) is None:
            return
        hands = len(result.players[0].scores)
        throughout = {w for w, t in tallies.items() if len(t.scores) == hands and w != _NOBODY}
        figures = {who: _figures(each, who in throughout) for who, each in tallies.items()}
        # A gap also closes when the leader leaves, and is passed on with a seat.
        if tallies.keys() == throughout == {each.identity for each in players}:
            for each, points in zip(players, _comebacks(result), strict=True):
                if points >= _SMALLEST_COMEBACK:
                    figures[each.identity] = {"comeback": points, **figures[each.identity]}
        for line, who in zip(result.players, (each.identity for each in players), strict=True):
            rivals = [each for other, each in figures.items() if other != who]
            own = figures.get(who, {})
            bests = (Award(k, v) for k, v in own.items() if _beats_all(k, v, rivals))
            lesser = _own_awards(tallies.get(who, Tally()))
            if not lesser and who in throughout and not line.left:
                lesser = [Award("own_hands", hands)]
            given = [each.award.kind for each in result.players if each.award]
            rarest = min(lesser, key=lambda each: given.count(each.kind), default=None)
            line.award = next(bests, rarest)

    def _add(self, who: str, **more: int | tuple[int]) -> None:
        assert self.tallies is not None
        tally = self.tallies.get(who, Tally())
        sums = {name: getattr(tally, name) + value for name, value in more.items()}
        # A new dictionary, since a match that was set aside may hold the old one.
        self.tallies = self.tallies | {who: replace(tally, **sums)}


def _player_of(occupant: Occupant) -> str:
    is_stand_in = occupant.member is not None and occupant.level is not None
    return f"stand-in {occupant.player}" if is_stand_in else occupant.identity


def _counts(hand: Hand, seat: int) -> _Counts:
    piles = hand.centre.owners
    kings = sum(len(owners) == KING and owners[-1] == seat for owners in piles)
    return hand.layouts[seat].played, sum(owners[0] == seat for owners in piles), kings


def _comebacks(result: Result) -> list[int]:
    """By how much each side's widest gap to the leader has narrowed."""
    running = zip(*(accumulate(line.scores) for line in result.players), strict=True)
    after = [result.rules.pooled(totals) for totals in running]
    gaps = zip(*([max(totals) - own for own in totals] for totals in after), strict=True)
    return [max(own) - own[-1] for own in gaps]


def _figures(tally: Tally, has_every_hand: bool) -> dict[AwardKind, int]:
    """Only those worth a mention, the most telling first."""
    figures: dict[AwardKind, int] = {
        "quickest_call": min(tally.calls_ms, default=0),
        "most_races": tally.races,
        "best_hand": max(tally.scores, default=0),
        "most_calls": len(tally.calls_ms),
        "most_centre": tally.centre,
        "most_kings": tally.kings,
        "most_aces": tally.aces,
    }
    worthy = {kind: value for kind, value in figures.items() if value > 0}
    if has_every_hand and len(tally.scores) >= _HANDS_TO_BE_STEADY:
        worthy["steadiest"] = max(tally.scores) - min(tally.scores)
    return worthy


def _own_awards(tally: Tally) -> list[Award]:
    figures: dict[AwardKind, int] = {
        "own_calls": len(tally.calls_ms),
        "own_best_hand": max(tally.scores, default=0),
        "own_races": tally.races,
        "own_centre": tally.centre,
        "own_aces": tally.aces,
    }
    return [Award(kind, value) for kind, value in figures.items() if value > 0]


def _beats_all(kind: AwardKind, value: int, rivals: list[dict[AwardKind, int]]) -> bool:
    others = [each[kind] for each in rivals if kind in each]
    return all(value < each if kind in _LOWEST_WINS else value > each for each in others)
