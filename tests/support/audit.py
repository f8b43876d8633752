"""Holds what players were told against what a table's log and record say."""

from collections import Counter

from cheppalle.rules.record import Play
from cheppalle.table.log.entries import Checkpoint, Played, decode_entry
from tests.support.logs import fold, record_of


def audit(bodies, players):
    """Counts of confirmed, lost and doubled moves, from a table's whole log."""
    log = [decode_entry(body) for body in bodies]
    logged = [((e.seat, e.id), e.move) for e in log if isinstance(e, Played) and e.id]
    confirmed = {pair for player in players for pair in player.confirmed.items()}
    doubled = len(logged) - len(dict(logged)) + sum(player.heard_twice for player in players)
    starts = [n for n, entry in enumerate(log) if isinstance(entry, Checkpoint)]
    for start, end in zip(starts, [*starts[1:], len(log)], strict=True):
        match = log[start:end]
        played = [(e.seat, e.move) for e in match if isinstance(e, Played)]
        recorded = [(line.seat, line.move) for line in record_of(match) if isinstance(line, Play)]
        assert recorded == (played[: len(recorded)] if fold(match).hand_is_open else played)
    return Counter(confirmed=len(confirmed), lost=len(confirmed - set(logged)), doubled=doubled)


def face_up(hand):
    """All that every client should agree on."""
    return hand.centre.piles, [
        (len(s.nerts), s.nerts_top, s.work, len(s.stock), len(s.waste), s.waste_top, s.stuck)
        for s in hand.layouts
    ]
