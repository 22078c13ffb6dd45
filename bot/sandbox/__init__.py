"""A strict stand-in for Telegram on loopback: a Bot API server and a chat page."""
