"""Data at the stated limits, and a cap on a process's memory."""

import json
import resource
import sqlite3
from contextlib import closing

from cheppalle import Rules
from cheppalle.store.sqlite_file import FILE_NAME
from cheppalle.table.log.state import MOST_MOVES_PER_MATCH
from tests.support.decks import greedy_moves, random_decks
from tests.support.server import NAMES

ENDLESS = Rules(hands=1_000_000)


def _hand():
    decks = random_decks(6, 1)
    return decks, greedy_moves(decks)


async def stage_long_match(server, moves=MOST_MOVES_PER_MATCH):
    hand = _hand()
    return await server.stage(*[hand] * (moves // len(hand[1])), rules=ENDLESS)


def repeat_log(folder, code, times):
    """Makes a stored table's past so many times as long."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as database, database:
        (size,) = database.execute("SELECT count(*) FROM entries WHERE code = ?", [code]).fetchone()
        for copy in range(1, times):
            database.execute(
                "INSERT INTO entries SELECT code, seq + ?, is_checkpoint, body, at "
                "FROM entries WHERE code = ? AND seq < ?",
                (copy * size, code, size),
            )


def write_long_record(path, megabytes):
    """Of short hands, which cost the most for their size. Returns their number."""
    decks = random_decks(6, 1)
    stuck = [{"seat": seat, "move": "stuck"} for seat in range(6)] * 3
    hand = "".join(json.dumps(line) + "\n" for line in [{"deal": decks}, *stuck])
    hands = int(megabytes * 1e6) // len(hand)
    with path.open("w") as file:
        print(json.dumps({"cheppalle": 1, "players": NAMES, "rules": ENDLESS.to_dict()}), file=file)
        file.writelines([hand] * hands)
    return hands


def capped(megabytes):
    """Options for a new process."""
    limit = (megabytes * 1_000_000,) * 2
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_DATA, limit)}
