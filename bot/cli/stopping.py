"""Runs a server until it is told to stop: by Ctrl-C, by SIGTERM or by Windows's Ctrl-Break."""

import asyncio
import logging
import signal
from collections.abc import Awaitable, Callable

log = logging.getLogger(__name__)

SIGNALS = [getattr(signal, n) for n in ("SIGINT", "SIGTERM", "SIGBREAK") if hasattr(signal, n)]


def until_stopped(serve: Callable[[asyncio.Event], Awaitable[None]]) -> None:
    """Runs `serve` with an event that a stop signal sets.

    A second Ctrl-C ends the process at once, which loses no stored move.
    """
    asyncio.run(_serve_with_signals(serve))


async def _serve_with_signals(serve: Callable[[asyncio.Event], Awaitable[None]]) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()

    def on_signal() -> None:
        if not stop.is_set():
            log.info("Stopping")
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            stop.set()

    for number in SIGNALS:
        try:
            loop.add_signal_handler(number, on_signal)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(on_signal))
    await serve(stop)
