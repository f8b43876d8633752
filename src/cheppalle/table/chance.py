"""The randomness that a table is handed."""

from base64 import urlsafe_b64encode
from hashlib import sha256
from random import Random, SystemRandom

from cheppalle.rules.cards import Card, shuffled_deck


class Chance:
    """With no seed, decks and tokens come from the operating system."""

    def __init__(self, seed: int | None = None) -> None:
        self._secret = SystemRandom() if seed is None else Random(seed)
        self.pace = Random(seed)
        """Times the bots. Players can observe it, so nothing secret is drawn from it."""

    def deck(self) -> list[Card]:
        return shuffled_deck(self._secret)

    def shuffled(self, members: list[int]) -> list[int]:
        return self._secret.sample(members, len(members))

    def token(self) -> str:
        return urlsafe_b64encode(self._secret.randbytes(18)).decode()


def hash_token(token: str) -> str:
    """Tokens are long and random, so a fast hash is enough."""
    return sha256(token.encode()).hexdigest()
