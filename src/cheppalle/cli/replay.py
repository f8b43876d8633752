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
from cheppalle.rules.record import Deal, Lineup, Play
from cheppalle.rules.replay import RecordFollower, follow_record, hand_summary, match_summary

# As many as a table plays in one match.
HANDS_ON_THE_SHEET = 2_000
NAMES_ON_THE_SHEET = 10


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


class _Sheet:
    """What the sheet says of a record besides its scores."""

    def __init__(self) -> None:
        self.follower = RecordFollower(HANDS_ON_THE_SHEET)
        self.endings = deque[str | None](maxlen=HANDS_ON_THE_SHEET + 1)
        self.former_names: dict[int, list[tuple[int, str]]] = {}
        """By seat: each earlier name, and the last hand played under it."""

    def add(self, text: str) -> None:
        match, hand = self.follower.match, self.follower.hand
        names = match.players if match else []
        line = self.follower.add(text)
        if isinstance(line, Deal):
            self.endings.append(None)
        elif isinstance(line, Play) and hand:
            self.endings[-1] = hand.ended
        elif isinstance(line, Lineup) and match and hand:
            before, self.former_names = self.former_names, {}
            for seat, place in enumerate(line.lineup):
                if place.was is not None:
                    former = before.get(place.was, [])[-NAMES_ON_THE_SHEET:]
                    change = [(match.hands_ended, names[place.was])]
                    self.former_names[seat] = former + change * (place.name != names[place.was])


def _print_scores(file: Path) -> None:
    read = _Sheet()
    for text in lines_of(file):
        read.add(text)
    match, endings = read.follower.finish(), read.endings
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
    for seat, former in read.former_names.items():
        for last, name in former:
            console.print(f"{players[seat]}'s seat was {printable(name)}'s up to hand {last}.")
    if stops_in_play:
        console.print(f"Hand {match.hands_ended + 1} stops in mid-play, and is not counted.")
    if match.winner is not None:
        winners = [players[seat] for seat in match.rules.side_of(match.winner)]
        console.print(f"{' and '.join(winners)} {'win' if match.rules.teams else 'wins'}.")
    else:
        console.print("The match ends in a draw." if match.over else "Nobody has won yet.")
