"""Four friends at a table, who play by buttons alone."""

from dataclasses import dataclass
from random import Random

from bot.chat.handlers.tables import wording
from bot.chat.screens.lookup import screen_of
from bot.chat.screens.protocol import Draft, Move
from bot.core.tables.snapshot import snapshot_of
from locales import voice
from tests.support.shortcuts import rush, whole_table

NAMES = ("Ann", "Bo", "Cy", "Di")
EIGHT_NAMES = (*NAMES, "Ed", "Flo", "Gus", "Hana")


def data_of(message, *verbs):
    """The data of a message's table buttons with one of these verbs."""
    found = [button.get("callback_data", "") for button in message.buttons]
    return [data for data in found if data.startswith("t:") and data.split(":")[2] in verbs]


def moves_on(panel):
    """The buttons that belong to one decision, which only a player who is asked has."""
    return [data for data in data_of(panel, "m", "y") if data.split(":")[4]]


def next_tap(panel, rng):
    """What a player who understands nothing would tap: the coach's move, else anything."""
    if sure := data_of(panel, "y"):
        return sure[0]
    hint, moves = data_of(panel, "hint"), moves_on(panel)
    if hint and "\n💡" not in panel.text:
        return hint[0]
    marked = [button["callback_data"] for button in panel.buttons if button["text"][0] in "★💡"]
    advised = [data for data in moves if data in marked]
    return (advised[0] if advised else rng.choice(moves)) if moves else None


@dataclass
class Party:
    world: object
    people: list
    group: object
    topic: int | None = None

    def panel(self, person):
        posts = reversed(self.world.posts(self.world.dm(person)))
        prefix = f"t:{self.table_id}:"
        mine = (p for p in posts if any(prefix in b.get("callback_data", "") for b in p.buttons))
        return next(mine, None) or self.world.dm(person).last

    @property
    def board(self):
        posts = [post for post in self.world.posts(self.group) if post.topic == self.topic]
        return next(
            post
            for post in reversed(posts)
            if data_of(post, "join")
            or any("url" in button for button in post.buttons[:1] if post.photo)
        )

    @property
    def table_id(self):
        query = (
            "SELECT max(tables.id) FROM tables JOIN chats ON chats.id = chat_id"
            " WHERE telegram_id = ? AND topic = ?"
        )
        return self.world.sql(query, self.group.id, self.topic or 0)[0][0]

    @property
    def table(self):
        return whole_table(self.world.app.tables, self.table_id)

    @property
    def moves(self):
        query = "SELECT seat, action FROM moves JOIN tables USING (deal_id) WHERE id = ?"
        return self.world.sql(f"{query} ORDER BY number", self.table_id)

    def at(self, seat):
        telegram_id = self.table.person_at(seat).telegram_id
        return self.world.telegram.people[telegram_id]

    @property
    def asked(self):
        """The people who are being waited for."""
        table = self.table
        return [self.at(seat) for seat in table.turns if table.running and seat in table.active]

    def others(self, person):
        return [other for other in self.people if other is not person]

    async def say(self, person, text):
        return await self.world.say(person, self.group, text, topic=self.topic)

    def seat(self, person):
        return next(seat for seat in self.table.users if self.at(seat) is person)

    def safe_data(self, person):
        """The data of the key that makes the safe move, or else of any that makes a move."""
        table = self.table
        screen, view = screen_of(table.game), table.view(self.seat(person))
        context = wording.render_context(snapshot_of(table, None), voice("en"))
        keys = [
            key for row in screen.keys(view, Draft(), context) for key in row if not key.lasting
        ]
        meant = {key.data: screen.tap(view, Draft(), key.data, context) for key in keys}
        moves = {data: move.action for data, move in meant.items() if isinstance(move, Move)}
        safe = table.engine.safe_move(view)
        data = min(moves, key=lambda data: moves[data] != safe)
        return f"t:{table.id}:y:{table.deal_id}:{table.window.id}:{data}"

    async def step(self):
        """One of those who are asked makes the safe move."""
        person = self.asked[0]
        return await self.world.tap(person, self.panel(person), self.safe_data(person))

    async def rush(self, until):
        """Makes safe moves past the buttons, in one transaction, until `until(table)` holds."""
        await rush(self.world.app.tables, self.table_id, until)
        await self.world.settle()

    async def finish_hand(self):
        await self.rush(lambda table: not table.in_hand)

    async def reach(self, decision, seats=1):
        """Goes on to a decision of this kind that is due from at least so many people."""
        await self.rush(
            lambda table: (
                table.in_hand
                and table.window.decision is decision
                and len(set(table.window.seats) & set(table.users)) >= seats
            )
        )

    async def play_by_buttons(self, until, rng=None):
        """Looks at nothing but the panels."""
        rng = rng or Random(0)
        while not until():
            for person in self.people:
                panel = self.panel(person)
                if data := next_tap(panel, rng):
                    await self.world.tap(person, panel, data)
                    break
            else:
                raise AssertionError("Nobody has a button to tap")


async def seated(world, game="mahjong", count=4, *, people=None, group=None, topic=None, **options):
    """A lobby in which `count` people sit. Whoever else is in `people` only watches."""
    people = people or world.people(*EIGHT_NAMES[:count], **options)
    party = Party(world, people[:count], group or world.group(people), topic)
    for person in party.people:
        world.telegram.say(person, world.dm(person), "/start")
    await party.say(people[0], f"/{game}")
    for person in party.people[1:]:
        await party.say(person, "/join")
    return party


async def dealt(world, game="mahjong", count=4, **options):
    party = await seated(world, game, count, **options)
    await party.say(party.people[0], "/deal")
    return party
