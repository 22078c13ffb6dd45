"""What a seat's cards are worth in a playout: a quicker, rougher `players/evaluation.py`.

A seat judges by its own hand and the public cards, and never looks at the other hands.
"""

from games.compiled import Record, compiled
from games.shengji.kernel.piles import (
    Pile,
    count,
    count_faces,
    load,
    lowest,
    minus,
    store,
)
from games.shengji.kernel.powers import power
from games.shengji.kernel.records import KITTY, SUIT_COUNT, TRUMPS
from games.shengji.kernel.shapes import points_in

_NOT_HELD_WHOLE = 0.8
"""The chance that no opponent has both copies of an unseen card."""
_NOT_WITH_OPPONENT = 0.6
"""The chance that an unseen card is not with the opponent who is shortest in its suit."""
_POINTS_PER_CARD = 100 / 54


@compiled
def take_stock(table: Record, deal: Record, player: Record) -> None:
    """Works out what the seat to play knows, whichever suit it plays."""
    seat = deal.turn
    hand, unplayed = load(deal.hands, seat), load(deal.unplayed, 0)
    unseen = minus(unplayed, hand)
    player.kitty_points = deal.kitty_points
    if seat == deal.burier:
        unseen = minus(unseen, load(deal.hands, KITTY))
    else:
        player.kitty_points = table.kitty_size * _POINTS_PER_CARD
    store(player.unseen, 0, unseen)

    is_dealer = deal.dealers >> seat & 1
    for call in range(deal.calls):
        is_dealer |= 0 < deal.copies_to_go[call] <= count(hand, 1 << deal.called_card[call])
    player.allies = deal.dealers | 1 << seat if is_dealer else ~deal.dealers

    cards = deal.cards_each * table.seats + table.kitty_size
    density = points_in(table, unplayed) / (cards * _POINTS_PER_CARD)
    lateness = max(0.0, 1 - 2 * deal.cards_each / table.hand_size)
    player.later_tricks = (1 - player.late * lateness) * (1 + player.points_left * (density - 1))
    player.unseen_points = points_in(table, unseen) / table.seats
    player.trumps_held = count(hand, table.faces[TRUMPS])
    holders = table.seats - count_faces(deal.voids[TRUMPS] | 1 << seat)
    player.trump_share = 1 / max(1, holders)


@compiled
def value_the_lead(table: Record, deal: Record, player: Record) -> None:
    """Works out what it is worth to the seat to lead to the next trick."""
    hand, unseen, winners = load(deal.hands, deal.turn), load(player.unseen, 0), 0
    for suit in range(TRUMPS + 1, SUIT_COUNT):
        # Of two sets of faces, the larger number has the highest card that they do not share.
        has_top = hand[0] & table.faces[suit] > unseen[0] & table.faces[suit] & ~hand[0]
        winners += has_top & (deal.voids[suit] & ~player.allies == 0)
    pairs = min(3, count_faces(hand[1] & ~table.faces[TRUMPS]))
    player.lead_value = (
        player.lead + player.lead_with_winners * winners + player.lead_with_pairs * pairs
    )


@compiled
def price_cards(table: Record, deal: Record, player: Record, faces: int) -> None:
    """Works out what it costs the seat to part with some cards of one suit, and to break pairs."""
    hand, unseen = load(deal.hands, deal.turn), load(player.unseen, 0)
    suit, later = table.suit[lowest(faces)], player.later_tricks
    shortness = power(0.5, count(hand, table.faces[suit]))
    if suit == TRUMPS:
        base = later * player.trump + player.last_trumps * player.kitty_points * shortness
        last = player.last_top * player.kitty_points * power(0.75, deal.cards_each)
        top, step, decay = later * player.trump_top + last, player.trump_step, player.trump_decay
        unruffed, point = 1.0, player.trump_points
    else:
        base = -player.short_suit * shortness * min(player.trumps_held, 4) / 4
        top, step, decay = later * player.plain_top, player.plain_step, player.plain_decay
        unruffed = 1 - power(_NOT_WITH_OPPONENT, count(unseen, table.faces[suit]))
        if deal.voids[suit] & ~player.allies & ~deal.voids[TRUMPS]:
            unruffed *= player.ruffed_suit
        point = player.plain_points
    while faces:
        card = lowest(faces)
        wins = unruffed * power(decay, count(unseen, table.higher[card]))
        points = (point + player.top_points * wins) * table.points[card]
        player.cost[card] = base + top * wins + later * step * table.step[card] + points
        whole = 0.0
        if hand[1] >> card & 1:
            pair_wins = power(_NOT_HELD_WHOLE, count_faces(unseen[1] & table.higher[card]))
            plain = unruffed * (player.plain_pair + player.plain_pair_top * (pair_wins - wins))
            whole = player.trump_pair if suit == TRUMPS else plain
        player.pair_cost[card] = later * whole
        faces &= faces - 1


@compiled
def cost_of(deal: Record, player: Record, cards: Pile) -> float:
    """What it costs to part with some priced cards, less what they do for a call."""
    cost, faces = 0.0, cards[0]
    while faces:
        card = lowest(faces)
        cost += player.cost[card] * count(cards, 1 << card) + player.pair_cost[card]
        faces &= faces - 1
    for call in range(deal.calls):
        copies, to_go = count(cards, 1 << deal.called_card[call]), deal.copies_to_go[call]
        if copies and to_go > 0:
            if deal.dealers >> deal.turn & 1:
                cost += player.lost_friend if copies >= to_go else -player.clear_call
            elif copies >= to_go:
                cost -= player.join
    return cost
