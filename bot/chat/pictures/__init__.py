"""Drawing with Pillow."""
