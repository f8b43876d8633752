import re

from tests.support.typescript import WEB

# A browser's or a shell's own.
NOT_OURS = {"Add to Home Screen", "Aggiungi alla schermata Home", "cheppalle key"}


def test_a_text_that_quotes_a_button_quotes_one_that_there_is():
    source = "".join(path.read_text() for path in WEB.glob("src/**/words.ts"))
    quoted = {each for each in re.findall("[“«](.+?)[”»]", source) if "${" not in each}
    assert len(quoted) > 10
    assert {each for each in quoted - NOT_OURS if f': "{each}"' not in source} == set()
