"""The score book: hands, sessions, corrections and settling up, as numbers."""
