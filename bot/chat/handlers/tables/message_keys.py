"""The keys under which the outbox knows a table's board and panels."""


def message_prefix(table_id: int) -> str:
    """What the outbox's keys for a table's board and panels start with."""
    return f"{table_id}:"


def message_key(table_id: int, viewer: int | None) -> str:
    """The outbox's key for a person's panel, or with None for the board."""
    return f"{message_prefix(table_id)}{viewer or 'board'}"


def panel_owner(key: str) -> int | None:
    """The person whose panel has this key. None for the board."""
    _, _, owner = key.partition(":")
    return int(owner) if owner.isdigit() else None
