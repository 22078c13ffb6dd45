"""Each game's buttons, words and typed lines for a hand at a real table."""
