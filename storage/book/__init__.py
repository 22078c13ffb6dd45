"""The score book's tables: an append-only ledger, its running sums, sessions and settings."""
