"""Reads what people type to the book: names, numbers and amounts, in any script or width."""
