"""Players' names: shown as typed, and never two alike."""

import unicodedata
from collections.abc import Collection
from itertools import count

from cheppalle.protocol.messages import RequestRefused

LONGEST_NAME = 24
BOT_NAMES = ("Moka", "Pesto", "Ragù", "Babà", "Gnocco", "Cannolo")

# These reorder the text around them. Other format characters stay: emoji are joined with them.
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def checked_name(typed: str | None) -> str:
    name = " ".join((typed or "").split())
    if not any(unicodedata.category(each)[0] in "LNPS" for each in name):
        raise RequestRefused("bad_name", "join needs a name, or a token")
    if len(name) > LONGEST_NAME:
        raise RequestRefused(
            "bad_name", f"a name has at most {LONGEST_NAME} characters, not {len(name)}"
        )
    if any(unicodedata.category(each) == "Cc" or each in _DIRECTION_OVERRIDES for each in name):
        raise RequestRefused("bad_name", "a name cannot hold control characters")
    return name


def unlike(name: str, taken: Collection[str]) -> str:
    """`name`, numbered if it would be mistaken for one that is taken."""
    looks = {_look(each) for each in taken}
    numbered = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(each for each in numbered if _look(each) not in looks)


def bot_name(taken: Collection[str]) -> str:
    return next((name for name in BOT_NAMES if unlike(name, taken) == name), None) or unlike(
        BOT_NAMES[0], taken
    )


def _look(name: str) -> str:
    visible = (each for each in name if unicodedata.category(each) != "Cf")
    return unicodedata.normalize("NFKC", "".join(visible)).casefold()
