"""Players' names: shown as typed, and never two alike."""

import re
import unicodedata
from collections.abc import Collection
from itertools import count

from cheppalle.protocol.messages import RequestRefused
from cheppalle.table.log.emblems import BOTS

LONGEST_NAME = 24
BOT_NAMES = tuple(BOTS)

# These reorder the text around them. Other format characters stay: emoji are joined with them.
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Unicode's Default_Ignorable_Code_Point, and the blank Braille cell: all show as nothing.
_INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3"
    "\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# Cyrillic and Greek letters that, small or as capitals, pass for Latin ones.
_LOOK_ALIKES = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ", "abekmhopctyxijsabezhikmnoptyx")


def checked_name(typed: str | None) -> str:
    name = " ".join((typed or "").split())
    if not any(unicodedata.category(each)[0] in "LNPS" for each in _look(name)):
        raise RequestRefused("bad_name", "a name needs at least one character that can be seen")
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


def look_alike(one: str, other: str) -> bool:
    return _look(one) == _look(other)


def bot_name(taken: Collection[str]) -> str:
    return next((name for name in BOT_NAMES if unlike(name, taken) == name), None) or unlike(
        BOT_NAMES[0], taken
    )


def _look(name: str) -> str:
    visible = "".join(c for c in _INVISIBLE.sub("", name) if unicodedata.category(c) != "Cf")
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold())
    return " ".join(folded.translate(_LOOK_ALIKES).split())
