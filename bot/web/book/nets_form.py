"""Previews and records everybody's net in any game."""

from msgspec.structs import replace

from bot.core import catalog
from bot.core.errors import Refusal
from bot.core.scorebook import history, nets, rankings, settings, sheets
from bot.web.book import requests
from bot.web.book.entries import recorded
from bot.web.book.hands import ask_if_another
from bot.web.book.opened import OpenBook
from bot.web.book.responses import BookChanged, BookQuestion, Chip, Gain, NetLine, NetsPreview
from bot.wording.book import words
from bot.wording.book.view import worded
from games.text import clean
from locales import LANGUAGES, voice
from storage.book.entry import Entry, Scale
from storage.book.settings import TAI
from storage.book.sheets import NetsItem, Sheet

MOST_GAMES = 12


async def start(view: OpenBook, old: Entry | None) -> requests.Nets:
    """The nets of an entry that is being corrected, or else none, in the game last entered."""
    if old:
        item = nets.item_of(view.book, old)
        given = [requests.Net(*each) for each in item.nets.items()]
        return requests.Nets(item.game, item.currency, given, old.number)
    last = await history.latest_not_undone(view.book)
    scale = last.tally.scale if last and last.tally and last.kind == "nets" else Scale("")
    return requests.Nets(scale.game, scale.unit, [], None)


async def games(view: OpenBook) -> list[Chip]:
    known = dict.fromkeys(["", *(await rankings.games(view.book))[:MOST_GAMES], *catalog.GAMES])
    return [Chip(game, words.game_name(game, view.say)) for game in known]


async def currencies(view: OpenBook) -> list[Chip]:
    book = view.book
    used = [TAI, book.settings.currency, *await settings.currencies_in_use(book)]
    known = dict.fromkeys([*used, *settings.COMMON_CURRENCIES])
    return [Chip(currency, currency or view.say("book-nets-points")) for currency in known]


async def preview(view: OpenBook, request: requests.PreviewNets) -> NetsPreview:
    """Each net in words, and what keeps them from being recorded."""
    sheet, item = await _sheet(view, request.nets)
    draft = None

    def score(net: int) -> Gain:
        return Gain(net, words.score(view, net, Scale(item.game, item.currency)))

    if item.excess:
        note = view.say("book-nets-sum", excess=score(item.excess).text)
    else:
        try:
            (draft,) = await sheets.drafts_of(view.book, sheet)
            note = view.say("book-check")
        except Refusal as refusal:
            note = view.say(refusal.key, **worded(view, refusal))
    lines = []
    for person in dict.fromkeys([*item.nets, *view.book.roster.humans()]):
        net = item.nets.get(person, 0)
        worth = words.in_money(view, draft, net) if draft else ""
        lines.append(NetLine(person, score(net), score(net - item.excess), worth))
    return NetsPreview(lines, item.excess, note, can_record=draft is not None)


async def record(view: OpenBook, request: requests.RecordNets) -> BookChanged | BookQuestion:
    book = view.book
    sheet, _ = await _sheet(view, request.nets)
    (draft,) = await sheets.drafts_of(book, sheet)
    if not (view.insist or sheet.corrects) and (twin := await nets.just_recorded(book, draft)):
        return ask_if_another(view, twin)
    (entry,) = await sheets.record(book, sheet, key=view.key)
    return recorded(view, entry)


async def _sheet(view: OpenBook, given: requests.Nets) -> tuple[Sheet, NetsItem]:
    """A sheet and its one item. A correction keeps its entry's kind and note."""
    by_person = {each.person: each.net for each in given.nets}
    item = NetsItem(await _game_called(view, given.game), given.currency, by_person)
    if given.corrects is not None:
        old = nets.item_of(view.book, await history.get(view.book, given.corrects))
        item = replace(item, kind=old.kind, note=old.note)
    return Sheet((item,), corrects=given.corrects or 0), item


async def _game_called(view: OpenBook, typed: str) -> str:
    """A game as the book keeps it: one of ours, or in the spelling that it first had."""
    spellings = {clean(game): game for game in await rankings.games(view.book)}
    for game in catalog.GAMES:
        spellings |= {clean(words.game_name(game, voice(each))): game for each in LANGUAGES}
    return spellings.get(clean(typed), " ".join(typed.split()))
