import json

import pytest
from typer.testing import CliRunner

import cheppalle
from cheppalle.cli.main import app
from tests.support.large import capped, write_long_record
from tests.support.process import run
from tests.support.quick_hands import WINS
from tests.support.records import DEAL, HEADER, MOVES, RECORD, text_of


@pytest.fixture
def replay(tmp_path):
    def invoke(content, *flags):
        path = tmp_path / "match.jsonl"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return CliRunner().invoke(app, ["replay", str(path), *flags], catch_exceptions=False)

    return invoke


def test_the_scores_are_printed_and_names_stay_text(replay):
    result = replay(RECORD)
    assert result.exit_code == 0
    assert all(part in result.stdout for part in ("+1", "-2", "Zoë wins", r"[b]\x1b"))


def test_json_gives_hands_totals_and_the_winner(replay):
    summary = json.loads(replay(RECORD, "--json").stdout)
    (hand,) = summary["hands"]
    assert (summary["totals"], summary["winner"]) == ([1, -2], 0)
    assert (hand["ended"], hand["scores"], hand["position"]["centre"]) == (
        "called",
        [1, -2],
        [["AS"]],
    )
    assert list(hand["position"]["seats"][0]) == [
        "nerts",
        "work",
        "stock",
        "waste",
        "stuck",
        "played",
    ]


def test_a_record_may_stop_mid_hand(replay):
    summary = json.loads(replay(text_of(HEADER, DEAL, *MOVES[:2]), "--json").stdout)
    assert (summary["hands"][0]["ended"], summary["totals"], summary["winner"]) == (
        None,
        [0, 0],
        None,
    )


def test_an_illegal_move_is_exit_1_with_its_line_and_reason(replay):
    result = replay(text_of(HEADER, DEAL, MOVES[0], MOVES[3]))
    assert result.exit_code == 1
    assert "line 4: seat 0 may not play call: a call needs an empty Nerts pile" in result.stderr


@pytest.mark.parametrize(
    "saved",
    [
        RECORD.encode("utf-8-sig"),
        RECORD.encode("utf-16"),
        RECORD.encode("utf-16-le"),
        RECORD.encode("utf-16-be"),
        RECORD.replace("\n", "\r\n"),
        RECORD.replace("\n", "\r"),
        "\n" + RECORD.replace("\n", "\n \n"),
        RECORD.rstrip(),
        RECORD.lower(),
        RECORD.replace('"T', '"10'),
    ],
    ids=range(10),
)
def test_a_record_reads_the_same_however_it_was_saved(replay, saved):
    found, expected = (json.loads(replay(each, "--json").stdout) for each in (saved, RECORD))
    assert (found["hands"], found["totals"]) == (expected["hands"], expected["totals"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "line 1: the file is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "line 1: this is not UTF-8"),
        (b"PK\3\4\0\0\0", "line 1: this is a binary file"),
        ("name,score\n", "line 1: 'name,score' is not a whole line of JSON"),
        (text_of(DEAL), "line 1: a record begins with a header"),
        (text_of({**HEADER, "cheppalle": 2}), "line 1: the record has format version 2"),
        (text_of({**HEADER, "rules": {"jokers": 1}}), "line 1: unknown rule 'jokers'"),
        (text_of(HEADER, {"deal": [WINS, ["KS", *WINS[1:]]]}), "line 2: a deck has KS twice"),
        (text_of(HEADER, {"deal": [WINS]}), "line 2: 2 players need as many decks"),
        (text_of(HEADER, MOVES[0]), "line 2: a move comes before the first deal"),
        (text_of(HEADER, DEAL, {"seat": 2, "move": "flip"}), "line 3: there is no seat 2"),
        (text_of(HEADER, DEAL, {"seat": 0, "move": "hop"}), "line 3: 'hop' is not a move"),
        (RECORD[:-9], "line 6:"),
        (RECORD + RECORD, "line 7: a second header"),
        (text_of(HEADER) + "[" * 100_000, "line 2:"),
        ("x" * 1_100_000, "line 1: a line has at most"),
    ],
    ids=range(16),
)
def test_what_is_not_a_record_is_exit_2_and_one_line(replay, content, cause):
    result = replay(content)
    assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (2, "", 1)
    assert cause in result.stderr


