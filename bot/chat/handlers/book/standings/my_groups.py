"""/scores in a DM: how one person stands in each of their groups."""

from collections import Counter

from bot.chat.handlers.book import private
from bot.chat.handlers.book.service import open_book
from bot.chat.handlers.book.standings import ranking
from bot.chat.handlers.book.standings.selection import Selection
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.content import Button
from bot.core.scorebook import rankings, sessions, standings
from bot.core.scorebook.periods import ALL_TIME, Days
from bot.wording.book import words
from bot.wording.book.view import BookView
from storage import chats
from storage.book import entries
from storage.chats import Chat

MOST_GROUPS = 20
MOST_GAMES = 3


async def my_groups(ctx: BookRequest, selection: Selection) -> tuple[list[str], list[Button]]:
    """The sender's places and balances in every group that has a book, and a button for each."""
    parts: list[str] = []
    total: Counter[str] = Counter()
    groups = await _groups(ctx, selection)
    for group in groups:
        async with open_book(ctx.request, group=group) as there:
            balances = await standings.balances(there.book)
            mine = {c: owed[ctx.book.me] for c, owed in balances.items() if ctx.book.me in owed}
            total.update(mine)
            parts += ["", private.heading(group), *await _places(there, selection)]
            parts.append(_balance(there, mine))
    if groups[1:]:
        parts = ["", ctx.say.html("book-mine-total"), _balance(ctx, total), *parts]
    return parts, _buttons(groups, selection, "bnew:scores")


async def group_buttons(ctx: BookRequest, selection: Selection, route: str) -> list[Button]:
    """In a DM, a button to a page of each of the sender's groups that has a book."""
    return _buttons(await _groups(ctx, selection), selection, route)


async def _groups(ctx: BookRequest, selection: Selection) -> list[Chat]:
    """None outside a DM, and none for a season or a session, which is of one chat."""
    reader = ctx.book.reader
    if not ctx.book.chat.private or not isinstance(selection.period, Days | None):
        return []
    return [
        group
        for group in await chats.groups_of(reader, ctx.book.me)
        if await entries.count(reader, group.id) and await ctx.request.is_member(group)
    ]


def _buttons(groups: list[Chat], selection: Selection, route: str) -> list[Button]:
    return [
        selection.button(private.title_of(group), private.route_to(group, route))
        for group in groups[:MOST_GROUPS]
    ]


async def _places(view: BookView, selection: Selection) -> list[str]:
    """The sender's line in each game of the period, or else of the latest session."""
    book, parts = view.book, []
    if selection.period or selection.game is not None:
        by_game = await rankings.of_period(book, selection.period or ALL_TIME, selection.game)
    elif session := await sessions.last_played(book):
        by_game = await rankings.of_session(book, session.id)
        day = view.time(session.opened_at).date().isoformat()
        parts.append(view.say("book-mine-session", number=str(session.number), day=day))
    else:
        return []
    places = [
        view.say(
            "book-headline",
            what=words.game_name(scale.game, view.say),
            changes=ranking.line(view, scale, ranked, score),
        )
        for scale, ranked in by_game.items()
        for score in ranked
        if score.person == book.me
    ]
    return [*parts, *(places[:MOST_GAMES] or [view.say("book-mine-not-played")])]


def _balance(view: BookView, amounts: dict[str, int]) -> str:
    say = view.say
    listed = [
        say("book-mine-owed" if n > 0 else "book-mine-owe", amount=view.amount(abs(n), currency))
        for currency, n in amounts.items()
        if n
    ]
    return " · ".join(listed) or say("book-mine-square")
