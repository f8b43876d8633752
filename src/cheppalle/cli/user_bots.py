"""Loading a user's own bot, and saying where it went wrong."""

import os
import re
import sys
from collections.abc import Iterator
from traceback import format_exception
from typing import NoReturn, TypeVar

from cheppalle.bots.bot import Character
from cheppalle.bots.roster import UnknownBot, character_named
from cheppalle.cli.output import fail

Item = TypeVar("Item")


def checked_character(name: str) -> Character:
    # As `python -m` would, so that a bot can live in the current folder.
    if ":" in name and os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    try:
        return character_named(name)
    except UnknownBot as error:
        fail(error, 2)


def blaming_the_bot(items: Iterator[Item], expected: type[Exception]) -> Iterator[Item]:
    try:
        yield from items
    except expected as error:
        fail(error)
    except Exception as error:
        blame_the_bot(error)


def blame_the_bot(error: Exception) -> NoReturn:
    # From another process, the frames come only as the text of the cause.
    places = re.findall(r'File "(.+?)", line (\d+), in choose', "".join(format_exception(error)))
    where = " ({}, line {})".format(*places[0]) if places else ""
    fail(f"a bot failed{where}: {type(error).__name__}: {error}")
