"""Tells the outbox what one table's panels should show, and how soon."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.chat.handlers.tables.board_presenter import BoardPresenter
from bot.chat.handlers.tables.message_keys import message_key
from bot.chat.handlers.tables.panel import PanelState, last_panel, panel
from bot.chat.messages.content import ChatAddress
from bot.chat.outbox.budget import NEVER, Urgency
from bot.chat.routing.request import Services
from bot.core.tables.events import Reminder, SnapshotChanged
from bot.core.tables.snapshot import Snapshot
from bot.core.tables.table import Turn
from bot.wording.tables import reminder_text
from locales import voice
from storage.people import Person

LOOKED_AWAY = 30.0
"""Seconds without a tap, after which news comes as a new panel, since an edit does not notify."""

DOUBLE_TAP = 0.8
"""Seconds after a player has acted in which another tap is taken for a double tap."""

OWN_TAP = 5.0
"""Seconds for which a tap in the DM keeps its panel up to date, although the app is open too."""

DRAFT_SECONDS = 3600.0
"""How long selected cards keep an idle table in memory. They are stored nowhere else."""


class Presenter:
    """Keeps one table's panels up to date, and holds its players' drafts and its `board`."""

    def __init__(
        self, services: Services, table_id: int, delivered: Callable[[Turn], object]
    ) -> None:
        """`delivered` is called when a panel that asks for a decision has gone out."""
        self.board = BoardPresenter(services, self._is_in_app)
        self._services = services
        self._table_id = table_id
        self._delivered = delivered
        self._states: dict[int, PanelState] = {}
        self._tapped_at: dict[int, float] = {}
        self._acted_at: dict[int, float] = {}
        self._used_at = services.clock.steady()
        self._keys = {message_key(table_id, None)}
        self._withheld: dict[int, SnapshotChanged] = {}
        """By viewer: all that has changed while they were watching in the app, as one change."""

    def state_of(self, person: Person) -> PanelState:
        return self._states.get(person.id) or PanelState()

    def set_state(self, table: Snapshot, person: Person, state: PanelState) -> None:
        """Changes a player's draft, hint or confirmation, and shows it."""
        self._states[person.id] = state
        self.show_panel(table, Urgency.REPLY)

    def note_tap(self, person: Person) -> None:
        """Notes that a player is looking at their panel."""
        self._keys.add(message_key(self._table_id, person.id))
        self._tapped_at[person.id] = self._used_at = self._services.clock.steady()
        self._show_withheld(person.id)

    def note_watching(self, person_id: int, watching: bool) -> None:
        """Catches up with a player who has left the app, and stops for one who has entered it."""
        if watching:
            self._tapped_at.pop(person_id, None)
        else:
            self._show_withheld(person_id)
            self.board.catch_up()

    def note_new_buttons(self, person: Person) -> None:
        """Notes a tap that puts other buttons under the player's finger."""
        self._acted_at[person.id] = self._services.clock.steady()

    def is_double_tap(self, person: Person) -> bool:
        """Whether a tap follows their last action too soon for the new buttons to be read."""
        return self._services.clock.steady() - self._acted_at.get(person.id, NEVER) < DOUBLE_TAP

    def release(self) -> bool:
        """Frees the table's messages from memory. False while a message or a draft is pending."""
        recent = self._services.clock.steady() - self._used_at < DRAFT_SECONDS
        drafting = recent and any(each.draft.picked for each in self._states.values())
        if drafting or self._withheld or self.board.is_behind:
            return False
        return self._services.outbox.release(self._keys)

    def show(self, update: SnapshotChanged) -> None:
        """Shows a viewer's new snapshot on the board or on their panel, now or later."""
        before, after, viewer = update.before, update.after, update.viewer
        self._used_at = self._services.clock.steady()
        if viewer is None:
            self.board.update(update, new_phase=_new_phase(update))
            return
        # A draft outlasts the moves of others, and ends with its owner's decision.
        if _new_phase(update) or before.turn not in (None, after.turn):
            self._states.pop(viewer, None)
        if self._is_in_app(viewer):
            self._withhold(update, viewer)
            return
        if update.by_viewer:
            self._acted_at[viewer] = self._used_at
        self._update_panel(update, viewer)

    def _is_in_app(self, person_id: int) -> bool:
        since_tap = self._services.clock.steady() - self._tapped_at.get(person_id, NEVER)
        return since_tap > OWN_TAP and self._services.tables.is_watching(self._table_id, person_id)

    def _withhold(self, update: SnapshotChanged, viewer: int) -> None:
        first = self._withheld.get(viewer, update)
        self._withheld[viewer] = replace(update, before=first.before, by_viewer=False)

    def _show_withheld(self, viewer: int) -> None:
        if update := self._withheld.pop(viewer, None):
            self._update_panel(update, viewer)

    def _update_panel(self, update: SnapshotChanged, viewer: int) -> None:
        before, after = update.before, update.after
        if after.closed or after.seat is None:
            self._show_last_panel(before, after, before.people.get(viewer) or after.people[viewer])
        elif _is_news(update):
            since_tap = self._services.clock.steady() - self._tapped_at.get(viewer, NEVER)
            self.show_panel(after, Urgency.TURN, fresh=since_tap > LOOKED_AWAY)
        elif before.asked and not after.asked and before.running == after.running:
            self.show_panel(after, Urgency.AFTER_MOVE)
        elif update.by_viewer or before.asked != after.asked or before.running != after.running:
            self.show_panel(after, Urgency.REPLY)
        else:
            self.show_panel(after, Urgency.REFRESH)

    def remind(self, reminder: Reminder) -> None:
        """Sends a player their panel as a new message, so that it notifies, and says why."""
        table = reminder.table
        assert table.seat is not None
        person = table.person_at(table.seat)
        if self._is_in_app(person.id):
            return
        why = reminder_text(reminder, voice(person.language))
        self._states[person.id] = replace(self.state_of(person), reminder=why)
        self.show_panel(table, Urgency.TURN, fresh=True)

    def redraw_panel(self, table: Snapshot, person: Person, *, notify: bool) -> None:
        """Shows a panel again after a restart, when it is not known what it shows."""
        if self._is_in_app(person.id):
            update = SnapshotChanged(person.id, replace(table, turn=None), table, False)
            self._withhold(update, person.id)
            return
        if table.closed or table.seat is None:
            self._show_last_panel(table, table, person)
            return
        urgency = Urgency.TURN if table.turn and table.running else Urgency.REFRESH
        self.show_panel(table, urgency, fresh=notify and table.asked is not None)

    def show_panel(self, table: Snapshot, urgency: Urgency, *, fresh: bool = False) -> None:
        """Shows a seated player's snapshot in their DM."""
        assert table.seat is not None
        person = table.person_at(table.seat)
        if table.users[table.seat].blocked or person.telegram_id is None:
            return
        key = message_key(table.id, person.id)
        self._keys.add(key)
        self._services.outbox.show(
            key,
            ChatAddress(person.telegram_id),
            partial(panel, table, self.state_of(person), self._services.messenger),
            urgency,
            fresh=fresh,
            keep_last=table.asked is not None,
            done=partial(self._delivered, table.turn) if table.turn and table.running else None,
        )

    def _show_last_panel(self, before: Snapshot, table: Snapshot, person: Person) -> None:
        if person.telegram_id is None:
            return
        content, key = last_panel(before, table, person), message_key(table.id, person.id)
        self._keys.add(key)
        draw = (lambda: content) if content else None
        address = ChatAddress(person.telegram_id)
        self._services.outbox.show(key, address, draw, Urgency.REPLY, last=True)


def _new_phase(update: SnapshotChanged) -> bool:
    """Whether a hand has begun or ended."""
    before, after = update.before, update.after
    return (before.deal_id, before.in_hand) != (after.deal_id, after.in_hand)


def _is_news(update: SnapshotChanged) -> bool:
    """Whether the viewer should look: it is their turn, a new phase, or autopilot took over."""
    before, after = update.before, update.after
    to_autopilot = after.in_hand and before.seat in before.active and after.seat not in after.active
    return after.asked not in (None, before.asked) or _new_phase(update) or to_autopilot
