"""Tells the outbox what one table's board in the group should show, and how soon."""

from collections.abc import Callable
from functools import partial

from bot.chat.handlers.tables.board import board
from bot.chat.handlers.tables.message_keys import message_key
from bot.chat.handlers.tables.wording import voice_of
from bot.chat.messages.content import ChatAddress
from bot.chat.outbox.budget import NEVER, Urgency
from bot.chat.routing.request import Services
from bot.core.tables.events import SnapshotChanged
from bot.core.tables.snapshot import Snapshot
from bot.runtime.clock import Timer

SLOW_BOARD = 120.0
"""Seconds between two redrawings of the board while every player is in the app."""

NOTE_SECONDS = 30.0
"""How long redrawing the board keeps a note on it."""


class BoardPresenter:
    """Keeps one table's board up to date, and redraws it seldom while all play in the app."""

    def __init__(self, services: Services, is_in_app: Callable[[int], bool]) -> None:
        """`is_in_app` says whether the person with an id is following the table in the app."""
        self._services = services
        self._is_in_app = is_in_app
        self._note, self._noted_at = "", NEVER
        self._is_slow = False
        self._unshown: Snapshot | None = None
        self._timer: Timer | None = None

    @property
    def is_behind(self) -> bool:
        """Whether a change is waiting for the next slow redrawing."""
        return self._unshown is not None

    def update(self, update: SnapshotChanged, *, new_phase: bool) -> None:
        """Shows a new public snapshot, now or later. `new_phase` is a hand's start or end."""
        before, after = update.before, update.after
        # In a hand, only the rare change that stops or starts play is worth an early edit.
        if new_phase or before.running != after.running or not after.deal_id or after.closed:
            self.show(after, Urgency.REPLY)
        elif self._is_slow and self._all_in_app(after) and before.waiting == after.waiting:
            self._unshown = after
            self._timer = self._timer or self._services.clock.after(SLOW_BOARD, self.catch_up)
        else:
            self.show(after, Urgency.REFRESH)

    def catch_up(self) -> None:
        """Shows what has been kept back, if anything."""
        if self._unshown:
            self.show(self._unshown, Urgency.REFRESH)

    def add_note(self, note: str) -> None:
        """Puts a line on the board for its next redrawings."""
        self._note, self._noted_at = note, self._services.clock.steady()

    def show(self, table: Snapshot, urgency: Urgency, *, fresh: bool = False) -> None:
        """Shows the public snapshot in the group. `fresh` sends a new message for the old one."""
        if self._timer:
            self._timer.cancel()
        self._unshown = self._timer = None
        self._is_slow = bool(table.deal_id) and self._all_in_app(table)
        if not table.chat.private:
            recent = self._services.clock.steady() - self._noted_at < NOTE_SECONDS
            slow = voice_of(table)("table-board-slow") if self._is_slow else None
            note = self._note if recent else slow
            draw = None if table.closed else partial(board, table, self._services.messenger, note)
            address = ChatAddress(table.chat.telegram_id, table.topic)
            key = message_key(table.id, None)
            self._services.outbox.show(key, address, draw, urgency, fresh=fresh)

    def _all_in_app(self, table: Snapshot) -> bool:
        """Whether the table has players, and none of them is following it in the chat."""
        players = [table.person_at(seat) for seat in table.active]
        return bool(players) and all(
            self._is_in_app(each.id) for each in players if each.telegram_id is not None
        )
