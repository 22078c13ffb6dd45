"""An evening at a real table, driven through the whole bot."""

from dataclasses import dataclass, replace

import pytest

from bot.core.scorebook.played import record_deal
from games.protocol import Payment, Result, each_alone
from storage import chats, matches, people
from storage.book import sums
from storage.matches import Match

BETWEEN_HANDS = 300


@dataclass
class Evening:
    world: object
    group: object
    ann: object
    bo: object
    cy: object
    di: object
    ed: object
    """Is in the group, and neither plays nor is an admin."""
    boss: object
    """An admin who does not play."""

    async def say(self, person, text):
        return await self.world.say(person, self.group, text)

    async def press(self, person, message, label):
        """Gives the toast's text."""
        return (await self.world.press(person, message, label)).text

    @property
    def last(self):
        return self.world.posts(self.group)[-1]

    async def answer(self, person, text):
        """Replies to the bot's last message."""
        return await self.world.reply(person, self.last, text)

    async def seat(self, names="Ann, Bo, Cy, Di", game="mahjong"):
        """Opens a table of its own for a line-up. Any unknown name is a new guest's."""
        page = await self.say(self.ann, f"/record {game} {names}")
        while page.buttons and page.buttons[0]["callback_data"].startswith("book:pick"):
            await self.world.tap(self.ann, page, page.buttons[-2]["callback_data"])
        return page

    async def record(self, line, by=None):
        """Types a hand and confirms it. Gives the announcement."""
        await self.world.wait(BETWEEN_HANDS)
        preview = await self.say(by or self.ann, f"/record {line}")
        await self.press(by or self.ann, preview, "Record")
        return self.last

    async def stake(self, text):
        posts = self.world.posts(self.group)
        page = posts[-1] if posts else await self.say(self.boss, "/settle")
        await self.world.tap(self.boss, page, "bnew:ask-stake")
        return await self.answer(self.boss, text)

    async def entry(self, person, number):
        """The page of one entry, by way of /history."""
        page = await self.say(person, "/history")
        await self.press(person, page, f"#{number}")
        return page

    def id_of(self, name):
        return self.world.sql("SELECT min(id) FROM people WHERE name = ?", name)[0][0]

    async def owed(self, currency=""):
        """Balances by name."""
        reader = self.world.app.chat.services.db.reader
        chat = await chats.find(reader, self.group.id)
        names = dict(self.world.sql("SELECT id, name FROM people"))
        balances = (await sums.balances(reader, chat.id)).get(currency, {})
        return {names[person]: amount for person, amount in balances.items()}

    @property
    def kinds(self):
        return [kind for (kind,) in self.world.sql("SELECT kind FROM entries ORDER BY id")]

    async def deal(self, players, payments=(), *, game="mahjong", result=None, **match):
        """Books a deal as a table in the chat does. Players are names, or computers' ids."""
        ids = tuple(self.id_of(who) if isinstance(who, str) else who for who in players)
        net = [0] * len(ids)
        for payer, payee, tai in payments:
            net[payer] -= tai
            net[payee] += tai
        paid = tuple(Payment(*payment) for payment in payments)
        result = result or Result(
            (paid[0].payee,),
            paid[0].tai,
            tuple(net),
            paid,
            {"dealer": 1},
            sides=each_alone(len(net)),
        )
        now = self.world.clock.now()
        async with self.world.app.chat.services.db.transaction() as tx:
            chat = await chats.find(tx, self.group.id)
            fields = {"standing": {"dealer": 0}, "topic": 0, "real": False, "updated_at": now}
            before = Match(chat_id=chat.id, game=game, players=ids, **fields | match)
            before = await matches.save(tx, before)
            await record_deal(tx, chat, before, before.id, result, now)
            after = replace(before, standing=result.standing, over=result.match_over)
            return await matches.save(tx, after)


def labels(message):
    return [button["text"] for button in message.buttons]


def data(message, label):
    return next(button["callback_data"] for button in message.buttons if label in button["text"])


def plain(message):
    return message.text.replace("\N{NO-BREAK SPACE}", " ").replace("\N{MINUS SIGN}", "-")


async def an_evening(world, names=("Ann", "Bo", "Cy", "Di", "Ed", "Boss"), language="en"):
    """The bot has seen them all in the group."""
    members = world.people(*names, language=language)
    group = world.group(members, admins=members[5:6])
    async with world.app.chat.services.db.transaction() as tx:
        chat = await chats.upsert(tx, group.id, group.title, language)
        for member in members:
            person = await people.upsert(tx, member.id, member.name, None, language)
            await people.set_present(tx, chat.id, person.id, True)
    return Evening(world, group, *members[:6])


@pytest.fixture
async def evening(world):
    return await an_evening(world)


@pytest.fixture
async def table(evening):
    """Ann, Bo, Cy and Di sit at a real mahjong table, and Ann deals."""
    await evening.seat()
    return evening
