"""The database's failures that are not bugs."""

from pathlib import Path


class CannotOpen(Exception):
    """The database cannot be used at all. Its text is one line for the host."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"Cannot open the database {path}: {cause}.")


class Unavailable(Exception):
    """The disk is full or locked. Nothing was changed, and a later attempt may succeed."""
