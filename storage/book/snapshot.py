"""A read-only connection for long reads. It blocks, so use it on a thread."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from storage.database import Queries
from storage.errors import CannotOpen
from storage.schema import MIGRATIONS, migrate, version_of


async def path_of(queries: Queries) -> Path:
    """The file of the database that `queries` reads."""
    ((file,),) = await queries.all("SELECT file FROM pragma_database_list WHERE name = 'main'")
    return Path(file)


@contextmanager
def snapshot(path: Path, *, upgraded: bool = True) -> Iterator[sqlite3.Connection]:
    """The database as it is at one moment, whatever is written meanwhile.

    One of an older format is never changed. If `upgraded`, a copy is brought up to date and read.
    """
    if not path.is_file():
        raise CannotOpen(path, "there is no such file")
    try:
        address = f"{path.resolve().as_uri()}?mode=ro"
        with closing(sqlite3.connect(address, uri=True, isolation_level=None)) as connection:
            connection.execute("BEGIN")
            version = version_of(connection, path)
            if not version:
                raise CannotOpen(path, "it is empty")
            if version == len(MIGRATIONS) or not upgraded:
                yield connection
                return
            with TemporaryDirectory() as folder:
                copy = Path(folder) / path.name
                with closing(sqlite3.connect(copy)) as target:
                    connection.backup(target)
                migrate(copy)
                with snapshot(copy) as current:
                    yield current
    except sqlite3.Error as error:
        raise CannotOpen(path, str(error)) from None
