"""Whatever people do, a table can go on or be ended, and a match's seats keep their owners."""

import json
from contextlib import suppress
from random import Random

import pytest

from bot.core.errors import Refusal
from bot.core.tables import commands
from tests.support.room import Room

STEPS = 150


class Evening:
    """Seven people who do things at random, with what must hold checked after each."""

    def __init__(self, room, people, game, rng):
        self.room, self.people, self.game, self.rng = room, people, game, rng
        self.owners = {}

    async def step(self):
        room, rng, person = self.room, self.rng, self.rng.choice(self.people)
        table = await room.seen_by(None)
        if table.closed:
            await room.open(person, self.game)
            return
        seat, other = rng.choice(table.seats), rng.choice(self.people)
        choices = {
            commands.Join(): 10,
            commands.Join(partner=seat): 1,
            commands.Join(seat=seat): 1,
            commands.Leave(): 4,
            commands.Deal(): 4,
            commands.Deal(with_computers=False): 1,
            commands.Ready(table.deal_id or 0): 2,
            commands.Pause(): 1,
            commands.Resume(): 2,
            commands.ComeBack(): 1,
            commands.ShowUp(): 1,
            commands.DrawPartners(): 1,
            commands.NewMatch(): 1,
            commands.VoteEnd(): 1,
            commands.DeclineEnd(table.deal_id or 0): 1,
            commands.FreeSeat(other.id): 2,
            self.finish_hand: 4,
            self.walk_away: 2,
            self.block: 1,
            self.leave_group: 1,
            self.restart: 1,
        }
        (choice,) = rng.choices(list(choices), list(choices.values()))
        with suppress(Refusal):
            await (choice(person) if callable(choice) else room.do(person, choice))

    async def finish_hand(self, person):
        await self.room.finish_hand()

    async def walk_away(self, person):
        await self.room.wait(self.rng.choice((70, 500)))

    async def block(self, person):
        await self.room.blocks_bot(person)

    async def leave_group(self, person):
        await self.room.leaves_group(person)

    async def restart(self, person):
        await self.room.restart(downtime=self.rng.choice((0, 3600)))

    async def check(self):
        for match_id, text in self.room.sql("SELECT id, owners FROM matches"):
            owners = json.loads(text)
            before = self.owners.get(match_id, owners)
            assert all(old in (0, new) for old, new in zip(before, owners, strict=True))
            self.owners[match_id] = owners
        table = await self.room.seen_by(None)
        assert sum(table.totals.values()) == 0
        if table.closed:
            return
        present = [*(chair.person for chair in table.users.values()), *table.waiting]
        assert len(present) == len(set(present))
        assert table.users
        assert len(table.chairs) in table.seat_counts
        assert not (table.waiting and table.has_room)
        for seat, owner in table.owners.items() if table.in_match else ():
            assert table.seat_of(owner) in (None, seat)
        if table.in_hand and not await self.room.asked():
            # Nobody is being asked, so someone at the table must be able to start it again.
            assert table.paused or table.deserted
            assert any(chair.presence in ("here", "away") for chair in table.users.values())

    async def check_it_goes_on(self):
        """One player who is staying can bring the table to its next result."""
        room, table = self.room, await self.room.seen_by(None)
        if table.closed:
            return
        staying = [s for s, chair in table.users.items() if chair.presence in ("here", "away")]
        person, scored = table.person_at(staying[0]), room.outcomes.count("scored")
        await room.do(person, commands.ComeBack())
        if not (table := await room.seen_by(None)).closed:
            await room.do(person, commands.Resume() if table.in_hand else commands.Deal())
            while await room.asked():
                await room.step()
            assert room.outcomes.count("scored") > scored

    async def check_it_can_be_ended(self):
        """Left alone for a day, it can be ended by anyone."""
        await self.room.wait(25 * 3600)
        if not (await self.room.seen_by(None)).closed:
            await self.room.do(self.rng.choice(self.people), commands.VoteEnd())
        assert (await self.room.seen_by(None)).closed
        assert "playing" not in self.room.outcomes


@pytest.mark.parametrize("game", ["mahjong", "shengji"])
@pytest.mark.parametrize("seed", range(4))
async def test_a_random_evening(tmp_path, caplog, game, seed):
    async with Room(tmp_path / "paizhuo.db", seed) as room:
        await room.settings(rotation=seed % 4 == 3)
        evening = Evening(room, await room.people(7), game, Random(seed))
        await room.open(evening.people[0], game)
        for _ in range(STEPS):
            await evening.step()
            await evening.check()
        if seed % 2:
            await evening.check_it_goes_on()
        await evening.check_it_can_be_ended()
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []
