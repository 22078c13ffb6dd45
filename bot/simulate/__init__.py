"""Plays computer players against each other, and reports how each did."""

__all__: list[str] = []
