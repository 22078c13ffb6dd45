"""A copy of the database that is whole even if the bot is writing."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from storage.book.snapshot import snapshot
from storage.schema import APPLICATION_ID

_COMPANIONS = ("-wal", "-shm", "-journal", ".lock")
"""What SQLite and the bot keep beside a database that is in use."""


class CannotBackUp(Exception):
    """No copy was made, and nothing was changed. Its text is one line for the host."""

    def __init__(self, target: Path, cause: str) -> None:
        super().__init__(f"Cannot back up to {target}: {cause}.")


def back_up(source: Path, target: Path) -> None:
    """Writes one self-contained file, which appears only once it is complete and checked."""
    with snapshot(source) as connection:
        try:
            _check_target(source.resolve(), target)
            _write(connection, target.resolve())
        except OSError as error:
            raise CannotBackUp(target, error.strerror or str(error)) from None
        except sqlite3.Error as error:
            raise CannotBackUp(target, str(error)) from None


def _check_target(source: Path, target: Path) -> None:
    place = target.resolve()
    ours = [source, *(Path(f"{source}{ending}") for ending in _COMPANIONS)]
    if place in ours or (place.exists() and place.samefile(source)):
        raise CannotBackUp(target, "that is the database itself")
    if not place.exists():
        return
    if not place.is_file():
        raise CannotBackUp(target, "it is not a plain file, so name one such as backup.db")
    with place.open("rb") as file:
        header = file.read(72)
    if header and header[68:] != APPLICATION_ID.to_bytes(4, "big"):
        raise CannotBackUp(target, "that file exists and is not an earlier backup")
    # SQLite would lay that log over the new file, and so ruin it.
    if Path(f"{place}-wal").exists():
        raise CannotBackUp(target, "that database is in use, or was not closed")


def _write(connection: sqlite3.Connection, target: Path) -> None:
    handle, name = tempfile.mkstemp(".part", f".{target.name}.", target.parent)
    os.close(handle)
    partial = Path(name)
    try:
        with closing(sqlite3.connect(partial, isolation_level=None)) as copy:
            connection.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise CannotBackUp(target, "the database is damaged")
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        partial.replace(target)
    finally:
        for ending in ("", *_COMPANIONS):
            Path(f"{partial}{ending}").unlink(missing_ok=True)
