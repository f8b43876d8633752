"""Makes SQLite commits cheap when many tables move at once.

`entries` is ordered by table, so a commit of fifty moves would rewrite fifty pages. Instead a
commit adds one row to `journal`, and each table's entries are filed some seconds later, together.
"""

import sqlite3
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from typing import NamedTuple

import msgspec

from cheppalle.host.output import Row
from cheppalle.store.contract import Stamped

_FILE_AFTER_SECONDS = 10
# Many fall due in the same second. Filed together, they would hold up a commit.
_TABLES_PER_COMMIT = 2
# After each statement this thread queues for the interpreter, behind a busy event loop.
_ROWS_PER_STATEMENT = 64
_FILE = "INSERT OR IGNORE INTO entries (code, seq, is_checkpoint, body, at) VALUES " + ", ".join(
    ["(?, ?, ?, ?, ?)"] * _ROWS_PER_STATEMENT
)

_encode = msgspec.msgpack.Encoder().encode
_decode = msgspec.msgpack.Decoder(list[Row]).decode


class _Unfiled(NamedTuple):
    first_id: int
    rows: list[Stamped]


class Journal:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._unfiled: dict[str, _Unfiled] = {}
        """Oldest first. After a crash it also holds rows that were already filed."""
        for row_id, at, packed in database.execute("SELECT id, at, rows FROM journal ORDER BY id"):
            self._remember(row_id, at, _decode(packed))

    def unfiled(self, code: str) -> list[Stamped]:
        return self._unfiled[code].rows if code in self._unfiled else []

    def commit(self, rows: Sequence[Row], at: int) -> None:
        # Checkpoints are filed at once, so that their index is always whole.
        due = {row.code for row in rows if row.is_checkpoint}
        for code, unfiled in islice(self._unfiled.items(), _TABLES_PER_COMMIT):
            if abs(at - unfiled.rows[0][4]) >= _FILE_AFTER_SECONDS:
                due.add(code)
        with self._database as database:
            added = database.execute("INSERT INTO journal VALUES (NULL, ?, ?)", (at, _encode(rows)))
            row_id = added.lastrowid or 0
            if due:
                self._file(due, row_id, [(*row, at) for row in rows if row.code in due])
        self._remember(row_id, at, rows)
        for code in due:
            self._unfiled.pop(code)

    def file_everything(self) -> None:
        self._file_now(set(self._unfiled))

    def file_overdue(self, at: int) -> None:
        """What a quiet server has left behind, since only a commit files anything."""
        longest = 3 * _FILE_AFTER_SECONDS
        due = {c for c, each in self._unfiled.items() if abs(at - each.rows[0][4]) > longest}
        self._file_now(due)

    def _file_now(self, codes: set[str]) -> None:
        with self._database:
            self._file(codes, 2**63 - 1, [])
        for code in codes:
            del self._unfiled[code]

    def _file(self, codes: set[str], newest_id: int, newest: list[Stamped]) -> None:
        rows = [row for code in codes for row in self.unfiled(code)] + newest
        # The last statement is filled up with repeats, which it ignores.
        rows += rows[-1:] * (-len(rows) % _ROWS_PER_STATEMENT)
        for start in range(0, len(rows), _ROWS_PER_STATEMENT):
            self._database.execute(_FILE, [*chain(*rows[start : start + _ROWS_PER_STATEMENT])])
        left = (each.first_id for code, each in self._unfiled.items() if code not in codes)
        self._database.execute("DELETE FROM journal WHERE id < ?", (next(left, newest_id),))

    def _remember(self, row_id: int, at: int, rows: Iterable[Row]) -> None:
        for row in rows:
            unfiled = self._unfiled.get(row.code)
            if unfiled is None:
                unfiled = self._unfiled[row.code] = _Unfiled(row_id, [])
            unfiled.rows.append((*row, at))
