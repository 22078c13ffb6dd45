"""/session: ends the evening with its summary, its chart and the plan for settling."""

from bot.chat.handlers.book.layout import fitted, keyboard
from bot.chat.handlers.book.settle.plan import plan_page
from bot.chat.handlers.book.standings import ranking
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content
from bot.chat.typed.vocabulary import vocabulary
from bot.core.errors import Refusal
from bot.core.fold import fold
from bot.core.scorebook import rankings, sessions, settling
from bot.core.scorebook.events import SessionEnded, SessionReopened
from bot.wording.book import words
from bot.wording.book.headings import session_title
from bot.wording.book.listing import tag
from bot.wording.book.view import BookView
from storage.book.sessions import Session


async def end_latest(ctx: BookRequest, _: ButtonData) -> None:
    """Ends the open session. If there is none, sends the last one's summary and the plan again."""
    word = ctx.request.text.strip()
    if word and vocabulary("season").get(fold(word)) != "end":
        raise Refusal("book-session-no-arguments", word=word[:24])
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
    parts: list[str] = [session_title(view, session)]
    parts += ranking.all_lines(view, by_game)
    for best in biggest.values():
        line = words.headline(view, best)
        parts.append(say.html("book-biggest", line=line, tag=tag(best.number)))
    buttons = [Button(say("book-button-hands"), pack("bnew:log", last_hand))]
    if can_reopen:
        buttons.append(Button(say("book-button-reopen"), pack("book:reopen", session.number)))
    page = Content(fitted(*parts), keyboard(buttons))
    if not by_game:
        return [page]
    scale, ranked = next(iter(by_game.items()))
    shown = ranking.charted(scale, ranked)
    running = await rankings.session_totals(view.book, session.id, scale, shown)
    return ranking.with_chart(page, ranking.chart(view, scale, ranked, running), parts[0])
