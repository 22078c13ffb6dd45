"""The command line. `main` is the `paizhuo` command."""

import click

from bot.cli.group import LazyGroup

__all__: list[str] = []


@click.group(
    "paizhuo",
    cls=LazyGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "token_normalize_func": str.lower},
)
@click.version_option(package_name="paizhuo", message="paizhuo %(version)s")
@click.pass_context
def main(context: click.Context) -> None:
    """Taipao mahjong and Shengji in Telegram, with a score book.

    With no command, serves Telegram if PAIZHUO_TOKEN is set, and otherwise starts the sandbox.
    Settings come from the environment or from a .env file in the current folder.
    """
    if context.invoked_subcommand is None:
        from bot.cli.welcome import start

        start(context)
