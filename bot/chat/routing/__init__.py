"""Finds the chat, the person and the handler for each incoming event."""
