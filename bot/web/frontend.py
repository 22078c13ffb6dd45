"""Puts the Mini App's server together."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial

from aiohttp import web
from yarl import URL

from bot.web import probe
from bot.web.audience import Audience
from bot.web.handlers.routes import answer
from bot.web.lookup_limit import limited_lookup
from bot.web.page_files import PageFiles
from bot.web.services import Services
from bot.web.sockets import CLOSE_SECONDS, Sockets

log = logging.getLogger(__name__)

HOST = "127.0.0.1"
"""A proxy on the same machine adds HTTPS and the public address."""

OPEN_FILES = 8192
"""Each socket is an open file, and many systems allow only 256 or 1,024 unless asked for more."""


@asynccontextmanager
async def serving(services: Services) -> AsyncIterator[None]:
    """Serves the page and its sockets for as long as it lasts. Raises `OSError` for its port."""
    services = replace(services, actor_in=limited_lookup(services))
    config = services.config
    _allow_many_sockets()
    address = URL(config.web_url or "")
    files = PageFiles(address)
    audience = Audience(services)
    services.tables.subscribe(audience)
    sockets = Sockets(services, audience, partial(answer, audience), files.version)
    answer_probe = probe.handler(config.token)
    app = web.Application()
    # Some proxies pass on the path that the public address begins with, and some take it off.
    for prefix in dict.fromkeys((address.path.rstrip("/"), "")):
        app.router.add_get(f"{prefix}/socket", sockets.serve)
        app.router.add_get(f"{prefix}/probe", answer_probe)
        app.router.add_get(f"{prefix}/texts.json", files.texts)
        app.router.add_get(f"{prefix}/{{name:.*}}", files.file)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=CLOSE_SECONDS)
    await runner.setup()
    try:
        await web.TCPSite(runner, HOST, config.web_port, backlog=1024).start()
        log.info("Serving the Mini App on port %d, as %s", config.web_port, config.web_url)
        yield
    finally:
        sockets.close()
        await runner.cleanup()


def _allow_many_sockets() -> None:
    with suppress(ImportError, ValueError):  # Windows has no such limit, and a system may refuse.
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, OPEN_FILES), hard))
