"""The score book in the chat: reads commands and taps for `bot.core.scorebook`, and words it."""
