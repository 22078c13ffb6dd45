"""Tells the outbox what a table's board and panels should show, and how soon."""

from collections.abc import Callable, Iterable
from functools import partial

from bot.chat.handlers.tables.board import board
from bot.chat.handlers.tables.buttons import board_key, panel_key
from bot.chat.handlers.tables.panel import PanelState, last_panel, panel
from bot.chat.handlers.tables.table import Table, Turn
from bot.chat.messages.content import ChatAddress
from bot.chat.outbox.budget import NEVER, Urgency
from bot.chat.routing.request import Services
from games.protocol import Seat
from storage.people import Person

LOOKED_AWAY = 30.0
"""After this long without a tap, news comes as a fresh panel, since an edit does not notify."""


class Presenter:
    def __init__(self, services: Services, table: Table, shown: Callable[[Turn], object]) -> None:
        """`shown` is called when a panel that asks for a decision has gone out."""
        self._services = services
        self._table = table
        self._shown = shown
        self._pads: dict[Seat, PanelState] = {}
        self._tapped: dict[int, float] = {}
        self._keys = {board_key(table)}
        self._maybe_buried: set[int] = set()
        """Those below whose panel a crash may have left a copy. Their next news goes below it."""

    @property
    def holds_drafts(self) -> bool:
        return any(pad.draft.picked for pad in self._pads.values())

    def pad(self, seat: Seat) -> PanelState:
        return self._pads.get(seat) or PanelState()

    def write(self, seat: Seat, pad: PanelState) -> None:
        self._pads[seat] = pad
        self.show_panel(seat, Urgency.REPLY)

    def notice(self, person: Person) -> None:
        """They are looking at their panel."""
        self._keys.add(panel_key(self._table, person.id))
        self._tapped[person.id] = self._services.clock.steady()

    def release(self) -> bool:
        """False while something has yet to go out."""
        return self._services.outbox.release(self._keys)

    def redraw(self, with_panels: Iterable[Person], *, notify: bool) -> None:
        """After a restart, when it is not known what the messages show."""
        table = self._table
        self.show_board(Urgency.REPLY if table.closed else Urgency.REFRESH)
        self._maybe_buried = {chair.person for chair in table.users.values()}
        for person in with_panels:
            if table.closed or table.seat_of(person.id) is None:
                self._take_leave(person)
        for seat in () if table.closed else table.users:
            if seat in table.turns:
                self.show_panel(seat, Urgency.TURN, fresh=notify and seat in table.active)
            else:
                self.show_panel(seat, Urgency.REFRESH)

    def follow(self, table: Table, actor: int | None) -> None:
        """Shows a change that has been stored. `actor` is the person who made it."""
        before, self._table = self._table, table
        self._turn_pads(before)
        staying = set() if table.closed else {chair.person for chair in table.users.values()}
        for seat, chair in before.users.items():
            if chair.person not in staying:
                self._take_leave(before.person_at(seat))
        new_stage = (before.deal_id, before.in_hand) != (table.deal_id, table.in_hand)
        # In a hand only the rare change that stops or starts play is worth an early edit.
        prompt = new_stage or not table.deal_id or before.running != table.running or table.closed
        self.show_board(Urgency.REPLY if prompt else Urgency.REFRESH)
        for seat in () if table.closed else table.users:
            self._follow_seat(before, seat, new_stage, actor)

    def show_board(self, urgency: Urgency, *, fresh: bool = False) -> None:
        table = self._table
        if not table.chat.private:
            draw = None if table.closed else partial(board, table, self._services)
            key = board_key(table)
            self._services.outbox.show(key, table.place, draw, urgency, fresh=fresh)

    def show_panel(self, seat: Seat, urgency: Urgency, *, fresh: bool = False) -> None:
        table, person = self._table, self._table.person_at(seat)
        if table.users[seat].blocked or person.telegram_id is None:
            return
        key = panel_key(table, person.id)
        self._keys.add(key)
        if fresh:
            self._maybe_buried.discard(person.id)
        turn = table.turns.get(seat)
        self._services.outbox.show(
            key,
            ChatAddress(person.telegram_id),
            partial(panel, table, seat, self.pad(seat)),
            urgency,
            fresh=fresh,
            done=partial(self._shown, turn) if turn else None,
        )

    def _follow_seat(self, before: Table, seat: Seat, new_stage: bool, actor: int | None) -> None:
        table = self._table
        person_id, here = table.users[seat].person, seat in table.active
        asked = here and seat in table.turns
        was_asked = seat in before.active and seat in before.turns
        newly_asked = asked and not (was_asked and before.turns[seat] == table.turns[seat])
        news = newly_asked or new_stage or (seat in before.active and not here and table.in_hand)
        if news:
            since_tap = self._services.clock.steady() - self._tapped.get(person_id, NEVER)
            fresh = since_tap > LOOKED_AWAY or person_id in self._maybe_buried
            self.show_panel(seat, Urgency.TURN, fresh=fresh)
        elif person_id == actor or was_asked != asked or before.running != table.running:
            self.show_panel(seat, Urgency.REPLY)
        else:
            self.show_panel(seat, Urgency.REFRESH)

    def _turn_pads(self, before: Table) -> None:
        """A draft ends with its owner's move; a hint or a question, with its window."""
        table = self._table
        if before.deal_id != table.deal_id or not (before.window and table.window):
            self._pads.clear()
            return
        moved_on = before.window.id != table.window.id
        for seat, pad in list(self._pads.items()):
            if seat in before.window.seats and (moved_on or seat not in table.window.seats):
                del self._pads[seat]
            elif moved_on:
                self._pads[seat] = pad.for_next_window()

    def _take_leave(self, person: Person) -> None:
        assert person.telegram_id
        content = last_panel(self._table, person)
        key = panel_key(self._table, person.id)
        self._keys.add(key)
        draw = (lambda: content) if content else None
        self._services.outbox.show(
            key, ChatAddress(person.telegram_id), draw, Urgency.REPLY, last=True
        )
