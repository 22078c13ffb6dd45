"""The stored settling plans."""

from storage import chats
from storage.book import plans
from storage.database import open_database


async def test_only_the_latest_plans_are_kept(tmp_path):
    async with open_database(tmp_path / "a.db") as db, db.transaction() as tx:
        chat = await chats.upsert(tx, -1, "Friends", "en")
        for number in range(1, 7):
            await plans.save(tx, chat.id, plans.Plan(number, 0, True, ()))
        kept = [number for number in range(1, 7) if await plans.find(tx, chat.id, number)]
    assert kept == [4, 5, 6]
