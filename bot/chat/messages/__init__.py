"""The types of what comes in from a chat and what goes out to it."""
