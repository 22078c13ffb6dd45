"""Says what a change to a hand did to the hands after it, and counts those again on request."""

from bot.chat.handlers.book.layout import keyboard
from bot.chat.handlers.book.pages import NewsItem
from bot.chat.handlers.book.real.table_page import table_page
from bot.chat.handlers.book.settle.plan import posted_plans
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content
from bot.core.scorebook import recount
from bot.core.scorebook.events import EntryPutBack, EntryUndone, HandCorrected, HandsRecounted
from bot.core.scorebook.recount import Miscount
from bot.wording.book import words
from bot.wording.book.listing import at_most, tag
from bot.wording.book.view import BookView
from bot.wording.text import lines

_MOST_LINES = 8


async def offer_news(
    view: BookView, event: EntryUndone | EntryPutBack | HandCorrected
) -> list[Content]:
    """Lists the later hands that would now be counted differently, if there are any."""
    miscounts = await recount.miscounts_after(view.book, event.entry)
    if not miscounts:
        return []
    say, count = view.say, len(miscounts)
    listed = at_most(_MOST_LINES, [_what_differs(view, each) for each in miscounts], say)
    text = lines(say.html("book-recount-offer", count=count), *listed, "", say("book-recount-ask"))
    buttons = [
        Button(say("book-button-keep-count"), "rec:keep"),
        Button(
            say("book-button-recount"), pack("rec:recount", event.entry.number), style="primary"
        ),
    ]
    return [Content(text, keyboard(buttons))]


async def count_again(ctx: BookRequest, data: ButtonData) -> None:
    with ctx.request.keyed() as key:
        await recount.recount_after(ctx.book, data.number(), key=key)
    ctx.show(Content(lines(ctx.say("book-recount-done"))))


async def keep(ctx: BookRequest, _: ButtonData) -> None:
    ctx.show(Content(lines(ctx.say("book-recount-kept", name=ctx.my_name))))


async def recounted_news(view: BookView, event: HandsRecounted) -> list[NewsItem]:
    say = view.say
    listed = [
        say.html("book-recount-line", old=tag(entry.replaces or 0), line=words.listed(view, entry))
        for entry in event.entries
    ]
    heading = say.html("book-recounted", name=view.my_name, count=len(listed))
    news = lines(heading, *at_most(_MOST_LINES, listed, say))
    return [await table_page(view, event.table, news=news), posted_plans(view.book)]


def _what_differs(view: BookView, miscount: Miscount) -> str:
    played = miscount.played
    number = tag(played.entry.number)
    if played.dealer == played.due_dealer:
        return view.say("book-recount-levels", tag=number)
    dealt, due = (view.name(played.hand.players[s]) for s in (played.dealer, played.due_dealer))
    return view.say("book-recount-dealer", tag=number, dealt=dealt, due=due)
