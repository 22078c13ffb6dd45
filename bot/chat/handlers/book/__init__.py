"""The score book: sessions, real tables, settling up, statistics and export."""
