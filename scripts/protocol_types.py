"""Writes the page's message types from the server's. Run it after changing a message."""

import json
from dataclasses import asdict, fields
from pathlib import Path

from msgspec import inspect

from cheppalle.bots.characters import LEVELS
from cheppalle.bots.pace import HIGHEST_LEVEL
from cheppalle.browser import calls
from cheppalle.host.peers import LARGEST_BACKLOG, LARGEST_REQUEST
from cheppalle.protocol import messages, questions, requests, steps
from cheppalle.protocol.answers import HostingState, Listing, Standings, StoredTables, TableInfo
from cheppalle.protocol.review import Review
from cheppalle.review.level import BIAS, SPREAD
from cheppalle.rules.named_deals import FIRST_DEAL
from cheppalle.rules.options import HANDS_WITH_HANDICAPS, MAX_PLAYERS, TEAM_SIZES, Handicap, Rules
from cheppalle.table.people.names import LONGEST_NAME

TARGET = Path(__file__).parents[1] / "web" / "src" / "protocol" / "messages.ts"

_CHARACTERS = json.dumps([(each.name, each.portrait) for each in LEVELS.values()])

_PLAIN = {
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
}


def typescript() -> str:
    declared: dict[str, str] = {}

    def spell(kind: inspect.Type, *, sent_by_server: bool) -> str:
        match kind:
            case inspect.UnionType():
                parts = (spell(each, sent_by_server=sent_by_server) for each in kind.types)
                return " | ".join(dict.fromkeys(parts))
            case inspect.LiteralType():
                return " | ".join(json.dumps(value, ensure_ascii=False) for value in kind.values)
            case inspect.ListType() | inspect.VarTupleType():
                item = spell(kind.item_type, sent_by_server=sent_by_server)
                return f"({item})[]" if "|" in item else f"{item}[]"
            case inspect.StructType() | inspect.DataclassType():
                declare(kind, sent_by_server=sent_by_server)
                return kind.cls.__name__
            case inspect.DictType():
                return "Record<string, unknown>"
        return _PLAIN[type(kind)]

    def declare(kind: inspect.StructType | inspect.DataclassType, *, sent_by_server: bool) -> None:
        lines = [f'  type: "{tag}";\n'] if (tag := getattr(kind, "tag", None)) else []
        for field in kind.fields:
            # The server always sends a field that has a default; one that is UNSET has none.
            has_default = (field.default, field.default_factory) != (inspect.NODEFAULT,) * 2
            mark = "" if field.required or (sent_by_server and has_default) else "?"
            spelt = spell(field.type, sent_by_server=sent_by_server)
            lines.append(f"  {field.encode_name}{mark}: {spelt};\n")
        name = kind.cls.__name__
        declared.setdefault(name, f"export interface {name} {{\n{''.join(lines)}}}\n")

    for answer in (
        TableInfo,
        Standings,
        Listing,
        HostingState,
        StoredTables,
        calls.Outcome,
        Review,
    ):
        spell(inspect.type_info(answer), sent_by_server=True)
    message = spell(inspect.type_info(messages.Message), sent_by_server=True)
    request = spell(inspect.type_info(requests.Request), sent_by_server=False)
    step = spell(inspect.type_info(steps.Step), sent_by_server=True)
    call, event, question = (
        spell(inspect.type_info(each), sent_by_server=False)
        for each in (calls.Call, calls.GameEvent, questions.Question)
    )
    return "\n".join(
        [
            "// Written by scripts/protocol_types.py from the server's types. Do not edit.\n",
            *declared.values(),
            f"export type Message = {message};\n",
            f"export type Request = {request};\n",
            f"export type Step = {step};\n",
            f"export type Call = {call};\n",
            f"export type GameEvent = {event};\n",
            f"export type Question = {question};\n",
            f"export const STANDARD_RULES: Rules = {json.dumps(asdict(Rules()))};",
            f"export const RULE_OPTIONS = {_ranges(Rules)} as const;",
            f"export const HANDICAP_OPTIONS = {_ranges(Handicap)} as const;",
            f"export const TEAM_SIZES = {json.dumps(TEAM_SIZES)} as const;",
            f"export const HANDS_WITH_HANDICAPS = {HANDS_WITH_HANDICAPS};",
            f'export const FIRST_DEAL = "{FIRST_DEAL}";',
            f"export const LEVEL_ERROR = {{ spread: {SPREAD}, bias: {BIAS} }};",
            f"export const LARGEST_REQUEST = {LARGEST_REQUEST};",
            f"export const LARGEST_BACKLOG = {LARGEST_BACKLOG};",
            f"export const MAX_PLAYERS = {MAX_PLAYERS};",
            f"export const LONGEST_NAME = {LONGEST_NAME};",
            f"export const CHARACTERS = {_CHARACTERS} as const;",
            f"export const HIGHEST_LEVEL = {HIGHEST_LEVEL};\n",
        ]
    )


def _ranges(options: type) -> str:
    """Each option that is a number, with its range, or a switch, with null."""
    simple = (each for each in fields(options) if each.default != ())
    return json.dumps({each.name: each.metadata["range"] for each in simple})


if __name__ == "__main__":
    TARGET.write_text(typescript(), encoding="utf-8")
