"""Calls Telegram's Bot API, and reads its updates."""
