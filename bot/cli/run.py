"""`paizhuo run`: the real bot."""

from functools import partial

import click

from bot.cli import logs, proxy, settings
from bot.cli.serving import serve
from bot.cli.stopping import until_stopped


@click.command()
def run() -> None:
    """Serve Telegram, until Ctrl-C or SIGTERM.

    Needs PAIZHUO_TOKEN, in the environment or in a .env file in the current folder. Every table
    goes on from where it was when the bot last stopped.
    """
    config = settings.config()
    proxy.adopt()
    logs.start(settings.log_level(), config.token)
    until_stopped(partial(serve, config))
