"""Writes the tables of options in docs/record.md from their definitions."""

import json
import re
from dataclasses import fields
from pathlib import Path

from cheppalle import Handicap, Rules

TARGET = Path(__file__).parents[1] / "docs" / "record.md"
_HEADING = "| key | default | range | meaning |\n|---|---|---|---|\n"


def _table(options: type) -> str:
    rows = ""
    for option in fields(options):
        bounds, meaning = option.metadata["range"], option.metadata["meaning"]
        spelt = "{:,}–{:,}".format(*bounds) if bounds else ""
        rows += f"| `{option.name}` | {json.dumps(option.default)} | {spelt} | {meaning} |\n"
    return _HEADING + rows


def up_to_date() -> str:
    tables = iter((_table(Rules), _table(Handicap)))
    old_table = re.escape(_HEADING) + r"(\|.*\n)*"
    return re.sub(old_table, lambda _: next(tables), TARGET.read_text(encoding="utf-8"))


if __name__ == "__main__":
    TARGET.write_text(up_to_date(), encoding="utf-8")
