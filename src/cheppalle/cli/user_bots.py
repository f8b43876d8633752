"""Loading a user's own bot."""

import os
import sys

from cheppalle.bots.characters import Character
from cheppalle.bots.roster import UnknownBot, character_named
from cheppalle.cli.output import fail


def checked_character(name: str) -> Character:
    # As `python -m` would, so that a bot can live in the current folder.
    if ":" in name and os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    try:
        return character_named(name)
    except UnknownBot as error:
        fail(error, 2)
