"""/undo, and putting back what was undone by mistake."""

from collections.abc import Awaitable, Callable, Sequence

from bot.chat.handlers.book.layout import fitted, keyboard
from bot.chat.handlers.book.pages import NewsItem
from bot.chat.handlers.book.settle.plan import posted_plans
from bot.chat.handlers.book.standings.history import table_button
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content
from bot.core.errors import Refusal
from bot.core.scorebook import batches, corrections, history, real_tables
from bot.core.scorebook.events import (
    BatchUndone,
    EntriesRecorded,
    EntryCorrected,
    EntryPutBack,
    EntryUndone,
    RecountTakenBack,
)
from bot.wording.book import words
from bot.wording.book.listing import tag
from bot.wording.book.view import BookView
from bot.wording.text import lines
from storage.book.entry import Entry


async def undo_last(ctx: BookRequest, _: ButtonData) -> None:
    """Undoes the latest entry, or takes it back if it is a correction.

    A second /undo only offers the entry before, as it may be two people fixing one mistake.
    """
    if ctx.request.text.strip():
        raise Refusal("book-undo-no-arguments")
    last = await history.latest(ctx.book)
    if last is None:
        raise Refusal("book-undo-nothing")
    say = ctx.say
    if last.undone:
        undoer = ctx.name(last.undone.author_id)
        parts = [say("book-undo-already", tag=tag(last.number), name=undoer)]
    elif last.takes_back and last.author_id:
        parts = [say("book-taken-back-already", name=ctx.name(last.author_id))]
    elif last.batch:
        ctx.show(await _all_or_last(ctx, last))
        return
    else:
        is_correction = await corrections.uncorrected(ctx.book, last)
        await (_take_back if is_correction else _undo)(ctx, last.number)
        return
    buttons = [Button(say("book-button-history"), "book:log")]
    if before := await history.latest_not_undone(ctx.book):
        parts += ["", say("book-undo-before"), words.listed(ctx, before)]
        label = say("book-button-undo-too", tag=tag(before.number))
        buttons.append(Button(label, pack("book:undo", before.number), style="danger"))
    ctx.show(Content(lines(*parts), keyboard(buttons)))


async def undo_named(ctx: BookRequest, data: ButtonData) -> None:
    """Undoes the entry that a button names."""
    number = data.number()
    await _undo(ctx, number)
    ctx.show(Content(lines(ctx.say("book-undone-short", tag=tag(number)))))


async def take_back(ctx: BookRequest, data: ButtonData) -> None:
    """Takes back the correction that a button names."""
    await _take_back(ctx, data.number())
    ctx.show(Content(lines(ctx.say("book-taken-back-short"))))


async def undo_batch(ctx: BookRequest, data: ButtonData) -> None:
    """Undoes all the entries that were recorded together with the one that a button names."""
    await _change_batch(ctx, data.number(), batches.undo)


async def put_batch_back(ctx: BookRequest, data: ButtonData) -> None:
    await _change_batch(ctx, data.number(), batches.put_back)


async def put_back(ctx: BookRequest, data: ButtonData) -> None:
    number = data.number()
    with ctx.request.keyed() as key:
        await corrections.put_back(ctx.book, number, key=key)
    ctx.show(Content(lines(ctx.say("book-undone-short", tag=tag(number)))))


async def recorded_news(view: BookView, event: EntriesRecorded) -> list[NewsItem]:
    """Announces new entries: one in full, or several with a line each."""
    say, first, last = view.say, event.entries[0], event.entries[-1]
    tags = _tags(event.entries)
    if first is last:
        body = [words.entry_lines(view, first)]
    else:
        body = [words.listed(view, entry) for entry in event.entries]
    earlier = {view.time(entry.played_at).date() for entry in event.entries} - {view.book.today}
    days = [say("book-sheet-day", day=day.isoformat()) for day in sorted(earlier)]
    text = fitted(say.html("book-recorded", tag=tags, name=view.my_name), *days, *body)
    page = pack("bnew:entry" if first is last else "bnew:log", last.number)
    change = Button(say("book-button-fix-or-undo"), page)
    return [
        Content(text, keyboard([change, await _next_button(view, last)])),
        posted_plans(view.book),
    ]


async def corrected_news(view: BookView, event: EntryCorrected) -> list[NewsItem]:
    entry = event.entry
    tags = {"old": tag(event.old.number), "tag": tag(entry.number)}
    heading = view.say.html("book-corrected", name=view.my_name, **tags)
    text = lines(heading, words.entry_lines(view, entry))
    return [Content(text, keyboard([await _next_button(view, entry)])), posted_plans(view.book)]


