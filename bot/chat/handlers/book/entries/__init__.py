"""Changing the book as a whole: undoing, ending a session, the stake, and the export."""
