"""`cheppalle arena`."""

import json
import os
from collections.abc import Iterator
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

from cheppalle.bots.arena import Arena, MatchOutcome, Outcome
from cheppalle.bots.failure import BotFailed
from cheppalle.cli.output import console, fail, printable
from cheppalle.cli.user_bots import checked_character
from cheppalle.rules.errors import InvalidRules
from cheppalle.rules.options import MAX_PLAYERS, MIN_PLAYERS, Rules, lead_of
from cheppalle.rules.record import FORMAT, Header, write_lines

_USUAL_HANDS = 1000


def arena(
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT...", help="greedy, expert, level1 to level10, or module:Class."
        ),
    ],
    *,
    hands: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=1_000_000, show_default=str(_USUAL_HANDS))
    ] = None,
    matches: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=100_000, help="Play whole matches, by the rules."),
    ] = None,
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
    if matches and hands:
        fail('give --hands or --matches, not both: a match\'s length is in --rules, as "hands"', 2)
    if record and matches and matches > 1:
        fail("a record holds one match: give --matches 1", 2)
    flag, count = ("--matches", matches) if matches else ("--hands", hands or _USUAL_HANDS)
    if even_deals and count % len(bots):
        fail(f"with --even-deals, {flag} must be a multiple of {len(bots)}, the number of bots", 2)
    if record and not _may_be_replaced(record):
        fail(f"{record} exists and is not a record: choose another name", 2)
    checked = _checked_rules(rules, None if matches else count, len(bots))
    contest, jobs = Arena(bots, seed, checked, record is not None, even_deals), jobs or _cores()
    rounds = (
        contest.play_matches(count, jobs)
        if matches
        else (MatchOutcome([each], []) for each in contest.play(count, jobs))
    )
    try:
        played = _play(contest, rounds, count, record)
    except BotFailed as error:
        fail(error)
    except OSError as error:
        fail(f"cannot write {record}: {error.strerror}", 2)
    outcomes = [hand for each in played for hand in each.hands]
    # A lap of matches is no lap of hands.
    summary = _summary(replace(contest, even_deals=even_deals and not matches), outcomes)
    if matches:
        summary["matches"] = matches
        for seat, bot in enumerate(summary["bots"]):
            bot["wins"] = sum(seat in each.winners for each in played)
    if as_json:
        typer.echo(json.dumps(summary))
    else:
        _print(summary)


def _checked_rules(text: str, hands: int | None, seats: int) -> Rules:
    try:
        options = json.loads(text)
        rules = (
            replace(Rules.from_dict(options), hands=hands) if hands else Rules.for_table(options)
        )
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


def _play(
    contest: Arena, rounds: Iterator[MatchOutcome], count: int, record: Path | None
) -> list[MatchOutcome]:
    played, errors = [], Console(stderr=True)
    with ExitStack() as stack:
        file = stack.enter_context(record.open("wb")) if record else None
        if file:
            file.write(write_lines([Header(FORMAT, list(contest.bots), contest.rules.to_dict())]))
        for each in track(
            rounds, "Playing", count, console=errors, transient=True, disable=not errors.is_terminal
        ):
            if file:
                file.writelines(hand.record for hand in each.hands)
            played.append(each._replace(hands=[hand._replace(record=b"") for hand in each.hands]))
    return played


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
    matches = summary.get("matches")
    for heading in (
        "Points a hand",
        "Lead over the rest",
        "Calls",
        *["Matches won"] * bool(matches),
    ):
        table.add_column(heading, justify="right")
    for bot in summary["bots"]:
        calls = f"{bot['calls'] / summary['hands']:.0%}"
        wins = [f"{bot['wins']:,} of {matches:,}"] if matches else []
        table.add_row(printable(bot["name"]), spelt(bot, "mean"), spelt(bot, "lead"), calls, *wins)
    console.print(table)
    console.print(
        f"{summary['hands']:,} hands, {summary['blocked']:,} blocked; the median lasts "
        f"{summary['median_seconds']:.0f} s. ± is a 95% confidence interval."
    )
