"""Lists a book's entries, shows one in full, and undoes it or puts it back."""

from bot.core.errors import Refusal
from bot.core.scorebook import corrections, history
from bot.web.book import requests
from bot.web.book.opened import OpenBook, plain
from bot.web.book.responses import BookChanged, EntryDetails, EntryPage, Gain, ListedEntry
from bot.web.games.catalog import SCREENS
from bot.wording.book import words
from bot.wording.book.listing import tag
from bot.wording.book.view import worded
from storage.book.entry import Entry

PAGE_SIZE = 30


async def show_page(view: OpenBook, request: requests.ShowHistory) -> EntryPage:
    today = view.book.today.isoformat()
    if not await history.length(view.book):
        return EntryPage([], None, today)
    page = await history.entry_page(view.book, request.start, PAGE_SIZE)
    return EntryPage([listed(view, entry) for entry in page.items], page.older, today)


def listed(view: OpenBook, entry: Entry) -> ListedEntry:
    """An entry as a line of a list. One that happened on another day says so."""
    at, played = view.time(entry.at), view.time(entry.played_at)
    when = f"{at:%H:%M}" if played.date() == at.date() else played.date().isoformat()
    return ListedEntry(
        number=entry.number,
        day=at.date().isoformat(),
        caption=" · ".join((tag(entry.number), when, words.kind_name(view, entry))),
        headline=words.headline(view, entry),
        own=_own_gains(view, entry),
        undone=entry.undone is not None,
    )


def _own_gains(view: OpenBook, entry: Entry) -> list[Gain]:
    """What an entry did to the viewer's balances, or else to their score."""
    mine = view.book.roster.identities(view.book.me)
    postings = entry.postings().items()
    gains = [Gain(n, view.change(n, currency)) for (currency, who), n in postings if who in mine]
    if gains or not (play := entry.play):
        return gains
    shares = [share for share in play.shares if share.person in mine and share.net]
    return [Gain(share.net, words.score(view, share.net, play.scale)) for share in shares]


async def show(view: OpenBook, request: requests.ShowEntry) -> EntryDetails:
    book = view.book
    entry = await history.get(book, request.entry)
    hand = entry.hand
    details = EntryDetails(
        title=f"{tag(entry.number)} · {words.kind_name(view, entry)}",
        time=f"{view.time(entry.played_at):%Y-%m-%d %H:%M}",
        lines=plain(words.entry_lines(view, entry, titled=False)),
        notes=words.provenance(view, entry),
        undone=entry.undone is not None,
        deal=hand.deal_id if hand and hand.game in SCREENS else None,
        actions=[],
    )
    try:
        if not entry.undone:
            await corrections.check_may_undo(book, entry)
            if hand.transition.entered if hand else entry.tally:
                details.actions.append("Correct")
            if await corrections.uncorrected(book, entry):
                details.actions.append("TakeBack")
            details.actions.append("Undo")
        elif not entry.replaced_by:
            await corrections.check_may_put_back(book, entry)
            details.actions.append("PutBack")
    except Refusal as refusal:
        details.notes.append(view.say(refusal.key, **worded(view, refusal)))
    return details


async def undo(view: OpenBook, request: requests.Undo) -> BookChanged:
    await corrections.undo(view.book, request.entry, key=view.key)
    return BookChanged(view.say("book-undone-short", tag=tag(request.entry)), request.entry)


async def put_back(view: OpenBook, request: requests.PutBack) -> BookChanged:
    return recorded(view, await corrections.put_back(view.book, request.entry, key=view.key))


async def take_back(view: OpenBook, request: requests.TakeBack) -> BookChanged:
    entry = await corrections.take_back(view.book, request.entry, key=view.key)
    return BookChanged(view.say("book-taken-back-short"), entry.number)


def recorded(view: OpenBook, entry: Entry) -> BookChanged:
    """The answer to a command that has made an entry."""
    return BookChanged(view.say("book-recorded-short", tag=tag(entry.number)), entry.number)
