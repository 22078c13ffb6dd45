"""A read-only connection for long reads. It blocks, so use it on a thread."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from storage.database import Queries
from storage.errors import CannotOpen
from storage.schema import version_of


async def path_of(queries: Queries) -> Path:
    """The file of the database that `queries` reads."""
    ((file,),) = await queries.all("SELECT file FROM pragma_database_list WHERE name = 'main'")
    return Path(file)


@contextmanager
def snapshot(path: Path) -> Iterator[sqlite3.Connection]:
    """The database as it is at one moment, whatever is written meanwhile. Never migrates it."""
    if not path.is_file():
        raise CannotOpen(path, "there is no such file")
    try:
        address = f"{path.resolve().as_uri()}?mode=ro"
        with closing(sqlite3.connect(address, uri=True, isolation_level=None)) as connection:
            connection.execute("BEGIN")
            if not version_of(connection, path):
                raise CannotOpen(path, "it is empty")
            yield connection
    except sqlite3.Error as error:
        raise CannotOpen(path, str(error)) from None
