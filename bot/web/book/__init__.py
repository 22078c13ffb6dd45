"""The score book's page: its requests, its answers, and what turns one into the other."""
