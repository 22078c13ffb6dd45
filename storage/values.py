"""Encodes small structures as JSON for a text column."""

from typing import TypeAlias

import msgspec

StoredValues: TypeAlias = dict[str, bool | int | str]


def dump(value: object) -> str:
    """Encodes a value as JSON. It is text and not bytes, so that SQLite's functions can read it."""
    return msgspec.json.encode(value, enc_hook=dict).decode()
