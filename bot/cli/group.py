"""Finds the subcommands, and imports only the one that is run."""

import io
import sys
from difflib import get_close_matches
from importlib import import_module
from typing import Any, cast

import click

COMMANDS = {
    "run": "Serve Telegram.",
    "sandbox": "Play in a chat page on this machine, with no account.",
    "doctor": "Check this set-up, and say how to mend it.",
    "backup": "Make a safe copy of the database, even while the bot runs.",
    "export": "Write the score book as CSV or JSON.",
    "referee": "Answer questions about the rules, as JSON Lines.",
    "simulate": "Let computer players play many deals.",
}
"""Each is the command of that name in the module of that name, with its line for `--help`."""


class LazyGroup(click.Group):
    """Lists its commands without loading them."""

    def main(self, *args: Any, **options: Any) -> Any:
        # A console that cannot show a Chinese name or path must not end the program.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        return super().main(*args, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        name = cmd_name.lower()
        if name in COMMANDS:
            return cast("click.Command", getattr(import_module(f"bot.cli.{name}"), name))
        for near in get_close_matches(name, COMMANDS, n=1):
            if not ctx.resilient_parsing:
                ctx.fail(f"No such command {cmd_name!r}. Did you mean {near!r}?")
        return None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))
