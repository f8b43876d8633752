"""`cheppalle backup`."""

from pathlib import Path
from typing import Annotated

import typer

from cheppalle.cli.data import DataOption, data_folder
from cheppalle.cli.output import fail
from cheppalle.store.backup import back_up
from cheppalle.store.contract import StoreError


def backup(
    file: Annotated[Path, typer.Argument(help="Where to write the copy.")],
    *,
    data: DataOption = None,
) -> None:
    """Copy the embedded database, even while a server is using it."""
    try:
        back_up(data_folder(data), file)
    except StoreError as error:
        fail(error)
    typer.echo(f"Saved {file}.")
