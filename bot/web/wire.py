"""The base classes of all that the server and the page send each other as JSON."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

Id: TypeAlias = Annotated[int, Meta(ge=0, lt=2**53)]
"""A whole number that both JavaScript and SQLite hold exactly."""


class Record(Struct, forbid_unknown_fields=True):
    """A JSON object. Give no field a default, or the page's types would make it optional."""


class Message(Record, tag=True):
    """A `Record` with its class's name under `type`, so that it can be one of several."""
