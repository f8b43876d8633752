"""`cheppalle copy`."""

import asyncio
import time
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from cheppalle.cli.data import DataOption, data_folder
from cheppalle.cli.output import fail, warn
from cheppalle.store.contract import StoreError
from cheppalle.store.copying import copy_to_postgres

_REPORT_SECONDS = 2.0


def copy(
    *,
    database: Annotated[
        str, typer.Option(metavar="URL", envvar="CHEPPALLE_DATABASE", help="postgresql://…")
    ],
    data: DataOption = None,
) -> None:
    """Copy the embedded database into PostgreSQL. Stop its server first."""
    progress = _Progress()
    try:
        asyncio.run(_copy(data_folder(data), database, progress))
    except StoreError as error:
        fail(f"{error}; run it again to go on from there" if progress.has_begun else error)
    except KeyboardInterrupt:
        fail("stopped; run it again to go on from there", 130)
    tables = progress.tables
    typer.echo(f"Tables copied: {tables['copied']}. Already there: {tables['present']}.")
    if left := tables["clash"] + tables["failed"]:
        fail(f"tables not copied: {left}")


class _Progress:
    def __init__(self) -> None:
        self.tables = Counter[str]()
        self._entries = 0
        self._reported_at = time.monotonic()

    @property
    def has_begun(self) -> bool:
        return bool(self.tables or self._entries)

    def add_batch(self, code: str, entries: int) -> None:
        self._entries += entries
        if time.monotonic() - self._reported_at >= _REPORT_SECONDS:
            self._reported_at = time.monotonic()
            done = f"tables done: {self.tables.total():,}; entries copied: {self._entries:,}"
            typer.echo(f"Copying {code} ({done})", err=True)


async def _copy(folder: Path, database: str, progress: _Progress) -> None:
    async for code, result, cause in copy_to_postgres(folder, database, progress.add_batch):
        progress.tables[result] += 1
        if result == "clash":
            warn(
                f"table {code}: PostgreSQL has another game under this code, or an earlier copy of "
                "this one, and keeps it; after a rehearsal, copy into an empty database"
            )
        elif result == "failed":
            warn(f"table {code}: {cause}")
