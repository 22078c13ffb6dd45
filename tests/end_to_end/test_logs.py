"""No log holds the token or a hand: two deals with nothing in common leave the same lines."""

import logging
import re
from random import Random
from unittest import mock

import pytest

from bot.chat.messages.content import Picture
from bot.core import catalog
from bot.core.tables import computers
from bot.core.tables.timeouts import seconds_to_decide
from bot.sandbox.errors import ApiError, bad_request, too_many_requests
from bot.sandbox.faults import Drop
from games.protocol import Decision
from storage import deals
from storage.errors import Unavailable
from tests.support.party import data_of, dealt
from tests.support.world import a_world

TROUBLES = (
    "Serving as",
    "(tap) failed",
    "could not make a move",
    "The database cannot be written",
    "A computer at table 1 failed",
    "A picture could not be drawn",
    "Flood control",
    "Telegram refused",
    "An optional call failed",
    "No answer from Telegram",
)


def broken(*_):
    raise RuntimeError("on purpose")


async def play_on(party):
    """Long enough for the computers to move."""
    for _ in range(3):
        await party.reach(Decision.TURN)
        await party.step()
        await party.world.wait(3)


async def a_troubled_hand(world, game):
    """Two people and two computers, with every kind of trouble that is logged."""
    party, faults = await dealt(world, game, count=2), world.telegram.faults
    await party.reach(Decision.TURN)
    (player,) = party.asked
    await world.tap(player, party.panel(player), *data_of(party.panel(player), "hint"))
    await world.tap(player, party.panel(player), party.safe_data(player) + "?")
    with mock.patch.object(deals, "add_move", side_effect=Unavailable("the disk is full")):
        await party.step()
    with mock.patch.object(deals, "add_move", broken):
        await party.step()
        await world.wait(seconds_to_decide(party.table))
    await world.wait(seconds_to_decide(party.table))
    with (
        mock.patch.object(computers, "choose", broken),
        mock.patch.object(Picture, "render", broken),
    ):
        await play_on(party)
    # A proxy's error page quotes the address.
    page = ApiError(502, f"Cannot reach /bot{world.telegram.token}/")
    for fault in (too_many_requests(1), bad_request("message is too long"), page, Drop.AFTER):
        faults.fail(fault, chat=party.group.id)
    for method in ("answerCallbackQuery", "getUpdates"):
        faults.fail(page, method=method)
    await play_on(party)
    await world.restart()
    await party.finish_hand()
    world.errors.clear()


async def logged(folder, caplog, game, seed):
    caplog.clear()
    async with a_world(folder, rng=Random(seed)) as world:
        await a_troubled_hand(world, game)
    assert world.telegram.token.partition(":")[2] not in caplog.text
    assert [trouble for trouble in TROUBLES if trouble not in caplog.text] == []
    # How often a line comes, and for which update, goes by how the play went.
    texts = (logging.Formatter().format(r) for r in caplog.records if r.name != "filelock")
    return {re.sub(r"^Update \d+", "Update", text) for text in texts}


@pytest.mark.parametrize("game", catalog.GAMES)
async def test_no_log_holds_the_token_or_a_hand(tmp_path, caplog, game):
    caplog.set_level("DEBUG")
    first = await logged(tmp_path / "first", caplog, game, seed=1)
    assert first == await logged(tmp_path / "second", caplog, game, seed=2)
