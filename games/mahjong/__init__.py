"""Taipao mahjong (台炮麻将): sixteen tiles, six wilds, counted in tai."""
