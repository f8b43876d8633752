import doctest
import re
from pathlib import Path
from typing import get_args

import pytest

from cheppalle.protocol.messages import Message
from cheppalle.protocol.requests import Request
from scripts import option_tables

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"


def test_the_python_examples_run():
    result = doctest.testfile(str(DOCS / "python.md"), module_relative=False)
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.parametrize("kind", [*get_args(Request), *get_args(Message)])
def test_every_message_is_documented(kind):
    assert f"| `{kind.__struct_config__.tag}` |" in (DOCS / "protocol.md").read_text()


def test_no_link_is_broken():
    for page in [ROOT / "README.md", *DOCS.glob("*.md")]:
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"


def test_the_tables_of_options_are_their_definitions():
    assert option_tables.TARGET.read_text() == option_tables.up_to_date(), "run make format"


def test_every_file_that_the_architecture_names_exists():
    named = re.findall(r"`((?:src|web|tests)/[\w./-]*)`", (DOCS / "architecture.md").read_text())
    assert (len(named) > 20, [path for path in named if not (ROOT / path).exists()]) == (True, [])
