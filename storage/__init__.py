"""What is kept in SQLite. Each module holds the queries of one subject."""

__all__: list[str] = []
