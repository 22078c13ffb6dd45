"""Handles `/notify`, and tells its subscribers in their DM when a table opens in their group."""

from bot.chat.handlers.tables.buttons import join_link
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content, rows
from bot.chat.routing.request import Request, Services
from bot.core.errors import Refusal
from bot.core.tables.events import TableOpened
from bot.wording.names import label, short
from locales import Say, voice
from storage import chats, people, subscriptions
from storage.chats import Chat
from storage.database import Transaction

UNSUBSCRIBE = "unnotify"
"""The route of the button that ends a subscription."""

QUIET_SECONDS = 600
"""How long after one notice about a group a person gets no other."""


async def subscribe(request: Request) -> None:
    """In a group, subscribes the sender to it. In a DM, lists their subscriptions."""
    say, reader, person = request.say, request.services.db.reader, request.person
    if request.chat.private:
        groups = [
            await chats.get(reader, each)
            for each in await subscriptions.chats_of(reader, person.id)
        ]
        stops = rows((_stop_button(group, say) for group in groups), 1)
        request.reply(Content(say.html("notify-list" if groups else "notify-none"), stops))
        return
    if not person.reachable:
        raise Refusal("notify-start-first")
    async with request.transaction() as tx:
        await subscriptions.add(tx, request.chat.id, person.id)
    text = say.html("notify-on", name=label(person, say))
    request.reply(Content(text, ((_stop_button(request.chat, say),),)))


async def unsubscribe(request: Request) -> None:
    """Ends the subscription of whoever taps."""
    async with request.transaction() as tx:
        await subscriptions.remove(tx, ButtonData(request.text).number(), request.person.id)
    request.toast(request.say("notify-off"))


async def tell_subscribers(services: Services, tx: Transaction, opened: TableOpened) -> None:
    """Sends each subscriber but the opener a link to a new table."""
    table, now = opened.table, services.clock.now()
    due = await subscriptions.mark_told(tx, table.chat_id, now, unless_since=now - QUIET_SECONDS)
    for person in (await people.by_id(tx, set(due) - {opened.by.id})).values():
        dm = await chats.find(tx, person.telegram_id or 0)
        if dm and person.reachable:
            say = voice(person.language)
            text = say.html(
                "notify-opened",
                name=label(opened.by, say),
                game=say(f"{table.game}-name"),
                chat=short(table.chat.title),
            )
            join = Button(say("table-join"), url=join_link(table, services.messenger))
            content = Content(text, ((join,), (_stop_button(table.chat, say),)))
            await services.announcements.write(tx, dm, 0, content)


def _stop_button(group: Chat, say: Say) -> Button:
    return Button(say("notify-stop", chat=short(group.title)), pack(UNSUBSCRIBE, group.id))
