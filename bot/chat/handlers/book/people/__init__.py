"""Who is in the book: guests, and the names that people go by."""
