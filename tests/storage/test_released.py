"""A database of every released format opens whole, and its deals play on."""

import json
import shutil

import pytest

from storage.schema import MIGRATIONS
from tests.support.released import FOLDER, cast

RELEASED = sorted(FOLDER.glob("*.sqlite"))


def test_the_current_format_has_its_database():
    assert f"format-{len(MIGRATIONS)}" in [path.stem for path in RELEASED]


@pytest.mark.parametrize("released", RELEASED, ids=lambda path: path.stem)
async def test_it_opens_and_plays_on(world, released):
    kept = json.loads(released.with_suffix(".json").read_text())
    await world.stop()
    shutil.copy(released, world.config.database)
    parties = cast(world)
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
