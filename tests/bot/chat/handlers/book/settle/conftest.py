import pytest

from storage.book import settings
from storage.book.settings import BookSettings
from tests.support.book import an_evening

PLAYERS = ("Ann", "Bo", "陈建国", "Marco")


@pytest.fixture
async def euros(world):
    """At €1 a tai, Ann owes Bo 27, and 陈建国 (`cy`) and Marco (`di`) each owe him 30."""
    evening = await an_evening(world, (*PLAYERS, "阿婆", "Boss"))
    async with world.app.chat.services.db.transaction() as tx:
        await settings.save(tx, 1, BookSettings(100, "€"))
    await evening.deal(PLAYERS, [(0, 1, 27), (2, 1, 30), (3, 1, 30)])
    return evening
