"""The list of commands."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from cheppalle.cli.arena import arena
from cheppalle.cli.backup import backup
from cheppalle.cli.bot import bot
from cheppalle.cli.copy import copy
from cheppalle.cli.key import key
from cheppalle.cli.replay import replay
from cheppalle.cli.review import review
from cheppalle.cli.serve import serve
from cheppalle.cli.site import site

_OWN_OPTIONS = ("--help", "--version")

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)
app.command()(site)
app.command()(replay)
app.command()(review)
app.command()(arena)
app.command()(bot)
app.command()(key)
app.command()(backup)
app.command()(copy)


@app.callback(invoke_without_command=True)
def play(
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Cheppalle (Nerts), a race of solitaires. With no command: serve, and open the browser."""
    if show_version:
        typer.echo(f"cheppalle {version('cheppalle')}")
        raise typer.Exit


def main() -> None:
    # A name or a QR code must not crash a terminal that cannot show it.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_OPTIONS):
        arguments = ["serve", "--open", *arguments]
    app(arguments, prog_name="cheppalle")
