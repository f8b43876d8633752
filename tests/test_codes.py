import re
from random import Random

from cheppalle.protocol.codes import new_code, tidy_code


def test_a_new_code_has_nothing_that_reads_as_a_vowel_and_spells_nothing_without_them():
    random = Random(0)
    codes = [new_code(random) for _ in range(50_000)]
    assert not set("".join(codes)) & set("AEIOUY0134")
    assert [code for code in codes if re.search("FCK|KKK|CNT|N66R|NGGR|F6T|XXX|666", code)] == []
    assert all(tidy_code(code) == code for code in codes)
    assert len(set(codes)) > 0.995 * len(codes)


def test_a_code_with_vowels_still_opens_its_table():
    assert tidy_code(" ae3-y4c ") == "AE3Y4C"
