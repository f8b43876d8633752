"""Printing, for every command."""

from typing import NoReturn

import typer
from rich.console import Console

# Markup is off so that a player called `[bold]` stays text.
console = Console(markup=False, emoji=False, highlight=False)


def printable(text: str) -> str:
    """Someone's text with nothing in it that a terminal would obey."""
    return "".join(
        each if each.isprintable() or each == "\u200d" else ascii(each)[1:-1] for each in text
    )


def warn(reason: object) -> None:
    typer.echo(f"cheppalle: {printable(str(reason))}", err=True)


def fail(reason: object, status: int = 1) -> NoReturn:
    warn(reason)
    raise typer.Exit(status)
