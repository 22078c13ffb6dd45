"""Compiled playouts for `expert`: the rules of trick play again, on bits instead of strings."""
