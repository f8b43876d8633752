import json

import pytest
from typer.testing import CliRunner

from cheppalle.cli.main import app
from tests.support.decks import stacked
from tests.support.records import record_of_hand

DECKS = [stacked(nerts="KD", work="9S TD 5C 7C"), stacked()]
RECORD = record_of_hand(DECKS, [(600 * n, 0, "flip") for n in range(1, 11)])


@pytest.fixture
def review(tmp_path):
    def invoke(text, flags):
        (path := tmp_path / "match.jsonl").write_text(text)
        return CliRunner().invoke(
            app, ["review", str(path), *flags.split()], catch_exceptions=False
        )

    return invoke


def test_the_findings_in_words_and_as_json(review):
    words = review(RECORD, "--hand 1 --seat 0").stdout
    assert "KD could be played: 9S>w1, KD>w0; it never went." in words
    assert "the expert averages" in words
    (miss,) = json.loads(review(RECORD, "--hand 1 --seat 0 --json").stdout)["missed"]
    assert miss.items() >= {"ms": 0, "card": "KD", "moves": ["9S>w1", "KD>w0"]}.items()


@pytest.mark.parametrize(
    ("text", "flags", "status", "cause"),
    [
        (RECORD, "--hand 2 --seat 0", 2, "no hand 2"),
        (RECORD, "--hand 1 --seat 2", 2, "no seat 2"),
        (RECORD.replace('"flip"}', '"call"}'), "--hand 1 --seat 0", 1, "line 3"),
        ("", "--hand 1 --seat 0", 2, "empty"),
    ],
    ids=["hand", "seat", "illegal", "empty"],
)
def test_a_refusal_names_its_cause(review, text, flags, status, cause):
    result = review(text, flags)
    assert (result.exit_code, cause in result.stderr) == (status, True)
