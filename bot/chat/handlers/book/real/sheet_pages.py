"""Previews a sheet of results, and records or cancels it."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from markupsafe import Markup

from bot.chat.handlers.book.layout import keyboard
from bot.chat.handlers.book.real import nets_pages
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import TEXT_LIMIT, Button, Content, units
from bot.core.errors import Refusal
from bot.core.scorebook import nets, real_tables, sheets
from bot.core.scorebook.counting.protocol import DEALER, decode
from bot.wording.book import words
from bot.wording.book.listing import tag
from bot.wording.book.real_tables import title
from bot.wording.book.view import BookView
from bot.wording.text import lines
from storage.book import sheets as stored
from storage.book.entry import Entry
from storage.book.sheets import HandItem, Item, NetsItem, Sheet


async def open_sheet(ctx: BookRequest, sheet: Sheet, *, instead_of: int = 0) -> None:
    """Stores a new sheet and shows it: as a preview, or in the form if its nets are unfinished."""
    item = sheet.items[0]
    unfinished = (
        isinstance(item, NetsItem) and len(sheet.items) == 1 and (item.excess or not item.nets)
    )
    text = None if unfinished else await _preview_text(ctx, sheet)
    async with ctx.request.transaction() as tx:
        await stored.drop(tx, ctx.book.id, instead_of)
        number = await stored.add(tx, ctx.book.id, sheet, ctx.book.now)
    if text is None:
        ctx.show(await nets_pages.form(ctx, number, sheet))
        return
    cancel, save = nets_pages.cancel_and_save(ctx, number, sheet)
    single = len(sheet.items) == 1 and isinstance(item, NetsItem)
    change = Button(ctx.say("book-button-change"), pack("rec:net-form", number)) if single else None
    ctx.show(Content(text, keyboard([cancel, change, save])))


async def get(view: BookView, number: int) -> Sheet:
    """A sheet that is still open."""
    sheet = await stored.find(view.book.reader, view.book.id, number)
    if sheet is None:
        raise Refusal("book-sheet-closed")
    return sheet


async def record(ctx: BookRequest, data: ButtonData) -> None:
    """Records a sheet, unless it has changed since the button was drawn."""
    number, version = data.number(), data.number()
    sheet = await get(ctx, number)
    if version != sheet.version:
        raise Refusal("book-sheet-changed")
    book = ctx.book.also_writing(lambda tx: stored.drop(tx, ctx.book.id, number))
    with ctx.request.keyed() as key:
        first, *rest = await sheets.record(book, sheet, key=key)
    tags = "\N{EN DASH}".join(tag(entry.number) for entry in (first, *rest[-1:]))
    ctx.show(Content(lines(ctx.say("book-recorded-short", tag=tags))))


async def cancel(ctx: BookRequest, data: ButtonData) -> None:
    number = data.number()
    await get(ctx, number)
    async with ctx.request.transaction() as tx:
        await stored.drop(tx, ctx.book.id, number)
    ctx.show(Content(lines(ctx.say("book-which-cancelled"))))


async def _preview_text(view: BookView, sheet: Sheet) -> Markup:
    """All that a sheet would record, in a form that fits one message. Refuses if none does."""
    drafts = await sheets.drafts_of(view.book, sheet)
    for brief in (False, True):
        text = await _listing(view, sheet, drafts, brief=brief)
        if units(text) <= TEXT_LIMIT:
            return text
    raise Refusal("book-sheet-too-wide")


async def _listing(view: BookView, sheet: Sheet, drafts: Sequence[Entry], *, brief: bool) -> Markup:
    """The entries of a sheet. A `brief` list leaves the nets of its hands to the totals."""
    say = view.say
    parts = [nets_pages.heading(view, sheet)]
    numbered = enumerate(zip(sheet.items, drafts, strict=True), 1)
    for (day, table), group in groupby(numbered, lambda each: _place(each[1][0])):
        parts.append(say.html("book-sheet-day", day=day) if day else None)
        parts.append(title(view, await real_tables.get(view.book, table)) if table else None)
        for position, (_, draft) in group:
            if len(drafts) > 1:
                parts.append(lines(f"{position}. {_one_line(view, draft, brief=brief)}"))
            else:
                parts.append(words.entry_lines(view, draft))
    if len(drafts) > 1:
        parts += [Markup(), *_totals(view, drafts)]
    twin = None if sheet.corrects else await nets.just_recorded(view.book, drafts[-1])
    warning = twin and say.html(
        "book-hand-twin", tag=tag(twin.number), name=view.name(twin.author_id or view.book.me)
    )
    return lines(*parts, "", warning or say("book-check"))


def _place(item: Item) -> tuple[str, int]:
    """The day and the table of an item, each empty if it has none."""
    return item.day.isoformat() if item.day else "", item.table if isinstance(item, HandItem) else 0


def _one_line(view: BookView, draft: Entry, *, brief: bool) -> str:
    """An entry of a long sheet: who won and who dealt, and every net."""
    play = draft.play
    assert play
    each = (f"{view.name(s.person)} {words.score(view, s.net, play.scale)}" for s in play.shares)
    if draft.hand is None:
        what = " · ".join(filter(None, (words.kind_name(view, draft), draft.note)))
    else:
        dealer = draft.hand.players[decode(draft.hand.transition.entered)[DEALER]]
        what = (
            f"{words.headline(view, draft)} · {view.say('book-dealer-is', name=view.name(dealer))}"
        )
        if brief or not draft.lines:
            return what
    return f"{what}\n    {' · '.join(each)}"


def _totals(view: BookView, drafts: Sequence[Entry]) -> list[Markup]:
    """What the whole sheet adds to each balance."""
    totals: Counter[tuple[str, int]] = Counter()
    for draft in drafts:
        for (currency, person), amount in draft.postings().items():
            totals[currency, view.book.roster.owner(person)] += amount
    ordered = sorted(totals.items(), key=lambda total: (total[0][0], -total[1]))
    listed = [
        view.say.html("book-net", name=view.name(person), net=view.change(amount, currency))
        for (currency, person), amount in ordered
    ]
    return [view.say.html("book-sheet-totals"), *listed] if listed else []
