"""Runs `paizhuo`, in this process or in one of its own."""

import asyncio
import io
import os
import re
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

from click.testing import CliRunner

from bot.cli import main

ROOT = Path(__file__).parents[2]
PAIZHUO = (sys.executable, "-m", "bot.cli")
PATIENCE = 120


def paizhuo(*arguments, stdin=None, **environment):
    """Click's `Result`. An exception that would have been a traceback fails the test."""
    data = stdin.encode() if isinstance(stdin, str) else stdin or b""
    pipe = io.BufferedReader(io.BytesIO(data))  # Buffered, as a real standard input is.
    return CliRunner().invoke(main, arguments, input=pipe, env=environment, catch_exceptions=False)


def apart(*command, stdin=b"", **environment):
    """Runs a command to its end in another process."""
    return subprocess.run(
        command, input=stdin, capture_output=True, env=_with(environment), timeout=PATIENCE
    )


@asynccontextmanager
async def running(*command, **environment):
    """Another process, with its output piped. It is killed if it outlives the block."""
    pipe = subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        *command, stdin=pipe, stdout=pipe, stderr=pipe, env=_with(environment)
    )
    try:
        async with asyncio.timeout(PATIENCE):
            yield process
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()


async def address_of(sandbox):
    """What a sandbox's process prints up to its address, and the address."""
    printed = ""
    while not (address := re.search(r"http://127\.0\.0\.1:\d+", printed)):
        line = await sandbox.stdout.readline()
        assert line, await sandbox.stderr.read()
        printed += line.decode()
    return printed, address[0]


def _with(environment):
    return {**os.environ, **environment}
