"""Small structures as JSON in a text column."""

from typing import TypeAlias

import msgspec

StoredValues: TypeAlias = dict[str, bool | int | str]


def dump(value: object) -> str:
    """Text, where msgspec gives bytes, so that SQLite's own tools can read it."""
    return msgspec.json.encode(value, enc_hook=dict).decode()
