"""`paizhuo sandbox`: the same bot, against a Bot API server and chat page of our own."""

import asyncio
import logging
import socket
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

import click

from bot.cli import logs, proxy, settings
from bot.cli.failures import why_not_listening
from bot.cli.serving import serve
from bot.cli.stopping import until_stopped
from bot.config import Config

if TYPE_CHECKING:
    from bot.sandbox.server import Sandbox

DEFAULT_PORT = 8080
ANY_PORT = 0


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"The port on this machine; 0 is any free one.  [default: {DEFAULT_PORT} if it is free]",
)
def sandbox(port: int | None) -> None:
    """Play in a chat page on this machine, with no account.

    Prints the page's address, and serves until Ctrl-C. Nothing leaves this machine, and the
    sandbox's database is apart from the real one.
    """
    from bot.sandbox.demo import demo_sandbox
    from bot.sandbox.limits import TELEGRAM

    server = demo_sandbox(TELEGRAM if settings.pacing() else None)
    proxy.bypass()
    logs.start(settings.log_level(), server.token)
    # The Mini App's address works only from the chat page, so a newcomer is shown that one alone.
    logging.getLogger("bot.web.frontend").setLevel(max(settings.log_level(), logging.WARNING))
    until_stopped(partial(_serve_sandbox, server, port))


async def _serve_sandbox(server: "Sandbox", port: int | None, stop: asyncio.Event) -> None:
    database = settings.sandbox_database_path()
    await _listen(server, port)
    web_port = _free_port()
    web_url = f"http://127.0.0.1:{web_port}"
    server.apps.main_url = f"{web_url}/"
    config = Config(
        token=server.token,
        database=database,
        api_url=server.url,
        pacing=settings.pacing(),
        web_url=web_url,
        web_port=web_port,
    )
    _print_address_when_ready(server)
    try:
        await serve(config, stop)
    finally:
        await server.stop()


async def _listen(server: "Sandbox", port: int | None) -> None:
    """Starts the server on `port`. With none given, tries the default and then any free port."""
    if port is None:
        with suppress(OSError):
            return await server.start(DEFAULT_PORT)
    try:
        return await server.start(port or ANY_PORT)
    except OSError as error:
        cause = why_not_listening(error)
        raise click.ClickException(
            f"Cannot listen on port {port or ANY_PORT}: {cause}. Choose another with --port."
        ) from None


def _free_port() -> int:
    """A loopback port that nothing listens on now."""
    with socket.create_server(("127.0.0.1", ANY_PORT)) as listener:
        return int(listener.getsockname()[1])


def _print_address_when_ready(server: "Sandbox") -> None:
    """Prints the page's address at the bot's first call, so never for a bot that cannot start."""

    def announce(_: object) -> None:
        server.observers = [each for each in server.observers if each is not announce]
        click.echo(f"The sandbox is at {server.url}")
        click.echo("Open that address in a browser. Ctrl-C stops it.")

    server.observers.append(announce)
