"""Brings the first on a real table's bench in after each hand, in the way that the group chose."""

from dataclasses import replace

from bot.core.scorebook import seating
from bot.core.scorebook.book import Book
from bot.core.scorebook.counting.lookup import counting_of
from bot.core.scorebook.counting.protocol import DEALER, decode
from games.protocol import Seat, Setup
from storage.book import entries
from storage.book.entry import Entry, Hand
from storage.book.tables import RealTable
from storage.database import Queries

_LOOK_BACK = 16
"""How many hands are read to tell who has sat longest."""


async def after_hand(queries: Queries, book: Book, table: RealTable, entry: Entry) -> RealTable:
    """The table once `entry`, its last hand, is over. Of equals, whoever has sat longest leaves."""
    hand = entry.hand
    assert hand
    if hand.transition.after.over:
        table = replace(table, kept_levels={})
    seats = _may_sit_out(book, table, hand) if table.bench else []
    if not seats or table.match.players != hand.players:
        return table
    for earlier in await entries.played_before(queries, hand.match_id, entry.place, _LOOK_BACK):
        if earlier.hand and not earlier.undone:
            seats = [seat for seat in seats if hand.players[seat] in earlier.people] or seats
    return seating.swapped(book, table, table.bench[0], hand.players[seats[0]])


def taken_back(book: Book, table: RealTable, hand: Hand) -> RealTable:
    """The table without the change of seat that followed its last hand, if one did."""
    coming = [person for person in table.match.players if person not in hand.players]
    leaving = [person for person in hand.players if person not in table.match.players]
    if table.rotation == "none" or len(coming) != 1 or tuple(leaving) != table.bench[-1:]:
        return table
    players = [leaving[0] if person in coming else person for person in table.match.players]
    before = seating.seated(book, table, players)
    return replace(before, bench=(*coming, *before.bench))


def _may_sit_out(book: Book, table: RealTable, hand: Hand) -> list[Seat]:
    shares = dict(enumerate(hand.shares))
    match table.rotation:
        case "winner":
            return [seat for seat, share in shares.items() if share.won]
        case "loser" if hand.winners:
            losses = {seat: share.net for seat, share in shares.items() if not share.won}
            return [seat for seat, net in losses.items() if net == min(losses.values())]
        case "dealer":
            dealer = decode(hand.transition.entered)[DEALER]
            setup = Setup(seating.rules_at(book, table), table.match.standing, len(shares))
            return [] if counting_of(hand.game).dealers(setup)[0] == dealer else [dealer]
    return []
