"""A real table's own message: who sits where, and the first tap of the next hand."""

from markupsafe import Markup

from bot.chat.handlers.book.layout import keyboard
from bot.chat.handlers.book.real import slots
from bot.chat.handlers.book.real.seating_page import seating_page, swap_buttons
from bot.chat.messages.button_data import pack
from bot.chat.messages.content import Button, Content, rows
from bot.core.scorebook import real_tables, recording
from bot.core.scorebook.counting.protocol import HandInput
from bot.wording.book import words
from bot.wording.book.listing import tag
from bot.wording.book.real_tables import bench_line, title
from bot.wording.book.view import BookView
from bot.wording.text import lines
from storage.book.entry import Entry
from storage.book.tables import RealTable


async def table_page(
    view: BookView, table: RealTable, *, news: Markup | None = None, known: HandInput | None = None
) -> Content:
    """The page of a table in any state.

    `news` goes above it. `known` is what has been entered of the next hand already.
    """
    say, number = view.say, table.number
    above = (news, "") if news else ()
    if table.closed:
        reopen = Button(say("book-button-reopen"), pack("rec:reopen", number))
        text = lines(*above, title(view, table), say("book-table-closed"))
        return Content(text, keyboard([reopen, Button(say("book-button-tables"), "rec:tables")]))
    if not table.full:
        page = seating_page(view, table)
        return Content(lines(*above, page.text), page.keyboard)
    slot = recording.next_hand(view.book, table)
    recorder, shown = slots.recorder(slot), slots.table_view(view, slot)
    step = recorder.first_step(shown, known or {})
    totals, last, in_session = await real_tables.scores(view.book, table)
    unit = words.unit(table.match.game)
    # A stake set later does not reprice what was played, so say it before the evening's first hand.
    shows_stake = unit == "tai" and not in_session
    text = lines(
        *above,
        title(view, table),
        recorder.lineup(shown, totals),
        *_newcomers(view, table, last if in_session else None),
        bench_line(view, table),
        say.html("book-table-last", line=words.listed(view, last)) if last and not news else None,
        words.stake_line(view, view.book.settings) if shows_stake else None,
        "",
        step.prompt,
        say.html("book-table-typed", example=slots.example(view, slot)),
    )
    extra = None
    if shows_stake:
        extra = Button(say("book-button-stake"), "bnew:stake")
    elif last:
        label = say("book-button-mend", tag=tag(last.number))
        extra = Button(label, pack("book:entry", last.number))
    buttons = keyboard(
        *slots.buttons(slot, step.choices),
        *rows(swap_buttons(view, table) if table.rotation == "none" else [], 2),
        [
            Button(say("book-button-seats"), pack("rec:seats", number)),
            Button(say("book-button-adjust", unit=unit), pack("rec:adjust", number)),
        ],
        [
            Button(say("book-button-type"), pack("rec:type", number)),
            Button(say("book-button-nets-short"), "rnew:nets"),
            extra,
        ],
    )
    return Content(text, buttons)


def _newcomers(view: BookView, table: RealTable, last: Entry | None) -> list[str]:
    """Says who has taken whose seat since the last hand."""
    before, now = last.people if last else (), table.match.players
    if len(before) != len(now):
        return []
    return [
        view.say("book-swapped", coming=view.name(coming), leaving=view.name(leaving))
        for leaving, coming in zip(before, now, strict=True)
        if coming not in before and leaving not in now
    ]
