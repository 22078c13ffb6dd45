"""Plays imagined deals to their end."""

from typing import Any

from games.compiled import Record, compiled, entry_point
from games.shengji.kernel.following import choose_follow
from games.shengji.kernel.keeping import take_stock
from games.shengji.kernel.leading import choose_lead
from games.shengji.kernel.piles import EMPTY, Pile, Rows, among, count, load, plus, store
from games.shengji.kernel.records import KITTY
from games.shengji.kernel.shapes import points_in
from games.shengji.kernel.tricks import add_to_trick, attackers_points, has_lead, play, split_lead


@entry_point
def play_out(
    tables: Any, deals: Any, players: Any, hands: Any, plays: Rows, given: int, results: Any
) -> None:
    """Plays `deals[0]` out in `deals[1]`, once with each set of `hands`.

    `plays` begins with `given` plays that lie in the trick, and then the move to try, unless that
    is empty. The last playout's plays are written after them. Each row of `results` gets the
    attackers' points and the seats of the dealer's side.
    """
    table, deal = tables[0], deals[1]
    for number in range(len(hands)):
        deals[1] = deals[0]
        _hand_out(table, deal, hands[number])
        for row in range(given):
            if row == 0:
                split_lead(table, deal, load(plays, row))
            add_to_trick(table, deal, load(plays, row))
        row, cards = given, load(plays, given)
        while deal.cards_each:
            if not cards[0]:
                row += 1
                cards = _choose(table, deal, players[deal.turn])
                store(plays, row, cards)
            play(table, deal, cards)
            cards = EMPTY
        results[number, 0], results[number, 1] = attackers_points(table, deal), deal.dealers


@compiled
def _hand_out(table: Record, deal: Record, hands: Rows) -> None:
    unplayed = EMPTY
    for holder in range(KITTY + 1):
        store(deal.hands, holder, load(hands, holder))
        unplayed = plus(unplayed, load(hands, holder))
    store(deal.unplayed, 0, unplayed)
    deal.kitty_points = points_in(table, load(hands, KITTY))


@compiled
def _choose(table: Record, deal: Record, player: Record) -> Pile:
    """The play of the seat whose turn it is."""
    hand, leads = load(deal.hands, deal.turn), has_lead(table, deal)
    if deal.cards_each == (1 if leads else deal.size):
        return hand
    if not leads:
        held = among(hand, table.faces[deal.suit])
        if count(held, held[0]) == deal.size:
            return held
    take_stock(table, deal, player)
    return choose_lead(table, deal, player) if leads else choose_follow(table, deal, player)
