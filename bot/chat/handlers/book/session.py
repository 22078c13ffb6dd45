"""/session: ends the evening with its summary, its chart and the plan for settling."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.handlers.book import scores, words
from bot.chat.handlers.book.book import Book, Data
from bot.chat.handlers.book.layout import fitted, keyboard, tag
from bot.chat.handlers.book.settle import posted
from bot.chat.messages.content import CAPTION_LIMIT, Button, Content, Picture, units
from bot.chat.pictures.chart import MOST_LINES, Series, draw_chart
from bot.core.errors import Refusal
from storage.book import entries, plans, sessions, sums
from storage.book.sessions import Session
from storage.book.sums import Score

CHARTED_HANDS = 300
"""The latest ones. More could not be told apart on a phone."""


async def end_latest(book: Book, _: Data) -> None:
    session = await sessions.latest(book.reader, book.id)
    if session is None:
        raise Refusal("book-empty")
    if session.is_open(book.request.now):
        await _end(book, session)
    else:
        for page in (*await _summary(book, session), await posted.current_page(book)):
            book.request.reply(page)


async def end(book: Book, data: Data) -> None:
    session = await _named(book, data)
    if not session.is_open(book.request.now):
        raise Refusal("book-session-over")
    await _end(book, session)


async def summary(book: Book, data: Data) -> None:
    for page in await _summary(book, await _named(book, data)):
        book.request.reply(page)


async def reopen(book: Book, data: Data) -> None:
    """For a session that was ended by mistake, until the next begins or it would have idled out."""
    session = await _named(book, data)
    if not await _can_reopen(book, session):
        raise Refusal("book-session-stays")
    text = book.say.html("book-session-reopened", name=book.name(book.me), n=str(session.number))
    async with book.request.transaction() as tx:
        await sessions.set_end(tx, session, None)
        await book.request.announce(tx, Content(text))


async def _named(book: Book, data: Data) -> Session:
    session = await sessions.find(book.reader, book.id, data.number())
    if session is None:
        raise Refusal("button-unknown")
    return session


async def _can_reopen(book: Book, session: Session) -> bool:
    return (
        session.ended_at is not None
        and session._replace(ended_at=None).is_open(book.request.now)
        and await sessions.find(book.reader, book.id, session.number + 1) is None
    )


async def _end(book: Book, session: Session) -> None:
    now = book.request.now
    pages = await _summary(book, session._replace(ended_at=now))
    plan = await posted.current(book)
    async with book.request.transaction() as tx:
        await sessions.set_end(tx, session, now)
        await plans.save(tx, book.id, plan)
        for page in (*pages, await posted.page(book, tx, plan)):
            await book.request.announce(tx, page)


async def _summary(book: Book, session: Session) -> list[Content]:
    """The chart with the ranking as its caption, or apart from it where that is too long."""
    say = book.say
    by_game = await sums.rankings(book.reader, session.id)
    parts = [scores.title(book, session)]
    for game, ranked in by_game.items():
        parts += scores.ranking(book, game, ranked, len(by_game))
        best = await entries.biggest(book.reader, session.id, game)
        if best and best.hand and best.hand.score:
            line = words.headline(book, best)
            parts.append(say.html("book-biggest", line=line, tag=tag(best.number)))
    last = await entries.last_of_session(book.reader, session.id)
    buttons = [Button(say("book-button-hands"), f"bnew:log:{last}")]
    if await _can_reopen(book, session):
        buttons.append(Button(say("book-button-reopen"), f"book:reopen:{session.number}"))
    page = Content(fitted(*parts), keyboard(buttons))
    if not by_game:
        return [page]
    game = max(by_game, key=lambda game: sum(score.hands for score in by_game[game]))
    chart = await _chart(book, session, game, by_game[game])
    if units(page.text) <= CAPTION_LIMIT:
        return [replace(page, picture=chart, without_picture=page.text)]
    return [Content(fitted(parts[0]), picture=chart), page]


async def _chart(book: Book, session: Session, game: str, ranked: Sequence[Score]) -> Picture:
    """Works back from the totals, so that a very long session need not be read whole."""
    latest = await entries.of_session(book.reader, session.id, game, CHARTED_HANDS)
    shown = sorted(ranked, key=lambda score: -abs(score.net))[:MOST_LINES]
    running = {score.person: [score.net] for score in ranked if score in shown}
    for entry in latest:
        shares = entry.hand.shares if entry.hand else ()
        nets = {book.roster.owner(share.person): share.net for share in shares}
        for person, totals in running.items():
            totals.append(totals[-1] - nets.get(person, 0))
    series = tuple(
        Series(book.name(person), rank, tuple(reversed(running[person])))
        for rank, (person, *_) in enumerate(ranked, 1)
        if person in running
    )
    name = words.game_name(game, book.say)
    title = book.say("book-chart-title", game=name, unit=words.unit(game))
    return Picture(draw_chart, (title, book.say("book-chart-axis"), series, book.say.language))
