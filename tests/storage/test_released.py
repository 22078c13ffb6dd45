"""A database of every released format opens whole, and its deals play on."""

import json
import shutil

import pytest

from bot.core import catalog
from storage.schema import MIGRATIONS
from tests.support.released import FOLDER, cast

RELEASED = sorted(FOLDER.glob("*.sqlite"))

each_release = pytest.mark.parametrize("released", RELEASED, ids=lambda path: path.stem)


async def stopped_on(world, released):
    """Puts a released database in the bot's place. Gives its tables and what was noted of them."""
    await world.stop()
    shutil.copy(released, world.config.database)
    return cast(world), json.loads(released.with_suffix(".json").read_text())


def test_the_current_format_has_its_database():
    assert f"format-{len(MIGRATIONS)}" in [path.stem for path in RELEASED]


@each_release
async def test_it_opens_and_plays_on(world, released):
    parties, kept = await stopped_on(world, released)
    await world.restart(downtime=30 * 24 * 3600)
    assert [list(row) for row in world.sql("SELECT * FROM balances")] == kept["balances"]
    assert "外婆" in (await parties["mahjong"].say(parties["mahjong"].people[0], "/settle")).text
    for game, party in parties.items():
        assert [list(move) for move in party.moves] == kept[game]
        assert party.table.deal.moves == len(kept[game])
        await party.step()
        await party.finish_hand()
    assert world.sql("SELECT DISTINCT outcome FROM deals") == [("scored",)]
    assert world.sql("SELECT count(*) FROM entries WHERE deal_id") == [(6,)]


@each_release
@pytest.mark.parametrize("game", catalog.GAMES)
async def test_a_hand_is_finished_from_the_buttons_that_its_release_sent(world, released, game):
    parties, kept = await stopped_on(world, released)
    party, ((name, buttons),) = parties[game], kept["buttons"][game].items()
    player = next(person for person in party.people if person.name == name)
    world.clock.time += 30 * 24 * 3600
    old_panel = world.telegram.append(world.dm(player), world.telegram.bot)
    world.telegram.tap(player, old_panel, buttons[0])
    await world.restart()
    assert len(party.moves) == len(kept[game]) + 1
    await party.play_by_buttons(until=lambda: not party.table.in_hand)
    assert world.sql("SELECT outcome FROM deals WHERE id = ?", party.table.deal_id) == [("scored",)]


async def test_format_4_did_not_say_when_or_by_whom_a_persons_move_was_made(world):
    await stopped_on(world, FOLDER / "format-4.sqlite")
    world.sql("UPDATE deals SET players = json_set(players, '$[3]', 4) WHERE id = 1")
    await world.restart()
    made = world.sql("SELECT DISTINCT deal_id = 1 AND seat = 3, made_by, at FROM moves")
    assert sorted(made) == [(0, "unknown", None), (1, "computer", None)]


async def test_a_scored_deal_of_format_4_gets_its_sides_and_is_still_shown(world):
    parties, _ = await stopped_on(world, FOLDER / "format-4.sqlite")
    world.sql("UPDATE tables SET deal_id = deal_id - 1")
    world.sql("UPDATE matches SET in_play = 0")
    await world.restart()
    assert parties["mahjong"].table.deal.result.sides == ((0,), (1,), (2,), (3,))
    assert parties["shengji"].table.deal.result.sides == ((0, 2), (1, 3))
