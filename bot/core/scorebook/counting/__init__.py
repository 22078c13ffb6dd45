"""Counts a hand played with real tiles or cards from the few numbers that people enter."""
