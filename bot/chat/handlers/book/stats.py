"""/stats: each player's record and rating in each game."""

import sqlite3
from functools import partial

from bot.chat.handlers.book import ratings, words
from bot.chat.handlers.book.background_reads import show_when_read
from bot.chat.handlers.book.book import Book, Data
from bot.chat.handlers.book.layout import fitted, keyboard, paged
from bot.chat.messages.content import Button, Content, rows, signed
from bot.core import catalog
from storage.book import records
from storage.book.records import Record

PEOPLE = 10
"""To a page."""


async def stats(book: Book, data: Data) -> None:
    await show_when_read(book, partial(_page, book, data.text(), data.number(0)))


def _page(book: Book, wanted: str, page: int, connection: sqlite3.Connection) -> Content:
    say = book.say
    games = records.games(connection, book.id)
    if not games:
        start = Button(say("book-button-record"), "rec:")
        return Content(say.html("book-empty"), keyboard([start]))
    game = wanted if wanted in games else games[0]
    hands = records.last_hands(connection, book.id, game, ratings.HANDS)
    rated = ratings.rate(hands, catalog.game(game).sides)
    people = [r for r in records.of_game(connection, book.id, game) if _is_human(book, r.person)]
    people.sort(key=lambda r: (r.person not in rated, -rated.get(r.person, 0), r.person))
    shown, turns = paged(list(enumerate(people, 1)), page, PEOPLE, f"book:stats:{game}", say)
    text = fitted(
        say.html("book-stats", game=words.game_name(game, say)),
        *(part for rank, r in shown for part in _lines(book, game, rank, r, rated.get(r.person))),
        "",
        say.html("book-stats-note", unit=words.unit(game), hands=ratings.HANDS),
    )
    others = (Button(words.game_name(g, say), f"book:stats:{g}") for g in games if g != game)
    leaving = [
        Button(say("book-button-scores"), "book:scores"),
        Button(say("book-button-export"), "bnew:export"),
    ]
    return Content(text, keyboard(turns, *rows(others, 2), leaving))


def _is_human(book: Book, person: int) -> bool:
    return person in book.roster.people and book.roster.people[person].kind != "computer"


def _lines(book: Book, game: str, rank: int, record: Record, rating: float | None) -> list[str]:
    say = book.say
    shown = "–" if rating is None else f"{rating:z.1f}".replace("-", "\N{MINUS SIGN}")
    rate = round(100 * record.wins / record.hands)
    parts = [
        "",
        say.html("book-stats-name", rank=rank, name=book.name(record.person), rating=shown),
        say("book-stats-hands", hands=record.hands, rate=rate, net=signed(record.net)),
    ]
    if record.wins:
        mean = f"{record.won / record.wins:.1f}".removesuffix(".0")
        parts.append(say("book-stats-wins", mean=mean, best=record.best, unit=words.unit(game)))
    return parts
