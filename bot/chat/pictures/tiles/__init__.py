"""Mahjong tiles: their faces, their sprites, and rows of them."""
