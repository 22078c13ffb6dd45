"""/scores: the session so far with the levels and the debts, or the ranking of a period."""

from bot.chat.handlers.book import receipts
from bot.chat.handlers.book.layout import fitted, keyboard
from bot.chat.handlers.book.standings import ranking, stats
from bot.chat.handlers.book.standings.my_groups import my_groups
from bot.chat.handlers.book.standings.selection import (
    Selection,
    choose_button,
    described,
    neighbours,
)
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import pack
from bot.chat.messages.content import Button, Content, rows
from bot.core.scorebook import history, rankings, seasons, standings
from bot.core.scorebook.periods import ALL_TIME
from bot.core.scorebook.standings import Debts, OpenMatch
from bot.wording.book import words
from bot.wording.book.headings import match_heading, session_title
from bot.wording.book.listing import at_most
from bot.wording.book.view import BookView
from storage.book.sums import Balances

MOST_BALANCES = 20
ROUTE = "book:scores"

_Page = tuple[list[str], list[list[Button]]]


async def scores(ctx: BookRequest, selection: Selection) -> None:
    """Shows the scores. In a DM, the sender's standing in each of their groups follows."""
    if selection.people:
        await stats.stats(ctx, selection)
        return
    is_period = selection.period is not None or selection.game is not None
    parts, buttons = await (_of_period(ctx, selection) if is_period else _now(ctx))
    if ctx.book.chat.private:
        groups, to_groups = await my_groups(ctx, selection)
        if groups and not await history.length(ctx.book):
            what = described(ctx, selection) if is_period else ctx.say("book-mine")
            parts = [ctx.say.html("book-scores-of", what=what)]
            buttons = [[choose_button(ctx, selection, "scores")]]
        parts, buttons = [*parts, *groups], [*buttons, *map(list, rows(to_groups, 2))]
    ctx.show(Content(fitted(*parts), keyboard(*buttons)))


async def _of_period(ctx: BookRequest, selection: Selection) -> _Page:
    say = ctx.say
    by_game = await rankings.of_period(ctx.book, selection.period or ALL_TIME, selection.game)
    heading = say.html("book-scores-of", what=described(ctx, selection))
    links = [selection.button(say("book-button-stats"), stats.ROUTE)]
    if not ctx.from_dm:
        links.append(selection.button(say("book-button-history"), "book:find"))
    return [heading, *(ranking.all_lines(ctx, by_game) or ["", say("book-no-play")])], [
        neighbours(ctx, selection, ROUTE),
        [choose_button(ctx, selection, "scores"), Button(say("book-button-now"), ROUTE)],
        links,
    ]


async def _now(ctx: BookRequest) -> _Page:
    say = ctx.say
    session, by_game, matches, debts = await standings.current(ctx.book)
    levels = [part for match in matches for part in _levels(ctx, match)]
    if session is None:
        owed = _section(ctx, "book-owed-all", debts.total)
        key = "book-no-play" if await history.length(ctx.book) else "book-empty"
        start = [] if ctx.from_dm else [Button(say("book-button-record"), "rec:")]
        return [say.html(key), *levels, *owed], [start]
    parts = [
        session_title(ctx, session),
        *ranking.all_lines(ctx, by_game),
        *levels,
        *_owed(ctx, debts),
    ]
    choose = [choose_button(ctx, Selection(), "scores")]
    if ctx.from_dm:
        return parts, [choose]
    last = Button(say("book-button-summary"), pack("bnew:session", session.number))
    if session.is_open(ctx.book.now):
        last = Button(say("book-button-end"), pack("bnew:end", session.number))
    for season in (await seasons.all_of(ctx.book))[:1]:
        choose.append(Button(f"🏆 {season.name}", pack("bnew:season", season.number)))
    return parts, [
        [
            Button(say("book-button-settle"), "bnew:plan"),
            Button(say("book-button-record"), "rec:begin"),
        ],
        [Button(say("book-button-history"), "book:log"), last],
        choose,
    ]


def _levels(view: BookView, open_match: OpenMatch) -> list[str]:
    return ["", match_heading(view, open_match), receipts.standing(view, open_match.match)]


def _owed(view: BookView, debts: Debts) -> list[str]:
    if debts.same_as_scores:
        return []
    if debts.earlier:
        tonight = _section(view, "book-owed-session", debts.this_session)
        return tonight + _section(view, "book-owed-earlier", debts.earlier)
    return _section(view, "book-owed-all", debts.total) or ["", view.say.html("book-square")]


def _section(view: BookView, heading: str, balances: Balances) -> list[str]:
    """Some balances. Each currency has its share of the lines, so that none is left out."""
    room = max(MOST_BALANCES // max(len(balances), 1), 2)
    listed = [
        line
        for currency, amounts in balances.items()
        for line in at_most(room, words.balance_lines(view, {currency: amounts}), view.say)
    ]
    return ["", view.say.html(heading), *listed] if listed else []
