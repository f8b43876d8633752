"""The list of commands."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from cheppalle.cli.backup import backup
from cheppalle.cli.replay import replay
from cheppalle.cli.serve import serve

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)
app.command()(replay)
app.command()(backup)


@app.callback(invoke_without_command=True)
def play(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Cheppalle (Nerts), a race of solitaires. With no command: serve, and open the browser."""
    if show_version:
        typer.echo(f"cheppalle {version('cheppalle')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve(open_browser=True)


def main() -> None:
    # A name or a QR code must not crash a terminal that cannot show it.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    app(prog_name="cheppalle")
