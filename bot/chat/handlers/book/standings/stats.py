"""/stats: each player's record and rating in each game."""

from bot.chat.handlers.book import words
from bot.chat.handlers.book.layout import fitted, keyboard, paged
from bot.chat.handlers.book.view import BookRequest, BookView
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content, rows, signed
from bot.core.scorebook import ratings, statistics
from storage.book.records import Record

PEOPLE_PER_PAGE = 10


async def stats(ctx: BookRequest, data: ButtonData) -> None:
    ctx.show_when_ready(_page(ctx, data.text(), data.optional_number() or 0))


async def _page(view: BookView, wanted: str, page: int) -> Content:
    say = view.say
    found = await statistics.of_game(view.book, wanted)
    if found is None:
        start = Button(say("book-button-record"), "rec:")
        return Content(say.html("book-empty"), keyboard([start]))
    game, records, rated, games = found
    ranked = list(enumerate(records, 1))
    shown, turns = paged(ranked, page, PEOPLE_PER_PAGE, pack("book:stats", game), say)
    text = fitted(
        say.html("book-stats", game=words.game_name(game, say)),
        *(part for rank, r in shown for part in _lines(view, game, rank, r, rated.get(r.person))),
        "",
        say.html("book-stats-note", unit=words.unit(game), hands=ratings.HANDS),
    )
    others = (Button(words.game_name(g, say), pack("book:stats", g)) for g in games if g != game)
    links = [
        Button(say("book-button-scores"), "book:scores"),
        Button(say("book-button-export"), "bnew:export"),
    ]
    return Content(text, keyboard(turns, *rows(others, 2), links))


def _lines(view: BookView, game: str, rank: int, record: Record, rating: float | None) -> list[str]:
    say = view.say
    shown = "–" if rating is None else f"{rating:z.1f}".replace("-", "\N{MINUS SIGN}")
    rate = round(100 * record.wins / record.hands)
    parts = [
        "",
        say.html("book-stats-name", rank=rank, name=view.name(record.person), rating=shown),
        say("book-stats-hands", hands=record.hands, rate=rate, net=signed(record.net)),
    ]
    if record.wins:
        mean = f"{record.won / record.wins:.1f}".removesuffix(".0")
        parts.append(say("book-stats-wins", mean=mean, best=record.best, unit=words.unit(game)))
    return parts
