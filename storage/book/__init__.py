"""The score book's tables: an append-only ledger, its sums, and what surrounds it."""
