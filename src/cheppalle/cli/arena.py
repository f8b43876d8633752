"""`cheppalle arena`."""

import json
import os
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import Annotated, Any

import typer
from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Table

from cheppalle.bots.arena import Arena, Outcome
from cheppalle.bots.failure import BotFailed
from cheppalle.cli.output import console, fail, printable
from cheppalle.cli.user_bots import checked_character
from cheppalle.rules.errors import InvalidRules
from cheppalle.rules.options import MAX_PLAYERS, MIN_PLAYERS, Rules, lead_of
from cheppalle.rules.record import FORMAT, Header, write_lines


def arena(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT...", help="greedy, expert, level1 to level10, or module:Class."
        ),
    ],
    *,
    hands: Annotated[int, typer.Option(metavar="N", min=1, max=1_000_000)] = 1000,
    seed: Annotated[int, typer.Option(metavar="S")] = 0,
    rules: Annotated[str, typer.Option(metavar="JSON", help="Rule options.")] = "{}",
    even_deals: Annotated[
        bool, typer.Option("--even-deals", help="Each set of decks goes round the seats.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    record: Annotated[Path | None, typer.Option(metavar="FILE", help="Write every hand.")] = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=61, show_default="all cores")
    ] = None,
) -> None:
    """Play bots against each other on a simulated clock."""
    if not MIN_PLAYERS <= len(bots) <= MAX_PLAYERS:
        fail(f"an arena seats {MIN_PLAYERS} to {MAX_PLAYERS} bots, not {len(bots)}", 2)
    for name in bots:
        checked_character(name)
    if even_deals and hands % len(bots):
        fail(f"with --even-deals, --hands must be a multiple of {len(bots)}, the number of bots", 2)
    if record and not _may_be_replaced(record):
        fail(f"{record} exists and is not a record: choose another name", 2)
    contest = Arena(
        bots, seed, _checked_rules(rules, hands, len(bots)), record is not None, even_deals
    )
    try:
        outcomes = _play(contest, hands, jobs or _cores(), record)
    except BotFailed as error:
        fail(error)
    except OSError as error:
        fail(f"cannot write {record}: {error.strerror}", 2)
    summary = _summary(contest, outcomes)
    if as_json:
        typer.echo(json.dumps(summary))
    else:
        _print(summary)


def _checked_rules(text: str, hands: int, seats: int) -> Rules:
    try:
        rules = replace(Rules.from_dict(json.loads(text)), hands=hands)
        rules.check_seats(seats)
    except InvalidRules as error:
        fail(error, 2)
    except (ValueError, RecursionError) as error:
        fail(f"--rules is not JSON: {error}", 2)
    return rules


def _may_be_replaced(path: Path) -> bool:
    if not (path.is_file() and os.access(path, os.R_OK)):
        return True
    with path.open("rb") as file:
        start = file.read(32)
    return not start or b'"cheppalle"' in start


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return min(61, len(usable(0)) if usable else os.cpu_count() or 1)


def _play(contest: Arena, hands: int, jobs: int, record: Path | None) -> list[Outcome]:
    outcomes, errors = [], Console(stderr=True)
    with ExitStack() as stack:
        file = stack.enter_context(record.open("wb")) if record else None
        if file:
            file.write(write_lines([Header(FORMAT, list(contest.bots), contest.rules.to_dict())]))
        played = contest.play(hands, jobs)
        for outcome in track(
            played, "Playing", hands, console=errors, transient=True, disable=not errors.is_terminal
        ):
            if file:
                file.write(outcome.record)
            outcomes.append(outcome._replace(record=b""))
    return outcomes


def _summary(contest: Arena, outcomes: list[Outcome]) -> dict[str, Any]:
    def figures(seat: int, name: str) -> dict[str, Any]:
        score = contest.estimate([each.scores[seat] for each in outcomes])
        lead = contest.estimate([lead_of(seat, each.scores, contest.rules) for each in outcomes])
        return {
            "name": name,
            "total": sum(each.scores[seat] for each in outcomes),
            "mean": score.mean,
            "mean_ci95": score.margin,
            "lead": lead.mean,
            "lead_ci95": lead.margin,
            "calls": sum(each.caller == seat for each in outcomes),
        }

    return {
        "hands": len(outcomes),
        "seed": contest.seed,
        "bots": [figures(seat, name) for seat, name in enumerate(contest.bots)],
        "blocked": sum(each.caller is None for each in outcomes),
        "moves": sum(each.moves for each in outcomes),
        "median_seconds": round(median(each.seconds for each in outcomes), 1),
    }


def _print(summary: dict[str, Any]) -> None:
    def spelt(bot: dict[str, Any], key: str) -> str:
        margin = bot[f"{key}_ci95"]
        return f"{bot[key]:+.2f}" + ("" if margin is None else f" ± {margin:.2f}")

    table = Table("Bot", box=box.SIMPLE_HEAD)
    for heading in ("Points a hand", "Lead over the rest", "Calls"):
        table.add_column(heading, justify="right")
    for bot in summary["bots"]:
        calls = f"{bot['calls'] / summary['hands']:.0%}"
        table.add_row(printable(bot["name"]), spelt(bot, "mean"), spelt(bot, "lead"), calls)
    console.print(table)
    console.print(
        f"{summary['hands']:,} hands, {summary['blocked']:,} blocked; the median lasts "
        f"{summary['median_seconds']:.0f} s. ± is a 95% confidence interval."
    )
