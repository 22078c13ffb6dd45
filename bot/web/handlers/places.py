"""Lists a person's tables and books, and opens tables for them."""

from contextlib import suppress

from bot.core import catalog
from bot.core.errors import Refusal
from bot.core.lessons import progress
from bot.core.tables.commands import Join, Place, TableConfig
from bot.core.tables.opening import PlaceTaken
from bot.core.tables.snapshot import Snapshot
from bot.web import requests
from bot.web.games.catalog import SCREENS, screen_of
from bot.web.handlers.caller import Caller
from bot.web.handlers.exercises import page_link
from bot.web.responses import BookLink, GameLink, Opened, Places, TableLink
from bot.wording import tables as wording
from bot.wording.lessons import course_links
from bot.wording.names import short
from locales import Say
from storage import chats, tables
from storage.chats import Chat


async def list_places(caller: Caller, request: requests.ListPlaces) -> Places:
    """The open tables and the books of the chats that the caller is in, their own seats first."""
    say, reader, me = caller.say, caller.services.db.reader, caller.person.id
    own_chat = await chats.find(reader, await caller.check_user())
    links, books = [], []
    for table_id in await tables.near_person(reader, me):
        with suppress(Refusal):
            links.append(_table_link(await caller.visitor.table(table_id), say))
    for chat in (*await chats.groups_of(reader, me), *filter(None, [own_chat])):
        with suppress(Refusal):
            await caller.visitor.check_listed(chat.telegram_id)
            books.append(
                BookLink(chat.id, say("app-own-book") if chat.private else short(chat.title))
            )
    games = [GameLink(game, say(f"{game}-name")) for game in catalog.GAMES if game in SCREENS]
    courses = list(map(page_link, await course_links(reader, me, say)))
    return Places(sorted(links, key=lambda link: not link.is_own), books, games, courses)


def _table_link(table: Snapshot, say: Say) -> TableLink:
    return TableLink(
        id=table.id,
        game=table.game,
        title=wording.table_name(table, say),
        players=wording.listed([table.person_at(seat) for seat in table.users], say),
        is_own=table.seat is not None,
        is_asked=table.asked is not None,
    )


async def practise(caller: Caller, request: requests.Practise) -> Opened:
    """Opens a table in the caller's private chat. One with a hand in play is not given up."""
    return await _practise(caller, TableConfig(request.game))


async def first_hand(caller: Caller, request: requests.FirstHand) -> Opened:
    return await _practise(caller, progress.first_hand(request.game))


async def _practise(caller: Caller, config: TableConfig) -> Opened:
    screen_of(config.game)
    user_id = await caller.check_user()
    async with caller.services.db.transaction() as tx:
        chat = await chats.find(tx, user_id) or await chats.upsert(
            tx, user_id, "", caller.say.language
        )
    return await _open(caller, chat, 0, config)


async def rematch(caller: Caller, request: requests.Rematch) -> Opened:
    old = await caller.visitor.table(request.table, even_closed=True)
    return await _open(caller, old.chat, max(old.topic, 0), old.config)


async def _open(caller: Caller, chat: Chat, topic: int, config: TableConfig) -> Opened:
    """Opens a table, or joins one of the same game that is open in its place."""
    service, actor = caller.services.tables, await caller.visitor.check_member(chat)
    try:
        return Opened(await service.open(Place(chat.id, topic), actor, config, key=caller.key))
    except PlaceTaken as taken:
        table = await service.snapshot(taken.table_id, actor.person.id)
    if table.game != config.game:
        raise Refusal("app-other-game", game=caller.say(f"{table.game}-name"))
    if table.seat is None and actor.person.id not in table.waiting:
        await service.execute(table.id, actor, Join(), key=caller.key)
    return Opened(table.id)
