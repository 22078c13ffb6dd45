"""`paizhuo export`: the score book, one row for each line of the ledger."""

import errno
import sys

import click

from bot.chat.handlers.book.entries.spreadsheet import sheet_of
from bot.cli.settings import database_path
from bot.core.scorebook.export_files import WRITERS
from storage.book.export import chats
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
            found = chats(connection, chat)
            if chat is not None and not found:
                raise click.ClickException(
                    f"No chat has the id {chat}. Without --chat, the column `chat` lists them."
                )
            sheets = (sheet_of(connection, each) for each in found)
            sys.stdout.buffer.writelines(WRITERS[form](sheets))
            sys.stdout.buffer.flush()
    except CannotOpen as error:
        raise click.ClickException(str(error)) from None
    except OSError as error:
        if error.errno == errno.EPIPE:
            raise
        raise click.ClickException(f"Cannot write the export: {error.strerror}.") from None
