"""Where the commands find the data."""

from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

DataOption = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        envvar="CHEPPALLE_DATA",
        help="The folder of the embedded database.",
        show_default="your user data folder",
    ),
]
DatabaseOption = Annotated[
    str | None,
    typer.Option(
        metavar="URL", envvar="CHEPPALLE_DATABASE", help="postgresql://…, in place of --data."
    ),
]


def data_folder(chosen: Path | None) -> Path:
    return chosen.expanduser() if chosen else user_data_path("cheppalle", appauthor=False)
