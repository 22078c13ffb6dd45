"""Puts mahjong into words, for the chat and the Mini App alike."""
