"""`paizhuo backup`: a safe copy of the database."""

from pathlib import Path

import click

from bot.cli.settings import database_path
from storage.backup import CannotBackUp, back_up
from storage.errors import CannotOpen


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
def backup(file: Path) -> None:
    """Make a safe copy of the database, even while the bot runs.

    FILE appears only once it is complete. An earlier backup there is replaced; no other file is.
    """
    source = database_path()
    try:
        back_up(source, file)
    except (CannotOpen, CannotBackUp) as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Copied {source} to {file}.")
