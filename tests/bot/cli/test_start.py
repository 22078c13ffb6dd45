"""What each command loads, and that none of it is peculiar to Unix."""

import sys
from importlib.metadata import version

import pytest

from bot.cli import main
from bot.cli.group import COMMANDS
from tests.support.command import apart, paizhuo

HEAVY = {"PIL", "aiohttp", "aiosqlite", "httpx", "telegram"}

LOADED = """
import sys
from bot.cli import main
for arguments in sys.argv[1:]:
    try:
        main(arguments.split())
    except SystemExit:
        pass
print(*{name.partition(".")[0] for name in sys.modules}, file=sys.stderr)
"""


def loaded(*command_lines, stdin=b""):
    process = apart(sys.executable, "-c", LOADED, *command_lines, stdin=stdin)
    assert process.returncode == 0, process.stderr
    return set(process.stderr.decode().split())


def test_help_and_version_load_nothing_of_the_bot():
    assert loaded("--help", "--version") & {*HEAVY, "asyncio", "games", "locales"} == set()


def test_the_referee_loads_the_rules_and_texts_only():
    # A wrong name is answered with the right ones, so every game and the ledger are loaded.
    packages = loaded("referee", stdin=b'{"ask": "?"}')
    assert {"games", "locales"} <= packages
    assert packages & HEAVY == set()


def test_the_version():
    assert paizhuo("--version").stdout == f"paizhuo {version('paizhuo')}\n"


@pytest.mark.parametrize("name", COMMANDS)
def test_each_listed_command_has_its_help(name):
    assert f"  {name} " in paizhuo("--help").stdout
    assert paizhuo(name.upper(), "-h").stdout.startswith("Usage: paizhuo ")
    assert main.get_command(None, name).name == name


def test_a_misspelt_command():
    result = paizhuo("sandbx")
    assert "Did you mean 'sandbox'?" in result.stderr
    assert result.exit_code == 2
