"""Decides what is sent when, inside Telegram's limits."""
