"""The database's failures that are not bugs."""

from pathlib import Path

_RESTORE = "restore a backup, as docs/hosting.md explains under Restore"

DAMAGED = f"it is damaged, so {_RESTORE}"
"""The cause to give `CannotOpen` for a damaged database."""


class CannotOpen(Exception):
    """The database cannot be used at all. Its text is one line for the host."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"Cannot open the database {path}: {cause}.")


class Unavailable(Exception):
    """The disk is full or locked. Nothing was changed, and a later attempt may succeed."""


class Damaged(Unavailable):
    """A page of the database is damaged, and nothing was changed. Its text is for the host."""

    def __init__(self) -> None:
        super().__init__(f"The database is damaged, so stop the bot and {_RESTORE}.")
