"""A real table's own message: who sits where, and the first tap of the next hand."""

from markupsafe import Markup

from bot.chat.handlers.book import words
from bot.chat.handlers.book.book import Book
from bot.chat.handlers.book.layout import keyboard, paged, tag
from bot.chat.handlers.book.real.recorder import Sheet
from bot.chat.handlers.book.real.target import next_hand
from bot.chat.messages.content import Button, Content, lines, rows
from storage.book import entries, sessions, sums
from storage.book.tables import EMPTY, RealTable
from storage.database import Queries

CANDIDATES = 10
"""To a page."""


def title(book: Book, table: RealTable) -> Markup:
    game = words.game_name(table.match.game, book.say)
    return book.say.html("book-table", game=game, table=str(table.number))


async def card(
    book: Book,
    queries: Queries,
    table: RealTable,
    *,
    news: Markup | None = None,
    known: Sheet | None = None,
) -> Content:
    """`news` goes above it. `known` is what has been entered of the next hand already."""
    say, number = book.say, table.number
    above = (news, "") if news else ()
    if table.closed:
        reopen = Button(say("book-button-reopen"), f"rec:reopen:{number}")
        text = lines(*above, title(book, table), say("book-table-closed"))
        return Content(text, keyboard([reopen, Button(say("book-button-tables"), "rec:tables")]))
    if not table.full:
        page = seating(book, table)
        return Content(lines(*above, page.text), page.keyboard)
    target = next_hand(table)
    sitting = target.sitting(book)
    step = target.recorder.first_step(sitting, known or {})
    last = await entries.last_of_match(queries, table.match.id)
    unit = words.unit(table.match.game)
    # A stake set later does not reprice what was played, so say it before the evening's first hand.
    priced = unit == "tai" and not await sessions.current(queries, book.id, book.request.now)
    text = lines(
        *above,
        title(book, table),
        target.recorder.lineup(sitting, await _totals(book, queries, table)),
        say.html("book-table-last", line=words.listed(book, last)) if last and not news else None,
        words.stake_line(book, book.terms) if priced else None,
        "",
        step.prompt,
        say.html("book-table-typed", example=target.recorder.example(sitting)),
    )
    extra = None
    if priced:
        extra = Button(say("book-button-stake"), "bnew:stake")
    elif last:
        extra = Button(say("book-button-mend", tag=tag(last.number)), f"book:entry:{last.number}")
    buttons = keyboard(
        *target.buttons(step.choices, f"rec:set:{target.code}"),
        [
            Button(say("book-button-seats"), f"rec:seats:{number}"),
            Button(say("book-button-adjust", unit=unit), f"rec:adjust:{number}"),
        ],
        [Button(say("book-button-type"), f"rec:type:{number}"), extra],
    )
    return Content(text, buttons)


async def _totals(book: Book, queries: Queries, table: RealTable) -> list[int]:
    session = await sessions.current(queries, book.id, book.request.now)
    by_game = await sums.rankings(queries, session.id) if session else {}
    nets = {score.person: score.net for score in by_game.get(table.match.game, ())}
    return [nets.get(book.roster.owner(person), 0) for person in table.match.players]


def seating(book: Book, table: RealTable, page: int = 0) -> Content:
    say, number, players = book.say, table.number, table.match.players
    seats = [f"{seat}. {_seat(book, person)}" for seat, person in enumerate(players, 1)]
    game = table.match.game
    hint = say("book-seating-full") if table.full else say("book-seating", unit=words.unit(game))
    leaving = (
        Button(f"✕ {book.name(person)}", f"rec:out:{number}:{person}")
        for person in players
        if person != EMPTY
    )
    tidying = [
        Button(say("book-button-close"), f"rec:close:{number}"),
        Button(say("book-button-tables"), "rec:tables"),
    ]
    if table.full:
        done = [Button(say("book-done"), f"rec:table:{number}", style="primary")]
        buttons = keyboard(*rows(leaving, 2), tidying, done)
    else:
        # Those who are seated keep their place in the list, so that no name shifts under a finger.
        seated = {book.roster.owner(person): person for person in players if person != EMPTY}
        candidates = list(dict.fromkeys([*book.roster.available(), *seated]))
        shown, turns = paged(candidates, page, CANDIDATES, f"rec:seats:{number}", say)
        names = (
            Button(f"✓ {book.name(who)}", f"rec:out:{number}:{seated[who]}:{page}", style="primary")
            if who in seated
            else Button(book.name(who), f"rec:in:{number}:{who}:{page}")
            for who in shown
        )
        buttons = keyboard(
            [
                Button(say("book-button-me"), f"rec:in:{number}", style="success"),
                Button(say("book-button-guests"), f"rec:guests:{number}"),
            ],
            *rows(names, 2),
            turns,
            tidying,
        )
    return Content(lines(title(book, table), *seats, "", hint), buttons)


def _seat(book: Book, person: int) -> str:
    if person == EMPTY:
        return book.say("book-seat-empty")
    if book.roster.is_guest(person):
        return book.say("book-seat-guest", name=book.name(person))
    return book.name(person)
