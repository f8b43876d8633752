"""`cheppalle key`."""

import asyncio
from typing import Annotated

import typer

from cheppalle.cli.data import DatabaseOption, DataOption, data_folder
from cheppalle.cli.output import fail
from cheppalle.store.contract import StoreError
from cheppalle.store.opening import read_operator_key


def key(
    *,
    data: DataOption = None,
    database: DatabaseOption = None,
    renew: Annotated[
        bool, typer.Option("--renew", help="Replace it. Servers use the new one once restarted.")
    ] = False,
) -> None:
    """Print the operator's key, with which a browser can let anyone in at any table."""
    try:
        found = asyncio.run(read_operator_key(database, data_folder(data), renew=renew))
    except StoreError as error:
        fail(error)
    typer.echo(found)
    typer.echo("Keep it to yourself. To use it, open a table's link with #key=KEY added.", err=True)
