"""Each parser of outside input, as a function of bytes that raises only if it has found a fault."""

import json
from io import BufferedReader, BytesIO
from typing import get_args

from cheppalle import IllegalMove, InvalidRecord, replay
from cheppalle.host import peers
from cheppalle.protocol.messages import Error, encode_message
from cheppalle.protocol.requests import Pong, Request
from cheppalle.review.steps import steps_of
from cheppalle.rules.record_text import record_lines
from cheppalle.rules.replay import follow_record, match_summary
from cheppalle.server.errors import HttpError
from cheppalle.server.http.api import requested_table
from cheppalle.server.http.context import decoded, json_response
from cheppalle.server.http.operator import HostingChange
from cheppalle.server.http.polling import PollingBody
from tests.support.records import RECORD, text_of
from tests.support.table import Guest, Sim

_RULES = {"teams": [0, 1, 0, 1], "handicaps": [{"bonus": 2, "nerts_size": 3}], "hands": 2}
_FIELDS = {
    "id": 1,
    "move": "flip",
    "name": "Zoë",
    "player": 1,
    "watcher": 0,
    "member": 1,
    "level": 3,
    "emoji": "🍋",
    "knocks": [0],
    "admit": True,
    "devices": "others",
    "card": "AS",
    "emblem": "sun",
    "comfort": "child",
    "rules": _RULES,
}
_REQUESTS = [
    {"type": kind.__struct_config__.tag} | {k: v for k, v in _FIELDS.items() if hasattr(kind, k)}
    for kind in get_args(Request)
]
_LINEUP = {"lineup": [{"name": "A", "was": 1}, {"name": "B", "scores": [3], "handicap": {}}]}


def _play(frames):
    """The host, a stranger and a player each send them, and the log must load afterwards."""
    requests = [each for each in map(peers.decoded, frames) if not isinstance(each, Pong)]
    for error in (each for each in requests if isinstance(each, Error)):
        encode_message(error)
    if requests := [each for each in requests if not isinstance(each, Error)][:6]:
        sim = Sim()
        host, other = sim.join("Ada"), sim.join("Bea")
        for guest in (host, Guest(sim), other):
            for request in requests:
                if not guest.closed:
                    sim.carry_out(sim.table.receive(guest, request, sim.now))
            for each in (host, other):
                if not each.closed:
                    each.send("ready")
            sim.wait(3)
        sim.restart()
        sim.standings()


def frames(data):
    _play(data.split(b"\n"))


def bodies(data):
    for parse in (requested_table, lambda body: decoded(body, HostingChange)):
        try:
            found = parse(data)
        except HttpError as error:
            json_response({"error": str(error)})
        else:
            if parse is requested_table:
                sim = Sim(**found[0].to_dict())
                for name in "ABCD":
                    sim.join(name).send("ready")
                sim.wait(3)
                sim.restart()


def polling(data):
    try:
        body = decoded(data, PollingBody)
    except HttpError as error:
        json_response({"error": str(error)})
    else:
        _play([bytes(each) for each in body.messages])


def lines_in(data):
    return record_lines(BufferedReader(BytesIO(data)))


def records(data):
    """`replay`, the command and the page agree on every file."""
    told = [json.loads(line) for line in b"".join(steps_of(lines_in(data))).splitlines()]
    try:
        whole = replay(lines_in(data)).summary()
    except (InvalidRecord, IllegalMove) as error:
        refusal = str(error)
    else:
        streamed = match_summary(follow_record(lines_in(data), lambda _: None, 0))
        assert json.loads(json.dumps(whole)).items() >= streamed.items()
        ends = [step["scores"] for step in told if step["type"] == "end"]
        assert ends == [hand["scores"] for hand in whole["hands"] if hand["ended"]]
        assert all(step["type"] != "refusal" for step in told)
        return
    assert refusal == f"line {told[-1]['line']}: {told[-1]['reason']}"


SEEDS = {
    frames: [json.dumps(each) for each in _REQUESTS],
    bodies: [
        json.dumps({"rules": _RULES, "deal": "a-1", "deal_from": 2}),
        '{"key": "k", "share": true, "address": "::1"}',
    ],
    polling: [json.dumps({"id": "x", "number": 0, "messages": [each]}) for each in _REQUESTS],
    records: [
        RECORD,
        RECORD + text_of(_LINEUP),
        text_of({"cheppalle": 1, "players": [*"ABCD"], "rules": _RULES}, _LINEUP),
    ],
}
