"""Words the score book: its people, amounts, entries and periods."""
