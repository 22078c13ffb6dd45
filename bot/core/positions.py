"""A position to try: one decision of one seat, away from any table, deadline or score."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from games.protocol import AnyGame, Decision, Seat


@dataclass(frozen=True, slots=True)
class Position:
    """A deal as it stands, seen from one seat. A front end shows only its `view`."""

    game: AnyGame
    state: Any
    seat: Seat

    @property
    def view(self) -> Any:
        return self.game.view(self.state, self.seat)

    @property
    def is_over(self) -> bool:
        return self.game.window(self.state) is None

    def with_move(self, seat: Seat, action: Any) -> "Position":
        """The position after any seat's move. Raises `Illegal` with the rules' reason."""
        return replace(self, state=self.game.act(self.state, seat, action))

    def after(self, action: Any) -> "Position":
        """The position after the seat's own move. Raises `Illegal` with the rules' reason.

        Whoever else must answer the same secret decision makes the safe move, so that it is
        settled.
        """
        position = self.with_move(self.seat, action)
        for other in self.others_asked():
            safe = self.game.safe_move(self.game.view(position.state, other))
            position = position.with_move(other, safe)
        return position

    def others_asked(self) -> Iterator[Seat]:
        """The other seats that have yet to answer a secret decision."""
        window = self.game.window(self.state)
        if window and window.decision is Decision.SEALED:
            yield from (seat for seat in window.seats if seat != self.seat)
