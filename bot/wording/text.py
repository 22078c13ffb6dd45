"""Joins lines, and writes gains and losses."""

from markupsafe import Markup


def lines(*parts: str | None) -> Markup:
    """Joins lines, escaping any that is not `Markup`. None is left out; "" is an empty line."""
    return Markup("\n").join(part for part in parts if part is not None)


def signed(number: int) -> str:
    """Formats a gain or a loss, with a plus or a true minus sign."""
    return f"{number:+,}".replace("-", "−") if number else "0"


def gain(number: int) -> str:
    """Formats a score that follows a name. Zero has a sign too, or "Bot 2 0" would run together."""
    return signed(number) if number else "±0"
