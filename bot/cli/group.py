"""Finds the subcommands, and imports only the one that is run."""

import io
import sys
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
"""Each command's line in `--help`. The command `x` is the function `x` in `bot/cli/x.py`."""


class LazyGroup(click.Group):
    """A click group that lists its commands without importing them."""

    def main(self, *args: Any, **options: Any) -> Any:
        # A console that cannot show a Chinese name or path must not end the program.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        return super().main(*args, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        return cast("click.Command", getattr(import_module(f"bot.cli.{cmd_name}"), cmd_name))

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        try:
            return super().resolve_command(ctx, args)
        except click.NoSuchCommand as error:
            # click suggests only commands that are loaded, so it is given all the names.
            raise click.NoSuchCommand(error.command_name, possibilities=COMMANDS, ctx=ctx) from None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))
