"""Keeps the bot's data in SQLite. Each module holds the queries of one subject."""

__all__: list[str] = []
