"""Numbers entries, and cuts long lists short."""

from collections.abc import Sequence

from locales import Say


def tag(number: int) -> str:
    """An entry's number as people see it."""
    return f"#{number}"


def at_most(limit: int, listed: Sequence[str], say: Say) -> list[str]:
    """Cuts a list to `limit` lines. The last one then says how many more there are."""
    if len(listed) <= limit:
        return list(listed)
    return [*listed[: limit - 1], say("book-more", count=len(listed) - limit + 1)]
