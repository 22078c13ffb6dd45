"""Who is in the book, and who sits at its real tables."""
