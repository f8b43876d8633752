"""Kills a real server at random moments under load: `python -m bench.crashes [KILLS]`."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.crowd import kill_under_load

TABLES = 10


def main(kills: int) -> None:
    with TemporaryDirectory() as data:
        found = asyncio.run(kill_under_load(Path(data), kills, TABLES))
    print(
        f"{kills} kills, {TABLES} tables: {found['confirmed']:,} moves confirmed, "
        f"{found['lost']} lost, {found['doubled']} doubled"
    )
    sys.exit(found["lost"] + found["doubled"] > 0)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100)
