"""Takes each update to its handler, with who sent it and where."""
