"""`paizhuo` alone: the real bot if there is a token, and otherwise the sandbox."""

import click

from bot.cli import settings
from bot.cli.run import run
from bot.cli.sandbox import sandbox

NO_TOKEN = """\
There is no PAIZHUO_TOKEN, so this is the sandbox: the same bot, on this machine only.
To play in Telegram, send /newbot to @BotFather there, put PAIZHUO_TOKEN=<the token it gives you>
in a file named .env in this folder, and run paizhuo again.
"""


def start(context: click.Context) -> None:
    """Invokes `run` if a token is set, and otherwise `sandbox`."""
    if settings.has_token():
        context.invoke(run)
    else:
        click.echo(NO_TOKEN)
        context.invoke(sandbox)
