"""The rules of the games: no I/O, clock, global randomness, Telegram or display text."""

__all__: list[str] = []
