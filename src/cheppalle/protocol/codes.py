"""Table codes, made to be read aloud and typed on a phone."""

from random import Random

# No 0/O, 1/I/L, 2/Z, 5/S, 8/B or U/V to confuse.
ALPHABET = "34679ACDEFGHJKMNPQRTWXY"
LENGTH = 6


def new_code(random: Random) -> str:
    return "".join(random.choices(ALPHABET, k=LENGTH))


def tidy_code(typed: str) -> str | None:
    """The code that `typed` means, whatever its case, spaces and dashes; None if it is no code."""
    code = "".join(typed.upper().replace("-", " ").split())
    return code if len(code) == LENGTH and set(code) <= set(ALPHABET) else None
