"""Fuzzes one parser: `python -m bench.fuzz frames|bodies|polling|records [SECONDS]`.

It needs `pip install atheris`. An input that finds a fault is left in this folder as `crash-…`.
"""

import json
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["cheppalle"]):
    from tests.support import parsers

ODD_VALUES = [None, True, 0, -1, 5, 2**31, 2**63, 10**30, 10**400, 1.0, 1e308, "", [], {}]
ODD_VALUES += ["\ud800", "\0", "²", "١", "ß" * 30, "10H>w5", "call", "AS>c", [[]], [{}], [0, 1]]


def mutate(data, most, seed):
    """The JSON parser is compiled, so coverage cannot guide bytes into it. Half change a value."""
    random, lines = Random(seed), data.split(b"\n")
    at = random.randrange(len(lines))
    try:
        holder = [json.loads(lines[at])]
    except (ValueError, RecursionError):
        return atheris.Mutate(data, most)
    if random.random() < 0.5:
        return atheris.Mutate(data, most)
    parent, key = holder, 0
    while isinstance(value := parent[key], list | dict) and value and random.random() < 0.85:
        parent, key = (
            value,
            random.choice([*(value if isinstance(value, dict) else range(len(value)))]),
        )
    parent[key] = random.choice(ODD_VALUES)
    lines[at : at + random.randrange(2)] = [json.dumps(holder[0]).encode()]
    return b"\n".join(lines)[:most]


def main(name, seconds="600"):
    parser = getattr(parsers, name)
    with TemporaryDirectory() as corpus:
        for number, seed in enumerate(parsers.SEEDS[parser]):
            Path(corpus, str(number)).write_text(seed, encoding="utf-8")
        options = [corpus, f"-max_total_time={seconds}", "-max_len=4096", "-timeout=5"]
        atheris.Setup([sys.argv[0], *options], parser, custom_mutator=mutate)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
