"""Opens the score book's page of an `Evening`, as a bare socket."""

from dataclasses import dataclass

import pytest

from tests.support.book import an_evening


def chat_id(evening):
    return evening.world.sql("SELECT id FROM chats WHERE telegram_id = ?", evening.group.id)[0][0]


@dataclass
class BookTab:
    tab: object
    chat: int

    async def __call__(self, kind, *, insist=False, call_id=None, **fields):
        request = {"type": kind, **fields}
        return await self.tab.call(
            "AskBook", chat=self.chat, request=request, insist=insist, call_id=call_id
        )

    async def table(self, corrects=None):
        return (await self("ShowPad", corrects=corrects))["tables"][0]

    async def hand(self, corrects=None, **entered):
        """The fields of a request about a hand: the form as it starts, with these changes."""
        table = await self.table(corrects)
        return {"slot": table["slot"], "hand": table["form"]["hand"] | entered}

    async def transfers(self):
        return (await self("ShowDebts"))["transfers"]


def nets(evening, game="", currency="", corrects=None, **by_name):
    given = [{"person": evening.id_of(name), "net": net} for name, net in by_name.items()]
    return {"game": game, "currency": currency, "nets": given, "corrects": corrects}


@pytest.fixture
async def evening(web_world):
    return await an_evening(web_world)


@pytest.fixture
def book_of(evening, tabs):
    async def open_book(person):
        return BookTab(await tabs.of(person), chat_id(evening))

    return open_book
