"""The manual's examples are run, and it names what there is."""

import re
import shlex

import pytest

from bot.cli import settings
from bot.cli.group import COMMANDS
from tests.support.command import ROOT, paizhuo

MANUAL = (ROOT / "docs" / "command-line.md").read_text("utf-8")
EXAMPLES = re.findall(r"^\$ (.*)\n((?:(?!\$ |```).*\n)*)", MANUAL, re.MULTILINE)


def form(output):
    """A simulation's figures move with the players' skill and the machine's speed."""
    return re.sub(r"[-+]?\d[\d.]*", "N", output).split()


@pytest.mark.parametrize(("line", "shown"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example(line, shown):
    match shlex.split(line):
        case ["echo", question, "|", "paizhuo", "referee"]:
            assert paizhuo("referee", stdin=question).stdout == shown
        case ["paizhuo", "simulate", *arguments]:
            assert form(paizhuo("simulate", *arguments).stdout) == form(shown)
        case _:
            pytest.fail(f"Nothing here can run {line}")


def test_every_command_and_setting_is_in_the_manual():
    assert EXAMPLES
    assert [name for name in COMMANDS if f"| `paizhuo {name}" not in MANUAL] == []
    assert [name for name in settings.NAMES if f"| `{name}`" not in MANUAL] == []


def test_what_the_hosting_page_quotes_from_the_log_is_in_the_code():
    table = (ROOT / "docs" / "hosting.md").read_text("utf-8").partition("| the log says |")[2]
    quoted = re.findall(r"^\| `([^`…]+)", table, re.MULTILINE)
    files = [path for package in ("bot", "storage") for path in (ROOT / package).rglob("*.py")]
    source = "".join(path.read_text("utf-8") for path in files)
    assert quoted
    assert [words for words in quoted if words not in source] == []
