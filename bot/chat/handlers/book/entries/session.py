"""/session: ends the evening with its summary, its chart and the plan for settling."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.handlers.book import words
from bot.chat.handlers.book.layout import fitted, keyboard, tag
from bot.chat.handlers.book.settle.plan import plan_page
from bot.chat.handlers.book.standings import scores
from bot.chat.handlers.book.view import BookRequest, BookView
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import CAPTION_LIMIT, Button, Content, Picture, units
from bot.chat.pictures.chart import MOST_LINES, Series, draw_chart
from bot.core.scorebook import sessions, settling
from bot.core.scorebook.events import SessionEnded, SessionReopened
from storage.book.sessions import Session
from storage.book.sums import Score

CHARTED_HANDS = 300
"""How many of the latest hands the chart shows. More could not be told apart on a phone."""


async def end_latest(ctx: BookRequest, _: ButtonData) -> None:
    """Ends the open session. If there is none, sends the last one's summary and the plan again."""
    session = await sessions.latest(ctx.book)
    if session.is_open(ctx.book.now):
        with ctx.request.keyed() as key:
            await sessions.end(ctx.book, session.number, key=key)
        return
    plan = await settling.current_plan(ctx.book)
    for page in (*await _summary_pages(ctx, session), await plan_page(ctx, plan)):
        ctx.request.reply(page)


async def end(ctx: BookRequest, data: ButtonData) -> None:
    with ctx.request.keyed() as key:
        await sessions.end(ctx.book, data.number(), key=key)


async def reopen(ctx: BookRequest, data: ButtonData) -> None:
    with ctx.request.keyed() as key:
        await sessions.reopen(ctx.book, data.number(), key=key)


async def summary(ctx: BookRequest, data: ButtonData) -> None:
    for page in await _summary_pages(ctx, await sessions.get(ctx.book, data.number())):
        ctx.request.reply(page)


async def ended_news(view: BookView, event: SessionEnded) -> list[Content]:
    return [*await _summary_pages(view, event.session), await plan_page(view, event.plan)]


async def reopened_news(view: BookView, event: SessionReopened) -> list[Content]:
    number = str(event.session.number)
    return [Content(view.say.html("book-session-reopened", name=view.my_name, n=number))]


async def _summary_pages(view: BookView, session: Session) -> list[Content]:
    """The chart with the ranking as its caption, or apart from it where that is too long."""
    say = view.say
    by_game, biggest, last_hand, can_reopen = await sessions.summary(view.book, session)
    parts = [scores.title(view, session)]
    for game, ranked in by_game.items():
        parts += scores.ranking(view, game, ranked, len(by_game))
        if best := biggest.get(game):
            line = words.headline(view, best)
            parts.append(say.html("book-biggest", line=line, tag=tag(best.number)))
    buttons = [Button(say("book-button-hands"), pack("bnew:log", last_hand))]
    if can_reopen:
        buttons.append(Button(say("book-button-reopen"), pack("book:reopen", session.number)))
    page = Content(fitted(*parts), keyboard(buttons))
    if not by_game:
        return [page]
    game = max(by_game, key=lambda game: sum(score.hands for score in by_game[game]))
    chart = await _chart(view, session, game, by_game[game])
    if units(page.text) <= CAPTION_LIMIT:
        return [replace(page, picture=chart, without_picture=page.text)]
    return [Content(fitted(parts[0]), picture=chart), page]


async def _chart(view: BookView, session: Session, game: str, ranked: Sequence[Score]) -> Picture:
    """Charts the running totals of those who won or lost the most."""
    shown = sorted(ranked, key=lambda score: -abs(score.net))[:MOST_LINES]
    running = await sessions.running_totals(view.book, session, game, shown, CHARTED_HANDS)
    series = tuple(
        Series(view.name(person), rank, running[person])
        for rank, (person, *_) in enumerate(ranked, 1)
        if person in running
    )
    name = words.game_name(game, view.say)
    title = view.say("book-chart-title", game=name, unit=words.unit(game))
    return Picture(draw_chart, (title, view.say("book-chart-axis"), series, view.say.language))
