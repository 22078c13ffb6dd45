"""What a game's view is worded with."""

from dataclasses import dataclass

from locales import Say


@dataclass(frozen=True, slots=True)
class RenderContext:
    """How to word and label a view for its reader."""

    say: Say
    names: tuple[str, ...]
    """By seat: short plain text, all different."""
    hints: bool = False
    """Whether the coach may speak up unasked, as with "ready on 3s or 6s"."""
