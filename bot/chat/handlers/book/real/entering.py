"""Entering a hand: taps or a typed line fill a sheet, a preview shows it, and a tap records it.

What has been tapped is kept for each message, so taps that outrun the redrawing still add up.
"""

from dataclasses import replace

from markupsafe import Markup

from bot.chat.handlers.book import corrections, words
from bot.chat.handlers.book.book import Book, Data
from bot.chat.handlers.book.layout import keyboard, tag
from bot.chat.handlers.book.real.card import card, title
from bot.chat.handlers.book.real.recorder import DEALER, PAGE, Filled, Sheet, decode, encode
from bot.chat.handlers.book.real.target import Target, correcting, named_target
from bot.chat.handlers.book.settle import posted
from bot.chat.handlers.book.typed import numbers
from bot.chat.handlers.book.typed.tokens import Names, Number, meanings, scan, with_example
from bot.chat.messages.content import Button, Content, lines
from bot.chat.typed.numbers import COUNTS
from bot.core.errors import Refusal
from bot.core.scorebook import played
from storage.book import entries, tables
from storage.book.entry import Entry, Hand
from storage.book.tables import Draft
from storage.database import Transaction

REPEAT_SECONDS = 120
"""The same hand again within this time is more likely a second person recording it too."""

_UNITS = meanings(filler="tai,台,points,分")


async def correct(book: Book, data: Data) -> None:
    target = await correcting(book, data.number())
    assert target.old
    assert target.old.hand
    await corrections.check_may_undo(book, target.old)
    await _draft(book, target, decode(target.old.hand.course.sheet))


async def set_fields(book: Book, data: Data) -> None:
    target = await named_target(book, data)
    sets = target.sheet(data.text())
    if await _is_live(book, target):
        await _draft(book, target, {**await _drafted(book, target), **sets})


async def ask_number(book: Book, data: Data) -> None:
    target = await named_target(book, data)
    sets, field = target.sheet(data.text()), data.text()
    if field not in target.recorder.limits:
        raise Refusal("button-unknown")
    if await _is_live(book, target):
        sheet = encode({**await _drafted(book, target), **sets})
        question = Content(book.say.html("book-number-question"))
        await book.request.ask(f"rec:number:{target.code}:{sheet}:{field}", question, "100")


async def typed_number(book: Book, data: Data) -> None:
    target = await named_target(book, data)
    sheet, field = target.sheet(data.text()), data.text()
    with with_example("100", book.say):
        match scan(book.request.text, Names({}, {}, {}), _UNITS, COUNTS):
            case [Number(text)]:
                value = numbers.whole(text, target.recorder.limits[field])
            case _:
                raise Refusal("book-typed-one-number")
    await book.take_answer()
    if await _is_live(book, target):
        book.show(await preview(book, target, {**sheet, field: value}))


async def record(book: Book, data: Data) -> None:
    target = await named_target(book, data)
    shown, insisted = target.sheet(data.text()), data.text() == "again"
    if not await _is_live(book, target):
        return
    sitting = target.sitting(book)
    message_id = book.request.event.message_id
    draft = await tables.draft(book.reader, book.id, message_id, target.code)
    sheet = decode(draft.sheet) if draft else shown
    filled = target.recorder.fill(sitting, sheet)
    if filled is None:
        raise Refusal("book-hand-incomplete")
    if draft and draft.touched_by != book.me and filled != target.recorder.fill(sitting, shown):
        raise Refusal("book-hand-changed", name=book.name(draft.touched_by))
    if target.old:
        await corrections.check_may_undo(book, target.old)
    elif not insisted and (twin := await _twin(book, target, filled)):
        book.show(_repeat(book, target, filled, twin))
        return
    async with book.request.transaction() as tx:
        await tables.drop_draft(tx, book.id, message_id)
        entry, news = await (_replace if target.old else _add)(tx, book, target, filled)
        table = await tables.find(tx, book.id, target.table.number)
        assert table
        await book.request.announce(tx, await card(book, tx, table, news=news))
    book.request.toast(book.say("book-recorded-short", tag=tag(entry.number)))
    book.show(_stub(book, entry))
    if target.old:
        await posted.refresh(book)


async def preview(book: Book, target: Target, sheet: Sheet) -> Content:
    """For a hand that was typed. Its buttons hold the whole hand, so it needs no draft."""
    say = book.say
    filled = target.recorder.fill(target.sitting(book), sheet)
    if filled is None:
        return _form(book, target, sheet)
    last, warning = await _just_recorded(book, target), None
    if last and last.author_id and last.author_id != book.me:
        name = book.name(last.author_id)
        warning = say.html("book-hand-recent", name=name, line=words.listed(book, last))
    text = lines(
        _heading(book, target) or say.html("book-preview"),
        _previewed(book, target, filled),
        "",
        warning or say("book-check"),
    )
    change = Button(say("book-button-change"), f"rec:set:{target.code}:{encode(filled.sheet)}")
    cancel, save = _cancel_and_save(book, target, filled.sheet)
    return Content(text, keyboard([cancel, change, save]))


async def _drafted(book: Book, target: Target) -> Sheet:
    draft = await tables.draft(book.reader, book.id, book.request.event.message_id, target.code)
    return decode(draft.sheet) if draft else {}


