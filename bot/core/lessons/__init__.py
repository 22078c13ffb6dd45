"""The lessons of each game: prepared positions with one thing to do."""
