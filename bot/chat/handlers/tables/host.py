"""Keeps one table going: the computers' moves, the deadlines, and sleep when nothing is due."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from bot.chat.handlers.tables import computers, dealing, seating
from bot.chat.handlers.tables.buttons import TABLE
from bot.chat.handlers.tables.patience import seconds_to_decide
from bot.chat.handlers.tables.presenter import Presenter
from bot.chat.handlers.tables.table import Table, Turn
from bot.runtime.clock import Timer
from games.protocol import Decision
from storage.errors import Unavailable

if TYPE_CHECKING:
    from bot.chat.handlers.tables.hall import Hall

log = logging.getLogger(__name__)

COMPUTER_PAUSE = 0.9
"""Before a computer's turn, so that people can follow the play."""

DISK_RETRY, FAULT_RETRY = 3.0, 60.0
QUIET, QUIET_WITH_DRAFTS = 120.0, 3600.0
"""How long a table with nothing due stays in memory. Drafts are kept nowhere else."""


class Host:
    def __init__(self, hall: "Hall", table: Table) -> None:
        self.table = table
        self.presenter = Presenter(hall.services, table, self._start_clock)
        self._hall = hall
        self._clock = hall.services.clock
        self._automatic: dict[Turn, Timer] = {}
        self._deadlines: dict[Turn, Timer] = {}
        self._quiet: Timer | None = None
        self._plan()

    def follow(self, table: Table, actor: int | None) -> None:
        """Takes up a change that has been stored."""
        self.table = table
        self._plan()
        self.presenter.follow(table, actor)

    def stop(self) -> None:
        for timer in (*self._automatic.values(), *self._deadlines.values(), self._quiet):
            if timer:
                timer.cancel()

    def stay_up(self) -> None:
        if self._quiet:
            self._quiet.cancel()
        seconds = QUIET_WITH_DRAFTS if self.presenter.holds_drafts else QUIET
        self._quiet = self._clock.after(seconds, self._grow_quiet)

    def may_sleep(self) -> bool:
        return self._quiet is None and not (self._automatic or self._deadlines)

    def _grow_quiet(self) -> None:
        self._quiet = None
        self._hall.services.jobs.start(self._hall.offer_sleep(self))

    def _plan(self) -> None:
        table = self.table
        awaited = {turn for seat, turn in table.turns.items() if seat in table.active}
        automatic = set(table.turns.values()) - awaited
        for timers, due in ((self._deadlines, awaited), (self._automatic, automatic)):
            for turn in timers.keys() - due:
                timers.pop(turn).cancel()
        sealed = table.window is not None and table.window.decision is Decision.SEALED
        pause = COMPUTER_PAUSE if self._hall.paced and not sealed else 0
        for turn in sorted(automatic - self._automatic.keys()):
            self._move_later(turn, pause)
        self.stay_up()

    def _move_later(self, turn: Turn, seconds: float) -> None:
        again = partial(self._move_later, turn)
        start = partial(self._attempt, turn, self._automatic, partial(self._move_for, turn), again)
        self._automatic[turn] = self._clock.after(seconds, start)

    def _start_clock(self, turn: Turn) -> None:
        """A deadline runs from when the panel that asks has gone out."""
        table, seconds = self.table, seconds_to_decide(self.table)
        due = table.turns.get(turn.seat) == turn and turn.seat in table.active
        if seconds and due and turn not in self._deadlines:
            self._expire_later(turn, seconds)

    def _expire_later(self, turn: Turn, seconds: float) -> None:
        def expired() -> None:
            self._hall.line.when_caught_up((TABLE, str(self.table.id)), caught_up)

        def caught_up() -> None:
            if self._deadlines.get(turn) is not timer:
                return
            # Whoever could not reach the bot for a while gets their whole time again.
            left = self._hall.line.back_at + seconds_to_decide(self.table) - self._clock.steady()
            if left > 0:
                self._expire_later(turn, left)
            else:
                self._attempt(turn, self._deadlines, partial(self._time_out, turn, timer), again)

        def again(_: float) -> None:
            # Their own move would have been refused too, so the time starts anew.
            self._expire_later(turn, seconds_to_decide(self.table))

        timer = self._deadlines[turn] = self._clock.after(seconds, expired)

    def _attempt(
        self,
        turn: Turn,
        timers: dict[Turn, Timer],
        work: Callable[[], Awaitable[None]],
        again: Callable[[float], None],
    ) -> None:
        async def attempt() -> None:
            try:
                await work()
            except Unavailable:
                wait = DISK_RETRY
            except Exception:
                log.exception("Table %d could not make a move", self.table.id)
                wait = FAULT_RETRY
            else:
                return
            if turn in timers:
                again(wait)

        self._hall.services.jobs.start(attempt())

    async def _move_for(self, turn: Turn) -> None:
        if turn not in self._automatic:
            return
        action = await self._choose(turn)
        async with self._hall.change(self.table.id, even_closed=True) as change:
            if turn in self._automatic:
                await dealing.move(change, turn.seat, action)

    async def _choose(self, turn: Turn) -> Any:
        table, view = self.table, self.table.view(turn.seat)
        if turn.seat not in table.users:
            player, seed = table.chat.settings.computers, self._hall.rng.getrandbits(64)
            try:
                action = await self._hall.ai_pool.run(
                    computers.choose, table.game, player, view, seed
                )
                assert table.deal
                table.engine.act(table.deal.state, turn.seat, action)
            except Exception as error:
                log.error("A computer at table %d failed (%s)", table.id, type(error).__name__)
            else:
                return action
        return table.engine.safe_move(view)

    async def _time_out(self, turn: Turn, timer: Timer) -> None:
        async with self._hall.change(self.table.id, even_closed=True) as change:
            table = change.table
            if self._deadlines.get(turn) is timer and table.window:
                # A missed claim is not counted: autopilot would tell that there was one.
                if table.window.decision is not Decision.SEALED:
                    change.table = seating.miss_turn(table, turn.seat)
                await dealing.move(change, turn.seat, table.engine.safe_move(table.view(turn.seat)))