async def _draft(book: Book, target: Target, sheet: Sheet) -> None:
    request = book.request
    async with request.transaction() as tx:
        draft = Draft(encode(sheet), book.me)
        await tables.keep_draft(
            tx, book.id, request.event.message_id, target.code, draft, request.now
        )
    request.toast(target.recorder.echo(target.sitting(book), sheet))
    book.show(_form(book, target, sheet))


def _form(book: Book, target: Target, sheet: Sheet) -> Content:
    """It has no line to spare: the preview and a tall keyboard must fit a phone together."""
    sitting = target.sitting(book)
    form = target.recorder.form(sitting, sheet)
    route = f"rec:set:{target.code}"
    buttons = target.buttons(form.choices, route)
    if not sheet.get(PAGE):
        entered = {field: value for field, value in sheet.items() if field != PAGE}
        cancel, save = _cancel_and_save(book, target, entered)
        (aside,) = target.buttons([[form.aside] if form.aside else []], route)
        buttons.append([cancel, *aside, save])
    filled = target.recorder.fill(sitting, sheet)
    body = _previewed(book, target, filled) if filled else title(book, target.table)
    text = lines(_heading(book, target), body, f"👉 {form.prompt}")
    return Content(text, keyboard(*buttons))


def _heading(book: Book, target: Target) -> Markup | None:
    return book.say.html("book-correcting", tag=tag(target.old.number)) if target.old else None


def _previewed(book: Book, target: Target, filled: Filled) -> Markup:
    priced = target.old or book.terms
    return words.hand_lines(book, _hand(target, filled), priced.stake, priced.currency)


def _cancel_and_save(book: Book, target: Target, sheet: Sheet, insist: str = "") -> list[Button]:
    label = book.say("book-button-another-hand" if insist else "book-button-save")
    back = f"book:entry:{target.old.number}" if target.old else f"rec:table:{target.table.number}"
    return [
        Button(book.say("book-cancel"), back),
        Button(label, f"rec:save:{target.code}:{encode(sheet)}:{insist}", style="success"),
    ]


def _hand(target: Target, filled: Filled) -> Hand:
    return played.hand_of(target.match, filled.result, sheet=encode(filled.sheet))


def _stub(book: Book, entry: Entry) -> Content:
    return Content(lines(book.say("book-recorded-short", tag=tag(entry.number))))


async def _is_live(book: Book, target: Target) -> bool:
    """If the buttons are out of date, says why, and shows what holds now."""
    if not target.stale:
        return True
    entry = await entries.keyed(book.reader, book.id, target.key)
    if entry and entry.author_id and not entry.undone:
        name, number = book.name(entry.author_id), tag(entry.number)
        book.request.toast(book.say("book-hand-already", tag=number, name=name))
        if book.request.event.text.startswith("save:"):
            book.show(_stub(book, entry))
            return False
    else:
        book.request.toast(book.say("book-changed"))
    book.show(await card(book, book.reader, target.table))
    return False


async def _just_recorded(book: Book, target: Target) -> Entry | None:
    last = await entries.last_of_match(book.reader, target.match.id)
    recent = last and not target.old and last.at > book.request.now - REPEAT_SECONDS
    return last if recent else None


async def _twin(book: Book, target: Target, filled: Filled) -> Entry | None:
    """The table's last hand, if it is just now and this one differs at most in its dealer."""
    last = await _just_recorded(book, target)
    if not (last and last.hand):
        return None
    before = decode(last.hand.course.sheet)
    same = {**before, DEALER: 0} == {**filled.sheet, DEALER: 0}
    return last if same and last.hand.players == target.match.players else None


def _repeat(book: Book, target: Target, filled: Filled, twin: Entry) -> Content:
    name = book.name(twin.author_id or book.me)
    warning = book.say.html("book-hand-twin", tag=tag(twin.number), name=name)
    cancel, again = _cancel_and_save(book, target, filled.sheet, "again")
    text = lines(book.say.html("book-preview"), _previewed(book, target, filled), "", warning)
    return Content(text, keyboard([again], [cancel]))


async def _add(tx: Transaction, book: Book, target: Target, filled: Filled) -> tuple[Entry, Markup]:
    now, result = book.request.now, filled.result
    hand = _hand(target, filled)
    entry = await played.record_hand(tx, book.id, target.key, hand, result, book.me, now)
    if entry is None:
        raise Refusal("book-changed")
    match = replace(target.match, standing=result.standing, over=result.match_over, updated_at=now)
    await tables.save(tx, replace(target.table, match=match))
    heading = book.say("book-recorded", tag=tag(entry.number), name=book.name(book.me))
    return entry, lines(heading, words.entry_lines(book, entry))


async def _replace(
    tx: Transaction, book: Book, target: Target, filled: Filled
) -> tuple[Entry, Markup]:
    old, hand = target.old, _hand(target, filled)
    assert old
    await corrections.undo(tx, book, old)
    owed = await played.lines_of(tx, hand.players, filled.result, old.stake)
    entry, effect = await corrections.put_in_place(
        tx, book, old, replace(old, hand=hand, lines=owed)
    )
    say = book.say
    return entry, lines(
        say("book-corrected", name=book.name(book.me), old=tag(old.number), tag=tag(entry.number)),
        words.entry_lines(book, entry),
        None if effect == "moved" else say("book-match-kept-earlier", unit=words.unit(hand.game)),
    )
