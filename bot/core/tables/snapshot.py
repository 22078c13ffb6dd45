"""A table as one viewer may know it. Front ends draw snapshots, and never see a whole table."""

from dataclasses import dataclass, fields
from typing import Any

from bot.core.errors import Refusal
from bot.core.tables import deal_log, timeouts
from bot.core.tables.table import PublicTable, Table, Turn
from games.protocol import Result, Seat, Values

_PUBLIC_FIELDS = tuple(field.name for field in fields(PublicTable))


@dataclass(frozen=True, slots=True)
class VisibleDeal:
    """A deal as one viewer may know it."""

    id: int
    players: tuple[int, ...]
    """People's ids by seat, whoever has the seats now."""
    rules: Values
    turn_seconds: int
    """The time for a turn that was set when it was dealt. 0 is no limit."""
    deck_hash: str
    seat: Seat | None
    """The viewer's seat in this deal, whether or not they still have it."""
    view: Any
    """The game's view for the viewer's seat in this deal, or else the public one."""
    result: Result | None


@dataclass(frozen=True, kw_only=True)
class Snapshot(PublicTable):
    """All that one viewer may know of a table.

    It has no count or time of moves, and does not say who else is waited for. Either would tell
    who can make a secret claim.
    """

    deal: VisibleDeal | None
    """The deal in play, or the one just scored."""
    seat: Seat | None
    """The viewer's seat. None for an onlooker."""
    turn: Turn | None
    """The decision that the deal needs from the viewer's seat, even if play is paused."""
    seconds: int
    """How long the viewer has for that decision. 0 if there is none, or no limit."""
    timed: bool
    """Whether the hand in play has deadlines."""
    slow: bool
    """Whether its turns are long enough for players to nudge each other."""

    @property
    def in_hand(self) -> bool:
        return self.deal is not None and self.deal.result is None

    @property
    def asked(self) -> Turn | None:
        """The decision that the table is waiting for the viewer to make in person."""
        return self.turn if self.running and self.seat in self.active else None

    def differs_only_in_play(self, other: "Snapshot") -> bool:
        """Whether both are of one hand in play, with nothing but moves between them."""
        same = (*_PUBLIC_FIELDS, "seat", "timed", "slow", "in_hand")
        return self.in_hand and all(getattr(self, name) == getattr(other, name) for name in same)

    def check_in_play(self, deal: int) -> None:
        """Refuses unless that deal is running, and the viewer is playing in it in person."""
        if deal != self.deal_id or not self.in_hand:
            raise Refusal("tap-old-hand")
        if self.seat not in self.active:
            raise Refusal("tap-autopilot")
        if self.paused:
            raise Refusal("tap-paused")

    def check_asked(self, deal: int, window: int) -> None:
        """Refuses unless the table is waiting for the viewer to make that decision."""
        self.check_in_play(deal)
        if self.turn is None or self.turn.window != window:
            raise Refusal("tap-late")


def snapshot_of(table: Table, viewer: int | None) -> Snapshot:
    """The table as the person with this id may know it, or as the public may."""
    seat = None if viewer is None else table.seat_of(viewer)
    turn = None if seat is None else table.turns.get(seat)
    seconds = timeouts.seconds_to_decide(table)
    return Snapshot(
        **{name: getattr(table, name) for name in _PUBLIC_FIELDS},
        deal=_visible_deal(table, viewer),
        seat=seat,
        turn=turn,
        seconds=seconds if turn else 0,
        timed=seconds > 0,
        slow=timeouts.is_slow(table),
    )


def _visible_deal(table: Table, viewer: int | None) -> VisibleDeal | None:
    if table.deal is None:
        return None
    stored = table.deal.stored
    seat = stored.players.index(viewer) if viewer in stored.players else None
    return VisibleDeal(
        id=stored.id,
        players=stored.players,
        rules=deal_log.rules_of(table.engine, stored),
        turn_seconds=stored.seconds,
        deck_hash=deal_log.deck_hash(stored),
        seat=seat,
        view=table.view(seat),
        result=table.deal.result,
    )
