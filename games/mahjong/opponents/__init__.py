"""Guesses what each opponent holds, waits for and would win, from what lies on the table."""
