"""Plays cards to a trick: throws, who is winning, called friends and the score."""

from games.compiled import Record, compiled
from games.shengji.kernel.piles import (
    Pile,
    count,
    count_faces,
    highest,
    load,
    minus,
    store,
    tuples,
)
from games.shengji.kernel.records import NONE, TRUMPS
from games.shengji.kernel.shapes import beaters, first_part, match_lead, points_in


@compiled
def split_lead(table: Record, deal: Record, cards: Pile) -> None:
    """Notes the suit, size and parts of a lead."""
    deal.suit, deal.size = table.suit[highest(cards[0])], count(cards, cards[0])
    part = 0
    while cards[0]:
        faces, width = first_part(table, cards)
        deal.part_faces[part], deal.part_width[part] = faces, width
        deal.part_length[part] = count_faces(faces)
        cards = minus(cards, tuples(faces, width))
        part += 1
    deal.parts = part


@compiled
def judge_throw(table: Record, deal: Record, cards: Pile) -> Pile:
    """What must be led of the throw that has just been split. A throw that fails is fined."""
    led, led_key, beating = cards, NONE, 0
    for seat in range(table.seats):
        held, found = load(deal.hands, seat), 0
        for part in range(deal.parts if seat != deal.turn else 0):
            faces, width = deal.part_faces[part], deal.part_width[part]
            higher = beaters(table, held, faces, width)
            # The lowest part is led, then the smallest, then the first in the order of suits.
            top, size = highest(faces), width * deal.part_length[part]
            key = (table.step[top] << 16) + (size << 8) - top
            if higher and (led_key == NONE or key < led_key):
                led, led_key = tuples(faces, width), key
            found |= higher
        beating += count(held, found)
    returned = deal.size - count(led, led[0])
    deal.fines[deal.turn] += table.fine_for_beating * beating + table.fine_for_returned * returned
    return led


@compiled
def winning_card(table: Record, deal: Record, cards: Pile) -> int:
    """The top of the first part of a follow that takes the lead in the trick, or else `NONE`."""
    suit = table.suit[highest(cards[0])]
    if cards[0] & ~table.faces[suit] or (deal.parts > 1 and suit == deal.suit):
        return NONE
    tops = cards[deal.part_width[0] - 1] & faces_above(table, deal.best_card)
    while tops:
        top = highest(tops)
        if deal.part_width[0] == 1 or match_lead(table, deal, cards, top):
            return top
        tops ^= 1 << top
    return NONE


@compiled
def faces_above(table: Record, card: int) -> int:
    """The faces that beat a card: higher ones of its suit, and trumps if it is plain."""
    ruffs = 0 if table.suit[card] == TRUMPS else table.faces[TRUMPS]
    return int(table.higher[card] | ruffs)


@compiled
def has_lead(table: Record, deal: Record) -> bool:
    """Whether nothing has been played to the trick."""
    return bool(deal.to_play == (1 << table.seats) - 1)


@compiled
def add_to_trick(table: Record, deal: Record, cards: Pile) -> None:
    """Lays the next seat's cards on the table. A lead has been split already."""
    seat = deal.turn
    leads = has_lead(table, deal)
    top = highest(deal.part_faces[0]) if leads else winning_card(table, deal, cards)
    if top != NONE:
        deal.winner, deal.best_card = seat, top
    if cards[0] & ~table.faces[deal.suit]:
        deal.voids[deal.suit] |= 1 << seat
    deal.trick_points += points_in(table, cards)
    deal.to_play ^= 1 << seat
    deal.turn = seat + 1 if seat + 1 < table.seats else 0
    if not deal.to_play:
        deal.taken[deal.winner] += deal.trick_points
        deal.cards_each -= deal.size
        deal.turn, deal.to_play, deal.trick_points = deal.winner, (1 << table.seats) - 1, 0


@compiled
def play(table: Record, deal: Record, cards: Pile) -> None:
    """Plays legal cards from the next seat's hand, or what is left of a throw that fails."""
    seat = deal.turn
    if has_lead(table, deal):
        split_lead(table, deal, cards)
        if deal.parts > 1:
            cards = judge_throw(table, deal, cards)
            split_lead(table, deal, cards)
    store(deal.hands, seat, minus(load(deal.hands, seat), cards))
    store(deal.unplayed, 0, minus(load(deal.unplayed, 0), cards))
    for call in range(deal.calls):
        copies = count(cards, 1 << deal.called_card[call])
        if 0 < deal.copies_to_go[call] <= copies:
            deal.dealers |= 1 << seat
        deal.copies_to_go[call] -= copies
    add_to_trick(table, deal, cards)


@compiled
def attackers_points(table: Record, deal: Record) -> int:
    """The attackers' total in a deal that is over."""
    total = 0
    for seat in range(table.seats):
        is_dealer = deal.dealers >> seat & 1
        total += deal.fines[seat] if is_dealer else deal.taken[seat] - deal.fines[seat]
    if not deal.dealers >> deal.winner & 1:
        cards = deal.part_width[0] * deal.part_length[0] if table.kitty_by_shape else 1
        total += 2 * cards * deal.kitty_points
    return total
