"""`cheppalle replay`."""

import json
import shutil
import sys
from collections import deque
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import Annotated

import typer
from rich import box
from rich.table import Table

import cheppalle
from cheppalle.cli.output import console, fail, printable
from cheppalle.cli.records import failing_for, lines_of
from cheppalle.rules.replay import follow_record, hand_summary, match_summary

# As many as a table plays in one match.
HANDS_ON_THE_SHEET = 2_000


def replay(
    file: Annotated[Path, typer.Argument(help="A record, or - for standard input.")],
    *,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Check a record against the rules and print the scores.

    Exits with 1 for an illegal move, and 2 for a file that is not a record.
    """
    with failing_for(file):
        (_print_json if as_json else _print_scores)(file)


def _print_json(file: Path) -> None:
    # Nothing is printed until the last line has been checked, so the hands wait on disk.
    with SpooledTemporaryFile(1_000_000, "w+") as hands:

        def keep(hand: cheppalle.Hand) -> None:
            try:
                hands.write(", " * (hands.tell() > 0) + json.dumps(hand_summary(hand)))
            except OSError as error:
                fail(f"cannot keep the result in a temporary file: {error.strerror}", 2)

        match = follow_record(lines_of(file), keep, scores_kept=0)
        hands.seek(0)
        sys.stdout.write('{"hands": [')
        shutil.copyfileobj(hands, sys.stdout)
    typer.echo("], " + json.dumps(match_summary(match)).removeprefix("{"))


def _print_scores(file: Path) -> None:
    endings = deque[str | None](maxlen=HANDS_ON_THE_SHEET + 1)
    lines = lines_of(file)
    match = follow_record(lines, lambda hand: endings.append(hand.ended), HANDS_ON_THE_SHEET)
    stops_in_play = bool(endings) and endings[-1] is None
    rows = match.scores[-HANDS_ON_THE_SHEET:]
    # Hands that a lineup carried over were not played here, and have no ending.
    known = [each for each in endings if each]
    ended = ([""] * len(rows) + known)[len(known) :]
    first = match.hands_ended - len(rows) + 1
    players = [printable(name) for name in match.players]
    sheet = Table("Hand", box=box.SIMPLE_HEAD)
    for name in players:
        sheet.add_column(name, justify="right")
    sheet.add_column("Ended")
    if first > 1:
        sheet.add_row(f"({first - 1:,} more)")
    for number, (scores, ending) in enumerate(zip(rows, ended, strict=True), first):
        sheet.add_row(str(number), *(f"{score:+}" for score in scores), ending)
    sheet.add_row("Total", *map(str, match.totals), style="bold")
    if match.rules.teams:
        sheet.add_row("Team", *map(str, match.rules.pooled(match.totals)), style="bold")
    console.print(sheet)
    if stops_in_play:
        console.print(f"Hand {match.hands_ended + 1} stops in mid-play, and is not counted.")
    if match.winner is not None:
        winners = [players[seat] for seat in match.rules.side_of(match.winner)]
        console.print(f"{' and '.join(winners)} {'win' if match.rules.teams else 'wins'}.")
    else:
        console.print("The match ends in a draw." if match.over else "Nobody has won yet.")
