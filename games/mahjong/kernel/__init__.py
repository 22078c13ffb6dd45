"""The compiled playouts of the `expert` player. Importing any module here imports Numba."""
