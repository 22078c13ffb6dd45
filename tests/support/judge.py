"""A quick stand-in for `expert` in reviews, and deals that people have played themselves."""

import asyncio
from random import Random

import pytest

from bot.core import catalog
from bot.core.tables import dealing
from games.lookahead import Analysis
from tests.support.party import dealt
from tests.support.workers import QuickWorkers


class StandInJudge:
    """Holds that the safe move is best, and that any other loses five times what is a mistake."""

    def __init__(self):
        self.views = []
        self.loading = 0
        """How many more questions find the expert not yet loaded."""
        self.broken = False
        self.stop_after = None
        """After so many analyses, `stopped` is set and the next waits for `go_on`."""
        self.stopped, self.go_on = asyncio.Event(), asyncio.Event()

    async def analyse(self, task, name, view, seed, work, include):
        if len(self.views) == self.stop_after:
            self.stopped.set()
            await self.go_on.wait()
        await asyncio.sleep(0)
        if self.broken:
            raise LookupError(name)
        if self.loading:
            self.loading -= 1
            return None
        self.views.append(view)
        game = catalog.game(name)
        best = game.judging.judged_move(view, game.safe_move(view))
        loss = 5 * game.judging.least_difference
        return Analysis(best, {move: [-loss, -loss] for move in include} | {best: [0.0, 0.0]})


@pytest.fixture
def judge(monkeypatch):
    stand_in = StandInJudge()
    monkeypatch.setattr(QuickWorkers, "run_when_idle", stand_in.analyse)
    return stand_in


async def play_out(party, made_by=lambda number: "owner", player="random", seat=None):
    """Finishes the hand: one seat, by default the first person's, plays as this computer player."""
    rng, own = Random(3), party.seat(party.people[0]) if seat is None else seat
    async with party.world.app.tables.registry.change(party.table_id) as change:
        while (table := change.table).in_hand:
            game, due = table.engine, table.window.seats[0]
            view = table.view(due)
            move = game.players[player](view, rng) if due == own else game.safe_move(view)
            maker = made_by(table.deal.moves) if due in table.users else "computer"
            await dealing.move(change, due, move, maker)
    await party.world.settle()
    return party


async def played(world, game="mahjong", count=2, **options):
    """A party whose first person has just played a hand at random."""
    return await play_out(await dealt(world, game, count, **options))
