"""Two deals that differ only in hidden pieces send the same frames to everyone else."""

from contextlib import suppress

import pytest

from bot.core import catalog
from bot.core.tables import deal_log
from bot.core.tables.timeouts import seconds_to_decide
from tests.end_to_end import test_friend_secrecy
from tests.end_to_end.twin_chats import Stacked
from tests.end_to_end.twin_deals import VARIED, WATCHING, twins
from tests.support.app import Refused, tabs_of
from tests.support.party import EIGHT_NAMES, dealt
from tests.support.world import a_world

CALL_ID = "call-number-{:06}"


async def frames(folder, command, seats, deck, moves):
    """Every frame that each seat and an onlooker were sent. A move of None is a time-out."""
    async with a_world(folder, rng=Stacked(deck), web=True) as world, tabs_of(world) as tabs:
        people = world.people(*EIGHT_NAMES[:seats], "Onlooker")
        party = await dealt(world, command, seats, people=people)
        opened = {seat: await tabs.at(party, party.at(seat)) for seat in range(seats)}
        opened["onlooker"] = await tabs.at(party, people[-1])
        for tab in opened.values():
            tab.frames = tab.frames[-2:-1]  # The first state, without the reply's random id.
        for seat, action in moves:
            if action is None:
                await world.wait(seconds_to_decide(party.table))
            else:
                await take(party, opened[seat], party.table.engine.write(action))
            for tab in opened.values():
                await tab.catch_up()
        code = deal_log.deck_hash(party.table.deal.stored)
        return {key: [each.replace(code, "") for each in tab.frames] for key, tab in opened.items()}


async def take(party, tab, action):
    """Asks for a hint, makes a move, and tries a window that is open only if somebody can claim."""
    table = party.table
    due = {"table": table.id, "deal": table.deal_id, "window": table.window.id}
    if table.window.id % 5 < 2:
        await tab.call("AskHint", call_id=CALL_ID.format(len(tab.frames)), **due)
    await tab.move(action, call_id=CALL_ID.format(len(tab.frames)))
    if table.game == "mahjong" and party.table.deal.state.offer and tab.table["seat"] == 0:
        due["window"] = 2 * party.table.deal.state.step
        with suppress(Refused):
            await tab.call("AskHint", call_id=CALL_ID.format(len(tab.frames)), **due)


@pytest.mark.parametrize("name", catalog.GAMES)
async def test_hidden_pieces_change_no_frame_that_others_are_sent(tmp_path, name):
    first, second = [
        await frames(
            tmp_path / str(number),
            name,
            4,
            deck,
            [(step.seat, None if step.timed_out else step.action) for step in steps],
        )
        for number, (deck, steps) in enumerate(twins(catalog.game(name)))
    ]
    assert {key for key in first if first[key] != second[key]} == set(VARIED)
    assert all(len(first[key]) > 20 for key in ("onlooker", *WATCHING))


async def test_no_frame_tells_who_holds_the_called_card(tmp_path):
    deck, twin, moves, holders = test_friend_secrecy.twins(5)
    first = await frames(tmp_path / "first", "shengji friends", 5, deck, moves)
    second = await frames(tmp_path / "second", "shengji friends", 5, twin, moves)
    assert {key for key in first if first[key] != second[key]} == holders
