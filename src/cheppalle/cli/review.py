"""`cheppalle review`."""

from pathlib import Path
from typing import Annotated

import msgspec
import typer

from cheppalle.cli.output import fail
from cheppalle.cli.records import failing_for, lines_of
from cheppalle.protocol.review import Finding, Focus, Habit, Review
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
    "fill_space": "put the Nerts card into a space as soon as there is one.",
    "make_space": "move one work pile onto another: the space takes any Nerts card.",
    "look_ahead": "ask which card the Nerts card needs, and whether a move would bring it.",
    "flipped_past": "check each waste card against the centre before flipping.",
    "buried": "play a pile's top card to the centre before building on it.",
    "left_waiting": "at the deal, and when the centre changes, glance at the work piles.",
    "slow_nerts": "play the Nerts card as soon as it fits.",
    "pace": "more speed with the cards, since slips cost less than time did.",
    "flip_pace": "flip sooner: a glance at the waste's card is enough.",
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
    pace = f"{found.card_seconds:.1f} s a card and {found.flip_seconds:.1f} s a flip"
    lines = [f"Scored {found.score:+}, at {pace}."]
    if par := found.par:
        usual = f" (mostly {par.low:+} to {par.high:+})" if par.low < par.high else ""
        lines.append(f"On this deal, at this pace, the expert averages {par.score:+.0f}{usual}.")
    if found.account:
        parts = (f"{name} {n:+.1f}" for name, n in msgspec.structs.asdict(found.account).items())
        lines.append(f"A lead of {found.lead:+.1f}: {', '.join(parts)}.")
    if best := found.best:
        lines.append(f"Best: {', '.join(best.moves)} at {_clock(best.ms)}, for {best.points:+}.")
    findings: list[tuple[Finding, str]] = [
        *((m, f"{m.card} could be played: {', '.join(m.moves)}") for m in found.missed),
        *((s, _HABITS[s.habit].format(s.card)) for s in found.slips),
    ]
    for each, text in sorted(findings, key=lambda pair: -pair[0].cost):
        end = "it never went" if each.played_ms is None else f"it went at {_clock(each.played_ms)}"
        lines.append(f"{-each.cost:+6.1f}{_clock(each.ms):>6}  {text}; {end}.")
    return [*lines, f"To work on: {_ADVICE[found.focus]}"]


def _clock(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02}"
