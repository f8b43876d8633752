"""Table codes, made to be read aloud and typed on a phone."""

import re
from random import Random

# No 0/O, 1/I/L, 2/Z, 5/S, 8/B or U/V to confuse.
ALPHABET = "34679ACDEFGHJKMNPQRTWXY"
LENGTH = 6

# New codes have no vowel, nor a 3 or a 4 to stand for one, so they spell no word in any language.
_FOR_NEW_CODES = "679CDFGHJKMNPQRTWX"
# What still reads as something with its vowels gone, or is a symbol. 6 and 9 pass for G, 7 for T.
_OFFENSIVE = re.compile(
    r"(.)\1\1|F[CKQX]|PH[CKQ]|[CK]NT|D[CKX]|[CK]CK|CKH|N[GJQ]|FG|GFD|TWT|TT|WTF|WHR|PRN|RP|RTRD"
    r"|CHNK|KK|HH|JW|XX|MRD|PT[MNP]|PQP|HDP|FDP|NTM|KRW|CHJ|FRC|GTF|WNK|CM|PD"
)
_AS_LETTERS = str.maketrans("679", "GTG")


def new_code(random: Random) -> str:
    while True:
        code = "".join(random.choices(_FOR_NEW_CODES, k=LENGTH))
        if "69" not in code and not _OFFENSIVE.search(code.translate(_AS_LETTERS)):
            return code


def tidy_code(typed: str) -> str | None:
    """The code that `typed` means, whatever its case, spaces and dashes; None if it is no code."""
    code = "".join(typed.upper().replace("-", " ").split())
    return code if len(code) == LENGTH and set(code) <= set(ALPHABET) else None
