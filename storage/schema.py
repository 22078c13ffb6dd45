"""Brings a database up to date with the numbered scripts in `migrations/`."""

import sqlite3
from contextlib import closing
from pathlib import Path

from storage.errors import DAMAGED, CannotOpen

MIGRATIONS = tuple(sorted((Path(__file__).parent / "migrations").glob("[0-9]*")))
"""Each is a file of SQL, or a folder of such files by subject."""

APPLICATION_ID = 0x50_5A_48_4F
"""Marks the file as ours, so that another program's database is never written to."""

DURABLE = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON"
"""Makes a commit wait for the disk. On macOS, a plain fsync does not empty the drive's cache."""


def version_of(connection: sqlite3.Connection, path: Path) -> int:
    """How many migrations the database has had. Refuses one that this version cannot use."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    ours = connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if not ours and (version or connection.execute("SELECT 1 FROM sqlite_schema").fetchone()):
        raise CannotOpen(path, "it is not a Paizhuo database")
    if version > len(MIGRATIONS):
        raise CannotOpen(path, "it was written by a newer Paizhuo, so upgrade this one")
    return version


def is_sound(connection: sqlite3.Connection) -> bool:
    """Reads every page of a database, and returns whether none is damaged."""
    return bool(connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))


def script_of(migration: Path) -> str:
    """All the SQL of one migration."""
    parts = sorted(migration.glob("*.sql")) if migration.is_dir() else [migration]
    return "\n".join(part.read_text("utf-8") for part in parts)


def migrate(path: Path) -> None:
    """Refuses a damaged database, and applies the missing migrations to a sound one.

    Each is one transaction, so a crash leaves none half done.
    """
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        version = version_of(connection, path)
        if not is_sound(connection):
            raise CannotOpen(path, DAMAGED)
        connection.executescript(f"{DURABLE}; PRAGMA journal_mode = WAL")
        for number, migration in enumerate(MIGRATIONS[version:], version + 1):
            connection.executescript(
                f"BEGIN IMMEDIATE; {script_of(migration)};"
                f" PRAGMA application_id = {APPLICATION_ID};"
                f" PRAGMA user_version = {number}; COMMIT"
            )
