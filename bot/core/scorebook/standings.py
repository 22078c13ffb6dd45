"""Where things stand now: the latest session's scores, the levels of matches, and the debts."""

from typing import NamedTuple

from bot.core import catalog
from bot.core.scorebook import rankings
from bot.core.scorebook.book import Book
from storage import matches
from storage.book import sessions, sums, tables
from storage.book.rankings import Rankings
from storage.book.sessions import Session
from storage.book.settings import TAI
from storage.book.sums import Balances
from storage.matches import Match

MOST_MATCHES = 3
"""How many of one game's matches in the chat are listed. Every open real table is."""


class OpenMatch(NamedTuple):
    """A match with levels that can be played on."""

    match: Match
    table: int | None
    """The number of its real table. None for a match in the chat."""


class Debts(NamedTuple):
    """What is owed, split at the start of the open session where that says more."""

    total: Balances
    earlier: Balances
    """What is left from before the open session. Empty if nothing is, or if it cannot be told."""
    this_session: Balances
    """What the open session's hands added in money."""
    same_as_scores: bool
    """Whether all of it comes from the open session and is in tai, as its scores are."""


class Standings(NamedTuple):
    """All that a page of scores shows."""

    session: Session | None
    """The latest, open or not."""
    rankings: Rankings
    """That session's scores by game, the best first."""
    matches: list[OpenMatch]
    debts: Debts


async def current(book: Book) -> Standings:
    session = await sessions.last_played(book.reader, book.id)
    by_game = await rankings.of_session(book, session.id) if session else {}
    return Standings(session, by_game, await _open_matches(book), await _debts(book, session))


async def balances(book: Book) -> Balances:
    """What everyone owes or is owed."""
    return await sums.balances(book.reader, book.id)


def left_from_earlier(total: Balances, played: Balances, paid: Balances) -> Balances | None:
    """What is still owed from before a session. Payments during it go to those debts first.

    None once a payment has gone beyond them, as the old and the new cannot then be told apart.
    """
    earlier: Balances = {}
    for currency in sorted({*total, *played, *paid}):
        now, won, settled = (part.get(currency, {}) for part in (total, played, paid))
        for person in {*now, *won, *settled}:
            left = now.get(person, 0) - won.get(person, 0)
            opening = left - settled.get(person, 0)
            if not min(0, opening) <= left <= max(0, opening):
                return None
            if left:
                earlier.setdefault(currency, {})[person] = left
    return earlier


async def _debts(book: Book, session: Session | None) -> Debts:
    total = await balances(book)
    if session is None or not session.is_open(book.now):
        return Debts(total, {}, {}, same_as_scores=False)
    played, paid = await sums.of_session(book.reader, session.id)
    earlier = left_from_earlier(total, played, paid)
    money = {currency: played[currency] for currency in played if currency != TAI}
    return Debts(total, earlier or {}, money, same_as_scores=earlier == {} and not money)


async def _open_matches(book: Book) -> list[OpenMatch]:
    with_levels = [game for game in catalog.GAMES if catalog.game(game).has_matches]
    found = []
    for game in with_levels:
        latest = await matches.latest(book.reader, book.id, game, real=False, limit=MOST_MATCHES)
        found += [OpenMatch(match, None) for match in latest if not match.over]
    for table in await tables.open_in(book.reader, book.id):
        if table.full and table.match.game in with_levels:
            found.append(OpenMatch(table.match, table.number))
    return found