async def undone_news(view: BookView, event: EntryUndone) -> list[NewsItem]:
    say, entry = view.say, event.entry
    text = lines(
        say.html("book-undone", name=view.my_name, tag=tag(entry.number)),
        say.html("book-undone-line", line=words.headline(view, entry)),
        _match_note(view, event),
    )
    back = Button(say("book-button-redo"), pack("book:redo", entry.number))
    return [
        Content(text, keyboard([back, await _next_button(view, entry)])),
        posted_plans(view.book),
    ]


async def batch_undone_news(view: BookView, event: BatchUndone) -> list[NewsItem]:
    say, last = view.say, event.entries[-1]
    text = fitted(
        say.html("book-undone", name=view.my_name, tag=_tags(event.entries)),
        *(say.html("book-undone-line", line=words.headline(view, e)) for e in event.entries),
    )
    back = Button(say("book-button-redo-all"), pack("book:redo-all", last.number))
    return [
        Content(text, keyboard([back, await _next_button(view, last)])),
        posted_plans(view.book),
    ]


async def recount_taken_back_news(view: BookView, event: RecountTakenBack) -> list[NewsItem]:
    heading = view.say.html("book-recount-taken-back", name=view.my_name)
    text = fitted(heading, *(words.listed(view, entry) for entry in event.entries))
    return [
        Content(text, keyboard([await _next_button(view, event.entries[-1])])),
        posted_plans(view.book),
    ]


async def put_back_news(view: BookView, event: EntryPutBack) -> list[NewsItem]:
    say, entry = view.say, event.entry
    text = lines(
        say.html(
            "book-taken-back" if entry.takes_back else "book-redone",
            name=view.my_name,
            old=tag(event.old.number),
            tag=tag(entry.number),
        ),
        words.entry_lines(view, entry),
        say("book-match-kept-playing") if event.effect == "in-play" else None,
    )
    return [Content(text, keyboard([await _next_button(view, entry)])), posted_plans(view.book)]


async def _all_or_last(view: BookView, last: Entry) -> Content:
    """Asks whether to undo all that was recorded together with the last entry, or only that."""
    say, batch = view.say, await batches.ending_in(view.book, last)
    recounted = await corrections.uncorrected(view.book, last)
    question = say.html("book-batch-recounted" if recounted else "book-batch", count=len(batch))
    every = say("book-button-undo-all", count=len(batch))
    only = say("book-button-undo-only", tag=tag(last.number))
    buttons = [
        Button(only, pack("book:take-back" if recounted else "book:undo", last.number)),
        Button(every, pack("book:undo-all", last.number), style="danger"),
    ]
    return Content(fitted(question, *(words.listed(view, e) for e in batch)), keyboard(buttons))


async def _change_batch(
    ctx: BookRequest, last: int, change: Callable[..., Awaitable[None]]
) -> None:
    tags = _tags(await batches.ending_in(ctx.book, await history.get(ctx.book, last)))
    with ctx.request.keyed() as key:
        await change(ctx.book, last, key=key)
    ctx.show(Content(lines(ctx.say("book-batch-undone-short", tags=tags))))


def _tags(entries: Sequence[Entry]) -> str:
    """The number of one entry, or the range of several."""
    return "\N{EN DASH}".join(dict.fromkeys(tag(e.number) for e in (entries[0], entries[-1])))


async def _undo(ctx: BookRequest, number: int) -> None:
    with ctx.request.keyed() as key:
        await corrections.undo(ctx.book, number, key=key)


async def _take_back(ctx: BookRequest, number: int) -> None:
    with ctx.request.keyed() as key:
        await corrections.take_back(ctx.book, number, key=key)


def _match_note(view: BookView, event: EntryUndone) -> str | None:
    """Says what undoing a hand did to the dealer or the levels."""
    if event.entry.hand is None:
        return None
    if event.effect == "in-play":
        return view.say("book-match-kept-playing")
    if event.effect == "followed":
        return view.say("book-match-followed", unit=words.unit(event.entry.hand.game))
    key = "book-match-restored" if event.effect == "moved" else "book-match-kept-earlier"
    return view.say(key, unit=words.unit(event.entry.hand.game))


async def _next_button(view: BookView, entry: Entry) -> Button:
    """A button to where the change shows: the plan, the entry's real table, or the scores."""
    if entry.play is None:
        return Button(view.say("book-button-settle"), "bnew:plan")
    table = await real_tables.of_entry(view.book, entry)
    if table and not table.closed:
        return table_button(view, table.number, "rnew:table")
    return Button(view.say("book-button-scores"), "bnew:scores")
