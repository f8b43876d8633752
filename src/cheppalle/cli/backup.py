"""`cheppalle backup`."""

import signal
from pathlib import Path
from typing import Annotated

import typer

from cheppalle.cli.data import DataOption, data_folder
from cheppalle.cli.output import fail
from cheppalle.server.process.running import stop_signals
from cheppalle.store.backup import back_up
from cheppalle.store.contract import StoreError


def backup(
    file: Annotated[Path, typer.Argument(help="Where to write the copy.")],
    *,
    data: DataOption = None,
) -> None:
    """Copy the embedded database, even while a server is using it."""
    try:
        _stop_as_at_ctrl_c()
        back_up(data_folder(data), file)
    except StoreError as error:
        fail(error)
    except KeyboardInterrupt:
        fail("stopped", 130)
    typer.echo(f"Saved {file}.")


def _stop_as_at_ctrl_c() -> None:
    """So that the partial copy is removed."""
    for number in stop_signals():
        signal.signal(number, signal.default_int_handler)
