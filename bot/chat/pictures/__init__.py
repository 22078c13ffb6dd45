"""Draws tiles, cards and charts with Pillow."""
