"""Turns a game's view into text, pictures and buttons. Each game has a folder."""
