"""Starts the bot, and reports a failure to start in one line."""

import asyncio
import errno

import click

from bot.chat.outbox.messenger import BadToken
from bot.cli.failures import BadSetting, why_not_listening
from bot.cli.logs import redact
from bot.config import Config
from storage.errors import CannotOpen, Damaged, Unavailable


async def serve(config: Config, stop: asyncio.Event) -> None:
    """Runs the bot until `stop` is set."""
    from bot.app import serve as serve_bot  # Late, so a bad setting is answered at once.

    try:
        await serve_bot(config, stop)
    except BadToken as error:
        raise BadSetting(redact(str(error), config.token)) from None
    except (CannotOpen, Damaged) as error:
        raise click.ClickException(redact(str(error), config.token)) from None
    except Unavailable as error:
        cause = f"{error}, so check its disk and run `paizhuo doctor`"
        raise click.ClickException(str(CannotOpen(config.database, cause))) from None
    except OSError as error:
        # An error about a file names it, and one about a port does not.
        if error.filename or error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise
        raise click.ClickException(
            f"Cannot listen on port {config.web_port}: {why_not_listening(error)}."
            " Set PAIZHUO_WEB_PORT to another."
        ) from None
