from random import Random

import pytest

from cheppalle.rules.named_deals import FIRST_DEAL
from scripts.first_deal import beginners, begins_with_an_ace, figures_of


@pytest.mark.parametrize("kind", beginners(Random()))
def test_a_beginner_has_an_ace_plays_often_and_calls_first(kind):
    random = Random(3)
    found = figures_of(FIRST_DEAL, beginners(random)[kind], 60, random)
    assert begins_with_an_ace(FIRST_DEAL)
    assert (found.calls_first >= 0.8, found.card_share >= 0.5) == (True, True)
    assert 90 <= found.seconds <= 130
