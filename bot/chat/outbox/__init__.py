"""Queues outgoing messages, and sends them within Telegram's rate limits."""
