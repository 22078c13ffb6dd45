"""Duplicate deals between computer players, and what they show."""

__all__: list[str] = []
