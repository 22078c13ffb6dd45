"""The score book's service on a database of its own, with no front end."""

from dataclasses import dataclass, field, replace
from itertools import count

import pytest

from bot.core.scorebook import lineups, real_tables, recording
from bot.core.scorebook.book import BookActor, ScoreBook
from bot.core.scorebook.counting.protocol import decode
from storage import chats, people
from storage.book import entries, sums
from storage.chats import ChosenRules, Settings
from storage.database import open_database
from tests.support.clock import FakeClock

_KEYS = count()


@dataclass
class Club:
    """A chat whose only admin is Boss."""

    service: ScoreBook
    chat: object
    people: dict
    events: list = field(default_factory=list)

    def id(self, name):
        return self.people[name].id

    def open(self, name):
        async def is_admin():
            return name == "Boss"

        return self.service.open(self.chat, BookActor(self.people[name], is_admin))

    async def read(self, query, *arguments):
        async with self.open("Ann") as book:
            return await query(book, *arguments)

    async def do(self, name, command, *arguments, key=None, **options):
        async with self.open(name) as book:
            return await command(book, *arguments, key=key or f"test:{next(_KEYS)}", **options)

    async def record(self, name, code, *, correcting=None, **options):
        """Records a hand at table 1, or corrects one. `code` is its input, such as `t14w1`."""

        async def command(book, **options):
            if correcting:
                slot = await recording.correction_of(book, correcting)
            else:
                slot = recording.next_hand(book, await real_tables.get(book, 1))
            return await recording.record(book, slot, decode(code), **options)

        return await self.do(name, command, **options)

    def play_by(self, preset, **changes):
        settings = Settings(rules={"mahjong": ChosenRules(preset, changes)})
        self.chat = replace(self.chat, settings=settings)

    async def entry(self, number):
        return await entries.find(self.service.db.reader, self.chat.id, number)

    async def owed(self):
        """Balances in tai, by name."""
        owed = (await sums.balances(self.service.db.reader, self.chat.id)).get("", {})
        return {name: owed[who.id] for name, who in self.people.items() if who.id in owed}


@pytest.fixture
async def club(tmp_path):
    """Ann, Bo, Cy and Di sit at a real mahjong table, and Ann deals. Ed and Boss watch."""
    async with open_database(tmp_path / "book.db") as db:
        async with db.transaction() as tx:
            club = Club(ScoreBook(db, FakeClock()), await chats.upsert(tx, -1, "Friends", "en"), {})
            for number, name in enumerate(("Ann", "Bo", "Cy", "Di", "Ed", "Boss"), 1):
                club.people[name] = await people.upsert(tx, number, name, None, "en")
                await people.set_present(tx, club.chat.id, club.id(name), True)

        async def listen(book, tx, event):
            club.events.append(event)

        club.service.subscribe(listen)
        await club.do("Ann", lineups.open_table, "mahjong", [*map(club.id, club.people)][:4])
        yield club
