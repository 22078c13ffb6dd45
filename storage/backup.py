"""Makes a consistent copy of the database, even while the bot is writing to it."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from storage.access import SIDE_FILES
from storage.book.snapshot import snapshot
from storage.schema import APPLICATION_ID, DURABLE, is_sound


class CannotBackUp(Exception):
    """No copy was made, and nothing was changed. Its text is one line for the host."""

    def __init__(self, target: Path, cause: str) -> None:
        super().__init__(f"Cannot back up to {target}: {cause}.")


def back_up(source: Path, target: Path) -> None:
    """Copies the database to one file, which appears only once it is complete and checked."""
    with snapshot(source, upgraded=False) as connection:
        try:
            _check_target(source.resolve(), target)
            _write(connection, target.resolve())
        except OSError as error:
            raise CannotBackUp(target, error.strerror or str(error)) from None
        except sqlite3.Error as error:
            raise CannotBackUp(target, str(error)) from None


def _check_target(source: Path, target: Path) -> None:
    """Refuses a target that is anything but a new file, an empty one or an earlier backup."""
    resolved = target.resolve()
    in_use = [source, *(Path(f"{source}{suffix}") for suffix in SIDE_FILES)]
    if resolved in in_use or (resolved.exists() and resolved.samefile(source)):
        raise CannotBackUp(target, "that is the database itself")
    if not resolved.exists():
        return
    if not resolved.is_file():
        raise CannotBackUp(target, "it is not a plain file, so name one such as backup.db")
    with resolved.open("rb") as file:
        header = file.read(72)
    if header and header[68:] != APPLICATION_ID.to_bytes(4, "big"):
        raise CannotBackUp(target, "that file exists and is not an earlier backup")
    # SQLite would apply that write-ahead log to the new file, and corrupt it.
    if Path(f"{resolved}-wal").exists():
        raise CannotBackUp(target, "that database is in use, or was not closed")


def _write(connection: sqlite3.Connection, target: Path) -> None:
    """Writes the copy to a temporary file, checks it, and renames it to `target`."""
    handle, name = tempfile.mkstemp(".part", f".{target.name}.", target.parent)
    os.close(handle)
    partial = Path(name)
    try:
        with closing(sqlite3.connect(partial, isolation_level=None)) as copy:
            copy.executescript(DURABLE)
            connection.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            if not is_sound(copy):
                raise CannotBackUp(target, "the database is damaged")
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        partial.replace(target)
    finally:
        for suffix in ("", *SIDE_FILES):
            Path(f"{partial}{suffix}").unlink(missing_ok=True)
