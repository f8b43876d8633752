"""`cheppalle replay`."""

import json
from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.table import Table

import cheppalle
from cheppalle.cli.output import console, fail, printable
from cheppalle.cli.record_file import record_lines
from cheppalle.rules.replay import Replay


def replay(
    file: Annotated[Path, typer.Argument(help="A record, or - for standard input.")],
    *,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Check a record against the rules and print the scores.

    Exits with 1 for an illegal move, and 2 for a file that is not a record.
    """
    try:
        played = cheppalle.replay(record_lines(file))
    except cheppalle.IllegalMove as error:
        fail(f"{file}: {error}", 1)
    except cheppalle.InvalidRecord as error:
        fail(f"{file}: {error}", 2)
    except OSError as error:
        fail(f"cannot read {file}: {error.strerror}", 2)
    if as_json:
        typer.echo(json.dumps(played.summary()))
    else:
        _print_scores(played)


def _print_scores(played: Replay) -> None:
    match = played.match
    players = [printable(name) for name in match.players]
    sheet = Table("Hand", box=box.SIMPLE_HEAD)
    for name in players:
        sheet.add_column(name, justify="right")
    sheet.add_column("Ended")
    for number, (hand, scores) in enumerate(zip(played.hands, match.scores, strict=False), 1):
        sheet.add_row(str(number), *(f"{score:+}" for score in scores), hand.ended)
    sheet.add_row("Total", *map(str, match.totals), style="bold")
    if match.rules.teams:
        sheet.add_row("Team", *map(str, match.rules.pooled(match.totals)), style="bold")
    console.print(sheet)
    if played.hands and not played.hands[-1].ended:
        console.print(f"Hand {len(played.hands)} stops in mid-play, and is not counted.")
    if match.winner is not None:
        winners = [players[seat] for seat in match.rules.side_of(match.winner)]
        console.print(f"{' and '.join(winners)} {'win' if match.rules.teams else 'wins'}.")
    else:
        console.print("The match ends in a draw." if match.over else "Nobody has won yet.")
