"""Players' names: shown as typed, and never two alike."""

import re
import unicodedata
from collections.abc import Collection
from itertools import count
from unicodedata import bidirectional, category, normalize

from cheppalle.bots.characters import LEVELS
from cheppalle.protocol.messages import RequestRefused

LONGEST_NAME = 24

# These reorder the text around them. Other format characters stay: emoji are joined with them.
_REORDERING = "LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"
# In Unicode's names of the letters, marks and symbols that show as nothing, or only as an accent.
_UNSEEN = re.compile("FILLER|PATTERN BLANK|VARIATION SELECTOR|VOWEL INHERENT|COMBINING")
# Cyrillic and Greek letters that, small or as capitals, pass for Latin ones.
_LOOK_ALIKES = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ", "abekmhopctyxijsabezhikmnoptyx")


def checked_name(typed: str | None) -> str:
    name = " ".join((typed or "").split())
    if not any(_is_seen(each, "LNPS") for each in name):
        raise RequestRefused("bad_name", "a name needs at least one character that can be seen")
    if len(name) > LONGEST_NAME:
        raise RequestRefused(
            "bad_name", f"a name has at most {LONGEST_NAME} characters, not {len(name)}"
        )
    if any(category(each) == "Cc" or bidirectional(each) in _REORDERING for each in name):
        raise RequestRefused("bad_name", "a name cannot hold control characters")
    return name


def unlike(name: str, taken: Collection[str]) -> str:
    """`name`, numbered if it would be mistaken for one that is taken."""
    looks = {_look(each) for each in taken}
    numbered = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(each for each in numbered if _look(each) not in looks)


def look_alike(one: str, other: str) -> bool:
    return _look(one) == _look(other)


def bot_name(level: int, taken: Collection[str]) -> str:
    """Several of one level are a family."""
    family = [LEVELS[level].name + each for each in ("", " Jr", " III", " IV", " V")]
    return next((name for name in family if unlike(name, taken) == name), unlike(family[0], taken))


def _look(name: str) -> str:
    """Without case, accents, spaces or punctuation, which nobody notices in a list of names."""
    folded = normalize("NFKD", normalize("NFKD", name).casefold()).translate(_LOOK_ALIKES)
    return "".join(each for each in folded if _is_seen(each, "LMNS"))


def _is_seen(character: str, classes: str) -> bool:
    return category(character)[0] in classes and not _UNSEEN.search(unicodedata.name(character, ""))
