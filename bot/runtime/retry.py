"""Repeats a database write until the disk takes it."""

from collections.abc import Awaitable, Callable

from bot.runtime.clock import Clock
from bot.runtime.jobs import Jobs
from storage.errors import Unavailable

RETRY_SECONDS = 1.0


async def retry_write(write: Callable[[], Awaitable[object]], clock: Clock, jobs: Jobs) -> None:
    """Runs `write`. While the disk is full or locked, runs it again later in the background.

    It returns after the first attempt, so a refusing disk holds up nothing else.
    """
    try:
        await write()
    except Unavailable:
        clock.after(RETRY_SECONDS, lambda: jobs.start(retry_write(write, clock, jobs)))
