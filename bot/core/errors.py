"""How a service or a handler says no."""

from games.protocol import Illegal


class Refusal(Illegal):
    """A request that is refused with nothing changed. `key` names the text that says why."""
