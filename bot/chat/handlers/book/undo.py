"""/undo, and putting back what was undone by mistake."""

from bot.chat.handlers.book import corrections, words
from bot.chat.handlers.book.book import Book, Data
from bot.chat.handlers.book.corrections import Effect
from bot.chat.handlers.book.history import named_entry, table_button
from bot.chat.handlers.book.layout import keyboard, tag
from bot.chat.handlers.book.settle import posted
from bot.chat.messages.content import Button, Content, lines
from bot.core.errors import Refusal
from storage.book import entries, tables
from storage.book.entry import Entry
from storage.database import Queries


async def undo_last(book: Book, _: Data) -> None:
    """A second /undo only offers the entry before: it may be two people mending one mistake."""
    if book.request.text.strip():
        raise Refusal("book-undo-no-arguments")
    found = await entries.up_to(book.reader, book.id, await entries.count(book.reader, book.id), 1)
    if not found:
        raise Refusal("book-undo-nothing")
    (last,) = found
    if last.undone is None:
        await _undo(book, last)
        return
    say = book.say
    name = book.name(last.undone.author_id)
    parts = [say("book-undo-already", tag=tag(last.number), name=name)]
    buttons = [Button(say("book-button-history"), "book:log")]
    if before := await entries.last_standing(book.reader, book.id):
        parts += ["", say("book-undo-before"), words.listed(book, before)]
        label = say("book-button-undo-too", tag=tag(before.number))
        buttons.append(Button(label, f"book:undo:{before.number}", style="danger"))
    book.show(Content(lines(*parts), keyboard(buttons)))


async def undo_named(book: Book, data: Data) -> None:
    entry = await named_entry(book, data)
    await _undo(book, entry)
    book.show(Content(lines(book.say("book-undone-short", tag=tag(entry.number)))))


async def put_back(book: Book, data: Data) -> None:
    """Only while nothing has been recorded since, which might be the same thing again."""
    entry = await named_entry(book, data)
    if entry.undone is None or entry.undone.number != await entries.count(book.reader, book.id):
        raise Refusal("book-redo-late")
    if entry.hand:
        allowed = book.me == entry.undone.author_id or await book.request.is_admin()
    else:
        allowed = book.me in (entry.undone.author_id, book.roster.speaker(entry.lines[0].payee))
    if not allowed:
        raise Refusal("book-redo-not-yours", name=book.name(entry.undone.author_id))
    async with book.request.transaction() as tx:
        new, effect = await corrections.put_in_place(tx, book, entry, entry)
        title = book.say.html(
            "book-redone", name=book.name(book.me), old=tag(entry.number), tag=tag(new.number)
        )
        note = book.say("book-match-kept-playing") if effect == "in-play" else None
        text = lines(title, words.entry_lines(book, new), note)
        await book.request.announce(tx, Content(text, keyboard(await _onward(book, tx, new))))
    book.show(Content(lines(book.say("book-undone-short", tag=tag(entry.number)))))
    await posted.refresh(book)


async def _undo(book: Book, entry: Entry) -> None:
    say = book.say
    await corrections.check_may_undo(book, entry)
    async with book.request.transaction() as tx:
        effect = await corrections.undo(tx, book, entry)
        text = lines(
            say.html("book-undone", name=book.name(book.me), tag=tag(entry.number)),
            say.html("book-undone-line", line=words.headline(book, entry)),
            effect_note(book, entry, effect),
        )
        back = Button(say("book-button-redo"), f"book:redo:{entry.number}")
        buttons = keyboard([back, *await _onward(book, tx, entry)])
        await book.request.announce(tx, Content(text, buttons))
    await posted.refresh(book)


def effect_note(book: Book, entry: Entry, effect: Effect) -> str | None:
    if entry.hand is None:
        return None
    if effect == "in-play":
        return book.say("book-match-kept-playing")
    key = "book-match-restored" if effect == "moved" else "book-match-kept-earlier"
    return book.say(key, unit=words.unit(entry.hand.game))


async def _onward(book: Book, queries: Queries, entry: Entry) -> list[Button]:
    if entry.hand is None:
        return [Button(book.say("book-button-settle"), "bnew:plan")]
    table = await tables.of_match(queries, entry.hand.match_id)
    if table and not table.closed:
        return [table_button(book, table.number, keeps_message=True)]
    return [Button(book.say("book-button-scores"), "bnew:scores")]