def test_a_missing_file_and_a_folder_are_exit_2(tmp_path):
    for path in (tmp_path / "nothing", tmp_path):
        result = CliRunner().invoke(app, ["replay", str(path)], catch_exceptions=False)
        assert (result.exit_code, "cannot read" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("place", "cause"),
    [
        ({"scores": [1, 2]}, "one number for each hand"),
        ({"handicap": {"luck": 1}}, "unknown handicap"),
    ],
)
def test_a_lineup_that_brings_back_impossible_points_or_terms_names_its_line(replay, place, cause):
    lineup = {"lineup": [{"name": "Zoë", "was": 0}, {"name": "Ugo", **place}]}
    result = replay(RECORD + text_of(lineup))
    assert (result.exit_code, "line 7" in result.stderr, cause in result.stderr) == (2, True, True)


@pytest.mark.parametrize("version", [1.0, "1", "1.0"])
def test_the_version_may_be_written_another_way(replay, version):
    assert replay(text_of({**HEADER, "cheppalle": version}, DEAL, *MOVES)).exit_code == 0


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("\n".join(json.dumps(line, indent=2) for line in (HEADER, DEAL)), "pretty-printed"),
        (json.dumps(HEADER).replace(", ", ",\n"), "pretty-printed"),
        (json.dumps([HEADER, DEAL]), "a JSON array"),
        (json.dumps([HEADER, DEAL], indent=2), "a JSON array"),
        ("Friday's match\n" + RECORD, "with no title"),
        (text_of({**HEADER, "cheppalle": True}), "format version true"),
        (text_of({**HEADER, "players": []}), "of a lobby"),
        (text_of({**HEADER, "players": ["Ada"]}), "one player"),
    ],
    ids=range(8),
)
def test_a_record_in_another_shape_is_called_what_it_is(replay, content, cause):
    result = replay(content)
    assert (result.exit_code, "line 1" in result.stderr, cause in result.stderr) == (2, True, True)


def test_a_long_record_replays_under_a_cap_on_memory(tmp_path):
    hands = write_long_record(tmp_path / "long", 16)
    # Blank lines are quick to read, and these would not fit if lines were kept.
    with (tmp_path / "long").open("a") as file:
        file.writelines([" " * 500_000 + "\n"] * 200)
    summary = json.loads(run("replay", tmp_path / "long", "--json", **capped(100)).stdout)
    assert (len(summary["hands"]), summary["totals"]) == (hands, [-26 * hands] * 6)
    sheet = run("replay", tmp_path / "long", **capped(100)).stdout
    assert all(part in sheet for part in (" more)", f" {hands} ", str(-26 * hands)))


def test_the_command_prints_what_the_function_returns_also_after_a_late_lineup(replay):
    endless = {**HEADER, "rules": {**HEADER["rules"], "hands": 99}}
    back = {"lineup": [{"name": "Ugo", "scores": [1, 2, 3, 4]}, {"name": "Zoë", "was": 0}]}
    record = text_of(endless, *[DEAL, *MOVES] * 4, back, DEAL, *MOVES, DEAL)
    expected = cheppalle.replay(record.splitlines()).summary()
    assert replay(record, "--json").stdout == json.dumps(expected) + "\n"
    assert expected["totals"] == [11, 2]


def test_the_sheet_says_who_played_a_seats_earlier_hands(replay):
    header = {**HEADER, "players": ["Ada", "Moka"], "rules": {"nerts_size": 1}}
    change = {"lineup": [{"name": "Ugo", "was": 1}, {"name": "Ada", "was": 0}]}
    sheet = replay(text_of(header, DEAL, *MOVES, change, DEAL, *MOVES)).stdout
    assert [line for line in sheet.splitlines() if "seat" in line] == [
        "Ugo's seat was Moka's up to hand 1."
    ]
