"""A game's view as text, pictures and buttons: one folder a game."""
