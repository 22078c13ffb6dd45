"""`paizhuo export`: the score book, one row for each line of the ledger."""

import errno
import sys

import click

from bot.chat.handlers.book.spreadsheet import WRITERS, rows_of
from bot.cli.settings import database_path
from storage.book import journal
from storage.book.snapshot import snapshot
from storage.errors import CannotOpen


@click.command()
@click.option(
    "--chat",
    type=click.IntRange(-(2**63), 2**63 - 1),
    metavar="ID",
    help="One chat, by its id at Telegram, such as -1001234567890. The default is every chat.",
)
@click.option(
    "--format",
    "form",
    type=click.Choice(list(WRITERS), case_sensitive=False),
    default="csv",
    show_default=True,
)
def export(chat: int | None, form: str) -> None:
    """Write the score book as CSV or JSON, to standard output.

    There is one row for each line of the ledger. It is safe while the bot runs.
    """
    try:
        with snapshot(database_path()) as connection:
            holders = journal.holders(connection, chat)
            if chat is not None and not holders:
                raise click.ClickException(
                    f"No chat has the id {chat}. Without --chat, the column `chat` lists them."
                )
            rows = (row for holder in holders for row in rows_of(connection, holder))
            sys.stdout.buffer.writelines(WRITERS[form](rows))
            sys.stdout.buffer.flush()
    except CannotOpen as error:
        raise click.ClickException(str(error)) from None
    except OSError as error:
        if error.errno == errno.EPIPE:
            raise
        raise click.ClickException(f"Cannot write the export: {error.strerror}.") from None
