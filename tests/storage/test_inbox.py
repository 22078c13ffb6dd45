"""The keys that tell a repeated request from a new one."""

from storage import inbox
from storage.database import open_database


async def test_old_keys_are_dropped_although_no_update_comes_from_telegram(tmp_path):
    async with open_database(tmp_path / "a.db") as db, db.transaction() as tx:
        await inbox.finish(tx, "old", now=0)
        for number in range(inbox.SWEEP_EVERY):
            await inbox.finish(tx, f"new:{number}", now=inbox.MEMORY_SECONDS + 1)
        keys = {key for (key,) in await tx.all("SELECT key FROM inbox")}
    assert keys == {f"new:{number}" for number in range(inbox.SWEEP_EVERY)}
