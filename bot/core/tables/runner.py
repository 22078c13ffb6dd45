"""Keeps one table going: the moves of computers and autopilot, and the players' deadlines."""

import logging
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from functools import partial
from math import inf
from typing import Any

from bot.core.tables import computers, dealing, reminders, seats, timeouts
from bot.core.tables.change import Change
from bot.core.tables.context import Context
from bot.core.tables.front_ends import UpdateSource, when_all_caught_up
from bot.core.tables.snapshot import Snapshot, snapshot_of
from bot.core.tables.table import Table, Turn
from bot.runtime.clock import Timer
from bot.runtime.retry import retry_write
from games.protocol import Decision
from storage.errors import Unavailable

log = logging.getLogger(__name__)

COMPUTER_PAUSE = 0.9
"""Seconds before a computer's open turn, so that people can follow the play."""

FAULT_RETRY = 60.0
"""Seconds before an automatic move is tried again after a bug."""


class TableRunner:
    """Holds a table's latest state, and a timer for each decision that is due at it."""

    def __init__(
        self,
        context: Context,
        table: Table,
        change: Callable[[], AbstractAsyncContextManager[Change]],
    ) -> None:
        """`change` opens a transaction on this table."""
        self._context = context
        self._change = change
        self._automatic: dict[Turn, Timer] = {}
        self._deadlines: dict[Turn, Timer] = {}
        self._reminders: dict[Turn, Timer] = {}
        self._expires_at: dict[int, float] = {}
        """By seat: when its latest deadline falls, on the steady clock."""
        self.update(table)

    @property
    def busy(self) -> bool:
        """Whether a move, a deadline or a reminder is to come, so the table must stay in memory."""
        timed = self.table.running and timeouts.seconds_to_decide(self.table)
        return bool(timed or self._automatic or self._reminders)

    def update(self, table: Table) -> None:
        """Takes a newly stored state, and sets and cancels timers to match."""
        self.table = table
        self._snapshots: dict[int | None, Snapshot] = {}
        due = set(table.turns.values()) if table.running else set()
        from_people = {turn for turn in due if turn.seat in table.active}
        automatic = due - from_people
        for timers, wanted in (
            (self._deadlines, from_people),
            (self._reminders, from_people),
            (self._automatic, automatic),
        ):
            for turn in timers.keys() - wanted:
                timers.pop(turn).cancel()
        sealed = table.window is not None and table.window.decision is Decision.SEALED
        pause = COMPUTER_PAUSE if self._context.paced and not sealed else 0
        for turn in sorted(automatic - self._automatic.keys()):
            self._move_later(turn, pause)
        self.start_undelayed_deadlines()

    def start_undelayed_deadlines(self) -> None:
        """Starts the time of each player whose turn need not wait for a delivery."""
        for turn in self.table.turns.values():
            if turn.seat in self.table.active and not self._sources_of(turn):
                self.start_deadline(turn)

    def seconds_left(self, turn: Turn) -> float | None:
        """How long a player still has. None if their time is not running."""
        if turn not in self._deadlines:
            return None
        return max(self._expires_at[turn.seat] - self._context.clock.steady(), 0)

    def snapshot(self, viewer: int | None) -> Snapshot:
        """The table as a viewer may know it. It is made once for each state of the table."""
        if viewer not in self._snapshots:
            self._snapshots[viewer] = snapshot_of(self.table, viewer)
        return self._snapshots[viewer]

    def start_deadline(self, turn: Turn) -> None:
        """Starts a player's time, unless it runs already or the decision is no longer due."""
        table, seconds = self.table, timeouts.seconds_to_decide(self.table)
        due = table.running and table.turns.get(turn.seat) == turn and turn.seat in table.active
        if due and turn not in self._deadlines:
            if seconds:
                self._expire_later(turn, self._time_for(turn, seconds))
            if timeouts.is_slow(table) and turn not in self._reminders:
                self._remind_later(turn, seconds / 2 or timeouts.REMINDER_WITHOUT_LIMIT)

    def stop(self) -> None:
        for timers in (self._automatic, self._deadlines, self._reminders):
            for timer in timers.values():
                timer.cancel()

    def _time_for(self, turn: Turn, seconds: float) -> float:
        """How long from now until a player has had so many seconds. Quiet hours stop open turns."""
        if self.table.window and self.table.window.decision is Decision.SEALED:
            return seconds
        return timeouts.with_quiet_hours(self.table, turn.seat, self._context.clock.now(), seconds)

    def _remind_later(self, turn: Turn, seconds: float) -> None:
        clock, jobs = self._context.clock, self._context.jobs

        async def remind() -> None:
            async with self._change() as change:
                if self._reminders.pop(turn, None):
                    await reminders.remind(change, by=None)

        wait = self._time_for(turn, seconds)
        self._reminders[turn] = clock.after(
            wait, lambda: jobs.start(retry_write(remind, clock, jobs))
        )

    def _sources_of(self, turn: Turn) -> list[UpdateSource]:
        """The connections that a turn must go by. None if its player watches live or has no DM."""
        player = self.table.person_at(turn.seat)
        is_watching = (self.table.id, player.id) in self._context.watchers
        if is_watching or self.table.users[turn.seat].blocked:
            return []
        return [source for source in self._context.sources if source.reaches(player)]

    def _move_later(self, turn: Turn, seconds: float) -> None:
        clock, jobs = self._context.clock, self._context.jobs
        self._automatic[turn] = clock.after(seconds, lambda: jobs.start(self._move_for(turn)))

    async def _move_for(self, turn: Turn) -> None:
        """Makes the move of a computer or of autopilot."""

        async def store(action: Any) -> None:
            async with self._change() as change:
                if turn in self._automatic:
                    made_by = dealing.stand_in_for(change.table, turn.seat)
                    await dealing.move(change, turn.seat, action, made_by)

        if turn not in self._automatic:
            return
        try:
            write = partial(store, await self._choose(turn))
            await retry_write(write, self._context.clock, self._context.jobs)
        except Exception:
            log.exception("Table %d could not make a move", self.table.id)
            if turn in self._automatic:
                self._move_later(turn, FAULT_RETRY)

    async def _choose(self, turn: Turn) -> Any:
        """A computer's own choice. Autopilot, or a computer that fails, makes the safe move."""
        table, view = self.table, self.table.view(turn.seat)
        if turn.seat not in table.users:
            player, seed = table.computers, self._context.rng.getrandbits(64)
            pool = self._context.ai_pool
            sealed = table.window is not None and table.window.decision is Decision.SEALED
            work = computers.work_for(pool.load, sealed=sealed)
            try:
                action = await pool.run(computers.choose, table.game, player, view, seed, work)
                assert table.deal
                table.engine.act(table.deal.state, turn.seat, action)
            except Exception as error:
                log.error("A computer at table %d failed (%s)", table.id, type(error).__name__)
            else:
                return action
        return table.engine.safe_move(view)

    def _expire_later(self, turn: Turn, seconds: float) -> None:
        clock = self._context.clock

        def expired() -> None:
            # The player's move may have been sent in time, and still be on its way.
            when_all_caught_up(self._sources_of(turn), self.table.id, caught_up)

        def caught_up() -> None:
            if self._deadlines.get(turn) is not timer:
                return
            # Whoever could not reach the bot for a while gets their whole time again.
            reconnected_at = max(
                (source.reconnected_at for source in self._sources_of(turn)), default=-inf
            )
            if (
                left := reconnected_at + timeouts.seconds_to_decide(self.table) - clock.steady()
            ) > 0:
                self._expire_later(turn, self._time_for(turn, left))
            else:
                self._context.jobs.start(self._time_out(turn, timer))

        timer = self._deadlines[turn] = clock.after(seconds, expired)
        self._expires_at[turn.seat] = clock.steady() + seconds

    async def _time_out(self, turn: Turn, timer: Timer) -> None:
        """Makes the safe move for a player whose time is up."""
        try:
            async with self._change() as change:
                table = change.table
                if self._deadlines.get(turn) is not timer or table.window is None:
                    return
                # A missed claim is not counted: autopilot would tell that there was one.
                if table.window.decision is not Decision.SEALED:
                    change.table = seats.miss_turn(table, turn.seat)
                action = table.engine.safe_move(table.view(turn.seat))
                await dealing.move(change, turn.seat, action, "timeout")
        except Exception as error:
            if not isinstance(error, Unavailable):
                log.exception("Table %d could not make a move", self.table.id)
            # The player's own move would have failed too, so their time starts again.
            if turn in self._deadlines:
                self._expire_later(turn, timeouts.seconds_to_decide(self.table))
