"""/scores: the session so far, the levels of matches, and what is owed from before."""

from collections.abc import Sequence

from bot.chat.handlers.book import words
from bot.chat.handlers.book.layout import at_most, fitted, keyboard
from bot.chat.handlers.book.view import BookRequest, BookView
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content, gain
from bot.core.scorebook import standings
from bot.core.scorebook.standings import Debts, OpenMatch
from storage.book.sessions import Session
from storage.book.sums import Balances, Score

MOST_RANKED = 40
MOST_BALANCES = 20


async def scores(ctx: BookRequest, _: ButtonData) -> None:
    say = ctx.say
    session, by_game, matches, debts = await standings.current(ctx.book)
    levels = [part for match in matches for part in _levels(ctx, match)]
    if session is None:
        text = fitted(say.html("book-empty"), *levels, *_section(ctx, "book-owed-all", debts.total))
        ctx.show(Content(text, keyboard([Button(say("book-button-record"), "rec:")])))
        return
    text = fitted(
        title(ctx, session),
        *(part for game in by_game for part in ranking(ctx, game, by_game[game], len(by_game))),
        *levels,
        *_owed(ctx, debts),
    )
    last = Button(say("book-button-summary"), pack("bnew:session", session.number))
    if session.is_open(ctx.book.now):
        last = Button(say("book-button-end"), pack("bnew:end", session.number))
    buttons = keyboard(
        [
            Button(say("book-button-settle"), "bnew:plan"),
            Button(say("book-button-record"), "rec:begin"),
        ],
        [Button(say("book-button-history"), "book:log"), last],
    )
    ctx.show(Content(text, buttons))


def title(view: BookView, session: Session) -> str:
    """A session's heading: its number, its hands and its times."""
    opened, last = view.time(session.opened_at), view.time(session.last_at)
    return view.say.html(
        "book-session-open" if session.is_open(view.book.now) else "book-session-ended",
        number=str(session.number),
        hands=session.hands,
        opened=f"{opened:%Y-%m-%d %H:%M}",
        last=f"{last:%H:%M}",
    )


def ranking(view: BookView, game: str, ranked: Sequence[Score], games: int) -> list[str]:
    """The lines of one game's ranking, on a page that has `games`. Equal scores share a rank."""
    nets = [score.net for score in ranked]
    rows = [
        view.say(
            "book-rank",
            rank=nets.index(net) + 1,
            name=view.name(person),
            net=gain(net),
            wins=wins,
            hands=hands,
        )
        for person, hands, wins, net in ranked
    ]
    name = words.game_name(game, view.say)
    heading = view.say.html("book-ranking", game=name, unit=words.unit(game))
    return ["", heading, *at_most(MOST_RANKED // games, rows, view.say)]


def _levels(view: BookView, open_match: OpenMatch) -> list[str]:
    match, table = open_match
    name = words.game_name(match.game, view.say)
    if table is None:
        heading = view.say.html("book-levels-chat", game=name)
    else:
        heading = view.say.html("book-levels-real", game=name, table=str(table))
    return ["", heading, words.standing(view, match)]


def _owed(view: BookView, debts: Debts) -> list[str]:
    if debts.same_as_scores:
        return []
    if debts.earlier:
        tonight = _section(view, "book-owed-session", debts.this_session)
        return tonight + _section(view, "book-owed-earlier", debts.earlier)
    return _section(view, "book-owed-all", debts.total) or ["", view.say.html("book-square")]


def _section(view: BookView, heading: str, balances: Balances) -> list[str]:
    listed = at_most(MOST_BALANCES, words.balance_lines(view, balances), view.say)
    return ["", view.say.html(heading), *listed] if listed else []
