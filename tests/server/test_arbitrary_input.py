"""Arbitrary frames, bodies and files, while a hand goes on at the next seat."""

import json
from dataclasses import fields
from typing import get_args

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from cheppalle import Rules
from cheppalle.cli.main import app
from cheppalle.protocol.requests import Request
from tests.support import parsers
from tests.support.records import RECORD

KINDS = [kind.__struct_config__.tag for kind in get_args(Request)]
FIELDS = sorted({name for kind in get_args(Request) for name in kind.__struct_fields__})

values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=30),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=6,
)
likely = st.integers(0, 3) | st.sampled_from(["flip", "call", "AS>c", "7H>w9", "🍋"]) | values
# Pausing and leaving are a player's right, and do interrupt the hand.
kinds = st.sampled_from([kind for kind in KINDS if kind not in ("pause", "leave")])
messages = st.builds(
    lambda kind, chosen: json.dumps({**chosen, "type": kind}),
    kinds,
    st.dictionaries(st.sampled_from(FIELDS), likely, max_size=4),
)
noise = st.binary(max_size=200) | values.map(json.dumps) | st.text(max_size=200)
options = st.dictionaries(
    st.sampled_from([option.name for option in fields(Rules)]) | st.text(max_size=5),
    likely,
    max_size=3,
)
reuses_fixtures = settings(max_examples=120, suppress_health_check=list(HealthCheck))


async def test_no_frame_disturbs_the_next_seat(server, caplog):
    batches = []

    @given(st.lists(messages | noise, min_size=8, max_size=15))
    @example(['{"type": "join", "x": ' + "[" * 3000, '{"type": "join", "name": "\\ud800"}'])
    @settings(reuses_fixtures, max_examples=60)
    def collect(frames):
        batches.append(frames)

    # First, since it holds up the loop for long enough to pause a hand.
    collect()
    code = await server.create()
    ada, bea = await server.start(code)
    for frames in batches:
        clients = await server.join(code, token=bea.welcome["token"]), await server.connect(code)
        for client in clients:
            for frame in frames:
                socket = client.socket
                await (socket.send_str if isinstance(frame, str) else socket.send_bytes)(frame)
            await client.socket.close()
        assert (await ada.move("flip"))["type"] == "moved"
    assert (ada.received("error"), caplog.records) == ([], [])


async def test_any_body_makes_a_table_or_gets_an_error(server, caplog):
    ada, _ = await server.start(await server.create())
    bodies = []

    @given(options.map(lambda rules: json.dumps({"rules": rules})) | noise)
    @example('{"rules": {"flip": ' + "[" * 900 + "]" * 900 + "}}")
    @example('{"rules": {"flip": ' + "9" * 3000 + "}}")
    @example("[" * 4000)
    @reuses_fixtures
    def collect(body):
        bodies.append(body)

    collect()
    for body in bodies:
        response = await server.http.post(f"{server.url}/api/tables", data=body)
        assert (response.status, list(await response.json())) in ((201, ["code"]), (400, ["error"]))
    assert ((await ada.move("flip"))["type"], caplog.records) == ("moved", [])


lines = st.dictionaries(
    st.sampled_from(["cheppalle", "players", "rules", "deal", "seat", "move", "ms", "lineup"]),
    likely,
).map(json.dumps)


@given(st.integers(0, len(RECORD)), st.integers(0, 40), noise | lines.map("\n{}\n".format))
@settings(reuses_fixtures, max_examples=300)
def test_a_damaged_record_replays_or_names_its_line(tmp_path, at, length, insert):
    data, path = RECORD.encode(), tmp_path / "record"
    insert = insert.encode() if isinstance(insert, str) else insert
    at = data.rfind(b"\n", 0, at) + 1 if insert.startswith(b"\n{") else at
    path.write_bytes(data[:at] + insert + data[at + length * (length % 2) :])
    result = CliRunner().invoke(app, ["replay", str(path)], catch_exceptions=False)
    errors = result.stderr.splitlines()
    assert (result.exit_code, len(errors)) in ((0, 0), (1, 1), (2, 1))
    assert all(": line " in error for error in errors)


@pytest.mark.parametrize("parser", parsers.SEEDS, ids=lambda parser: parser.__name__)
def test_the_fuzzers_seeds_pass_whole_and_cut_short(parser):
    assert parsers.SEEDS[parser]
    for seed in map(str.encode, parsers.SEEDS[parser]):
        for data in (seed, seed[: len(seed) // 2], seed.replace(b"1", b"1e999")):
            parser(data)
