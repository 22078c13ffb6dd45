"""Re-exports `games.text.clean`."""

from games.text import clean

__all__ = ["clean"]
