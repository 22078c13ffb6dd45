"""Finds the files of a database that this user may not write to."""

import os
from pathlib import Path

SIDE_FILES = ("-wal", "-shm", "-journal", ".lock")
"""The suffixes of the files that SQLite and the bot keep beside a database in use."""


def read_only_parts(path: Path) -> list[Path]:
    """Those of a database's file, its side files and its folder that exist and cannot be written.

    SQLite opens a read-only database without complaint, and gives its side files the same
    permissions, so that they stay read-only when the database no longer is.
    """
    file = path.resolve()
    parts = (file, *(Path(f"{file}{suffix}") for suffix in SIDE_FILES), file.parent)
    return [part for part in parts if part.exists() and not os.access(part, os.W_OK)]
