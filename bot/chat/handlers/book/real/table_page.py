"""A real table's own message: who sits where, and the first tap of the next hand."""

from markupsafe import Markup

from bot.chat.handlers.book import words
from bot.chat.handlers.book.layout import keyboard, paged, tag
from bot.chat.handlers.book.real import slots
from bot.chat.handlers.book.view import BookView
from bot.chat.messages.button_data import pack
from bot.chat.messages.content import Button, Content, lines, rows
from bot.core.scorebook import real_tables, recording
from bot.core.scorebook.counting.protocol import HandInput
from storage.book.tables import EMPTY, RealTable

CANDIDATES_PER_PAGE = 10


def title(view: BookView, table: RealTable) -> Markup:
    game = words.game_name(table.match.game, view.say)
    return view.say.html("book-table", game=game, table=str(table.number))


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
        say.html("book-table-last", line=words.listed(view, last)) if last and not news else None,
        words.stake_line(view, view.book.settings) if shows_stake else None,
        "",
        step.prompt,
        say.html("book-table-typed", example=recorder.example(shown)),
    )
    extra = None
    if shows_stake:
        extra = Button(say("book-button-stake"), "bnew:stake")
    elif last:
        label = say("book-button-mend", tag=tag(last.number))
        extra = Button(label, pack("book:entry", last.number))
    buttons = keyboard(
        *slots.buttons(slot, step.choices),
        [
            Button(say("book-button-seats"), pack("rec:seats", number)),
            Button(say("book-button-adjust", unit=unit), pack("rec:adjust", number)),
        ],
        [Button(say("book-button-type"), pack("rec:type", number)), extra],
    )
    return Content(text, buttons)


def seating_page(view: BookView, table: RealTable, page: int = 0) -> Content:
    """The page on which people are seated at a table or taken from it."""
    say, number, players = view.say, table.number, table.match.players
    seats = [f"{seat}. {_occupant(view, person)}" for seat, person in enumerate(players, 1)]
    last_row = [
        Button(say("book-button-close"), pack("rec:close", number)),
        Button(say("book-button-tables"), "rec:tables"),
    ]
    if table.full:
        hint = say("book-seating-full")
        leaving = (Button(f"✕ {view.name(who)}", pack("rec:out", number, who)) for who in players)
        done = Button(say("book-done"), pack("rec:table", number), style="primary")
        buttons = keyboard(*rows(leaving, 2), last_row, [done])
    else:
        hint = say("book-seating", unit=words.unit(table.match.game))
        roster = view.book.roster
        # Those who are seated keep their place in the list, so that no name shifts under a finger.
        seated = {roster.owner(person): person for person in players if person != EMPTY}
        candidates = list(dict.fromkeys([*roster.available(), *seated]))
        shown, turns = paged(candidates, page, CANDIDATES_PER_PAGE, pack("rec:seats", number), say)
        names = (
            Button(
                f"✓ {view.name(who)}", pack("rec:out", number, seated[who], page), style="primary"
            )
            if who in seated
            else Button(view.name(who), pack("rec:in", number, who, page))
            for who in shown
        )
        first_row = [
            Button(say("book-button-me"), pack("rec:in", number), style="success"),
            Button(say("book-button-guests"), pack("rec:guests", number)),
        ]
        buttons = keyboard(first_row, *rows(names, 2), turns, last_row)
    return Content(lines(title(view, table), *seats, "", hint), buttons)


def _occupant(view: BookView, person: int) -> str:
    return view.say("book-seat-empty") if person == EMPTY else view.name(person)
