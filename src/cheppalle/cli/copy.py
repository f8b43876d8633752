"""`cheppalle copy`."""

import asyncio
from typing import Annotated

import typer

from cheppalle.cli.data import DataOption, data_folder
from cheppalle.cli.output import fail
from cheppalle.store.contract import StoreError
from cheppalle.store.opening import copy_to_postgres


def copy(
    *,
    database: Annotated[
        str, typer.Option(metavar="URL", envvar="CHEPPALLE_DATABASE", help="postgresql://…")
    ],
    data: DataOption = None,
) -> None:
    """Copy the embedded database into PostgreSQL. Stop its server first."""
    try:
        tables = asyncio.run(copy_to_postgres(data_folder(data), database))
    except StoreError as error:
        fail(error)
    typer.echo(f"Tables copied: {tables['copied']}. Already there: {tables['present']}.")
