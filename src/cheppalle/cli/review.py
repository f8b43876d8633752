"""`cheppalle review`."""

from pathlib import Path
from typing import Annotated

import msgspec
import typer

from cheppalle.cli.output import fail
from cheppalle.cli.records import failing_for, lines_of
from cheppalle.protocol.review import Focus, Habit, Review
from cheppalle.review import coach
from cheppalle.review.played import NoSuchHand

_HABITS: dict[Habit, str] = {
    "flipped_past": "flipped past {}, which the centre wanted",
    "buried": "buried {}, which the centre wanted",
    "left_waiting": "left {} waiting, which the centre wanted",
    "slow_nerts": "kept flipping while the Nerts card, {}, could be played",
}
_ADVICE: dict[Focus, str] = {
    "watch_nerts": "look at the Nerts card before every flip.",
    "make_space": "move one work pile onto another: the space takes any Nerts card.",
    "look_ahead": "ask which card the Nerts card needs, and whether a move would bring it.",
    "flipped_past": "check each waste card against the centre before flipping.",
    "buried": "play a pile's top card to the centre before building on it.",
    "left_waiting": "at the deal, and when the centre changes, glance at the work piles.",
    "slow_nerts": "play the Nerts card as soon as it fits.",
    "pace": "a little more speed, since no chance was found to be let go.",
}


def review(
    file: Annotated[Path, typer.Argument(help="A record, or - for standard input.")],
    *,
    hand: Annotated[int, typer.Option(metavar="N", min=1, help="Counted from 1.")],
    seat: Annotated[int, typer.Option(metavar="S", min=0, help="Counted from 0.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Print the coach's findings for one seat in one hand."""
    with failing_for(file):
        try:
            found = coach.review(lines_of(file), hand, seat)
        except NoSuchHand as error:
            fail(f"{file}: {error}", 2)
    typer.echo(msgspec.json.encode(found).decode() if as_json else "\n".join(_lines(found)))


def _lines(found: Review) -> list[str]:
    lines = [f"Scored {found.score:+}, at {found.card_seconds:.1f} s a card."]
    if par := found.par:
        usual = f" (mostly {par.low:+} to {par.high:+})" if par.low < par.high else ""
        lines.append(f"On this deal, at this pace, the expert averages {par.score:+.0f}{usual}.")
    findings = [
        *(
            (m.ms, f"{m.card} could be played: {', '.join(m.moves)}", m.played_ms)
            for m in found.missed
        ),
        *((s.ms, _HABITS[s.habit].format(s.card), s.played_ms) for s in found.slips),
    ]
    for ms, text, played_ms in sorted(findings, key=lambda each: each[0]):
        end = "it never went" if played_ms is None else f"it went at {_clock(played_ms)}"
        lines.append(f"{_clock(ms):>6}  {text}; {end}.")
    return [*lines, f"To work on: {_ADVICE[found.focus]}"]


def _clock(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02}"
