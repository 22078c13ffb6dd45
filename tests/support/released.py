"""Writes a database of the current format, for every later version to open.

uv run --group dev python -m tests.support.released
"""

import asyncio
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from storage.schema import MIGRATIONS
from tests.support.party import NAMES, Party, dealt, moves_on
from tests.support.world import a_world

FOLDER = Path(__file__).parent.parent / "storage" / "released"


def cast(world):
    """The same people and groups, with the same ids, whenever it is called first."""
    people = world.people(*NAMES)
    return {game: Party(world, people, world.group(people)) for game in ("mahjong", "shengji")}


async def write(path):
    with TemporaryDirectory() as folder:
        async with a_world(Path(folder)) as world:
            parties = cast(world)
            for game, party in parties.items():
                await dealt(world, game, people=party.people, group=party.group)
                third = party.table.deal_id + 2
                await party.rush(lambda t, third=third: (t.deal_id, t.deal.moves) == (third, 25))
            party = parties["mahjong"]
            ann, bo, *_ = party.people
            question = await party.say(ann, "/record mahjong Ann, Bo, Cy, 外婆")
            await world.press(ann, question, "Add the guest")
            for hand in ("外婆 14, Ann 3, Bo 0, Cy 5", "Bo 6, Ann 1, Cy 2, 外婆 0"):
                await world.press(ann, await party.say(ann, f"/record {hand}"), "✓ Record")
            await party.say(ann, "/settle")
            paid = await party.say(bo, "/paid from Cy 5")
            if "owed back" in paid.text:
                await world.press(bo, paid, "anyway")
            buttons = {
                game: {person.name: moves_on(party.panel(person)) for person in party.asked}
                for game, party in parties.items()
            }
            await world.stop()
            world.sql("VACUUM INTO ?", str(path))
            kept = {game: party.moves for game, party in parties.items()}
            kept["balances"] = world.sql("SELECT * FROM balances")
            kept["buttons"] = buttons
            path.with_suffix(".json").write_text(json.dumps(kept) + "\n")


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    target = FOLDER / f"format-{len(MIGRATIONS)}.sqlite"
    target.unlink(missing_ok=True)
    asyncio.run(write(target))
