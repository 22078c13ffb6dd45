"""`paizhuo doctor`: checks the set-up, and says how to fix what is wrong."""

import asyncio
import sys
from collections.abc import Iterator

import click

from bot.cli.checks.finding import Finding, Verdict
from bot.cli.checks.machine import check_database, check_font, check_settings

_COLOURS = {Verdict.OK: "green", Verdict.FAIL: "red", Verdict.SKIP: "yellow"}


@click.command()
def doctor() -> None:
    """Check this set-up, and say how to mend it.

    Looks at the settings, the database, the font, the connection, the token, a leftover webhook,
    whether the bot may join groups, and the live table's address. It changes nothing, so it is
    safe while the bot runs.
    The exit status is 1 if anything needs mending.
    """
    verdicts = set()
    for subject, verdict, text, fix in _findings():
        verdicts.add(verdict)
        mark = click.style(f"{verdict.value:5}", fg=_COLOURS[verdict])
        click.echo(f"{mark} {subject:11} {text}")
        if fix:
            click.echo(f"{'':17} {fix}")
    sys.exit(1 if Verdict.FAIL in verdicts else 0)


def _findings() -> Iterator[Finding]:
    """Runs every check, the network ones last, since a blocked connection is slow to fail."""
    yield check_settings()
    yield check_database()
    yield check_font()

    from bot.cli.checks.server import check_server
    from bot.cli.checks.web_address import check_address

    yield from asyncio.run(check_server())
    yield from asyncio.run(check_address())
