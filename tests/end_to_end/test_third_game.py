"""A game that the bot was not written for is played in the chat, at two seats and at seven."""

import pytest

from tests.support import duel
from tests.support.party import dealt
from tests.support.world import a_world


@pytest.mark.parametrize(("command", "seats"), [("duel", 2), ("duel crowd", 7)])
async def test_duel_is_played_scored_and_replayed(tmp_path, monkeypatch, command, seats):
    duel.install(monkeypatch)
    async with a_world(tmp_path) as world:
        party = await dealt(world, command, 2)
        ann = party.people[0]
        await world.restart()
        await party.play_by_buttons(until=lambda: not party.table.in_hand)
        names = ["Ann", "Bo", *(f"Bot {seat + 1}" for seat in range(2, seats))]
        for answer in (party.board, await party.say(ann, "/scores")):
            assert [name for name in names if name in answer.text.replace("\xa0", " ")] == names
        assert (len(party.table.totals), sum(party.table.totals.values())) == (seats, 0)
        await world.press(ann, party.panel(ann), "Replay")
        assert f"step 0 of {3 * seats + 1}" in world.dm(ann).last.text
