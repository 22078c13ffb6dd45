"""Values cards and plays for a seat in a playout: a quicker, rougher `players/evaluation.py`.

A seat judges by its own hand and the public cards, and never looks at the other hands.
"""

import numpy as np

from games.compiled import Record, compiled
from games.shengji.kernel.piles import (
    Pile,
    among,
    count,
    count_faces,
    load,
    lowest,
    minus,
    store,
)
from games.shengji.kernel.records import KITTY, SUIT_COUNT, TRUMPS
from games.shengji.kernel.shapes import points_in

_BASES = 128
_POWERS = (np.linspace(0, 1, _BASES + 1)[:, None] ** np.arange(80)).astype("f4")
_NOT_HELD_WHOLE = 0.8
"""The chance that no opponent has both copies of an unseen card."""
_NOT_WITH_OPPONENT = 0.6
"""The chance that an unseen card is not with the opponent who is shortest in its suit."""
_POINTS_PER_CARD = 100 / 54


@compiled
def _power(base: float, exponent: int) -> float:
    """Roughly `base ** exponent`, for a base that is at most 1."""
    return float(_POWERS[np.uint64(max(0, int(base * _BASES + 0.5))), np.uint64(exponent)])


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
    shortness = _power(0.5, count(hand, table.faces[suit]))
    if suit == TRUMPS:
        base = later * player.trump + player.last_trumps * player.kitty_points * shortness
        last = player.last_top * player.kitty_points * _power(0.75, deal.cards_each)
        top, step, decay = later * player.trump_top + last, player.trump_step, player.trump_decay
        unruffed, point = 1.0, player.trump_points
    else:
        base = -player.short_suit * shortness * min(player.trumps_held, 4) / 4
        top, step, decay = later * player.plain_top, player.plain_step, player.plain_decay
        unruffed = 1 - _power(_NOT_WITH_OPPONENT, count(unseen, table.faces[suit]))
        if deal.voids[suit] & ~player.allies & ~deal.voids[TRUMPS]:
            unruffed *= player.ruffed_suit
        point = player.plain_points
    while faces:
        card = lowest(faces)
        wins = unruffed * _power(decay, count(unseen, table.higher[card]))
        points = (point + player.top_points * wins) * table.points[card]
        player.cost[card] = base + top * wins + later * step * table.step[card] + points
        whole = 0.0
        if hand[1] >> card & 1:
            pair_wins = _power(_NOT_HELD_WHOLE, count_faces(unseen[1] & table.higher[card]))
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


@compiled
def look_behind(table: Record, deal: Record, player: Record, suit: int, size: int) -> None:
    """Works out what to expect of the seats yet to play, in a trick of this suit and size."""
    seat, voids = deal.turn, deal.voids[suit]
    behind = deal.to_play ^ 1 << seat
    if not behind:
        player.partners_following = player.opponents_following = 0
        player.partner_void = player.opponent_void = 0
        player.points_if_won = player.points_if_lost = 0
        return
    unseen = among(load(player.unseen, 0), table.faces[suit])
    partners, opponents = behind & player.allies, behind & ~player.allies
    kitty = 0.0 if suit == TRUMPS or seat == deal.burier else table.kitty_size / deal.cards_each
    share = player.share = 1 / max(1.0, table.seats - count_faces(voids | 1 << seat) + kitty)
    ours = player.partners_following = count_faces(partners & ~voids)
    theirs = player.opponents_following = count_faces(opponents & ~voids)

    cards = count(unseen, unseen[0])
    void = _power(1 - share, cards)
    ruffers = 0 if suit == TRUMPS else ~deal.voids[TRUMPS]
    player.partner_void = _chance_of_void(partners & ruffers, voids, void)
    player.opponent_void = _chance_of_void(opponents & ruffers, voids, void)

    most, points = 10 * size, share * points_in(table, unseen)
    in_suit = most * points / (most + points)
    elsewhere = most * player.unseen_points / (most + player.unseen_points)
    gives = in_suit + elsewhere * max(void, 1 - share * cards / size)
    blanks = count(unseen, ~(table.fives | table.tens))
    drops = player.dropped * in_suit * _power(1 - share, max(0, blanks - 3 * (size - 1)))
    we_give = ours * gives + count_faces(partners & voids) * elsewhere
    they_give = theirs * gives + count_faces(opponents & voids) * elsewhere
    player.points_if_won = player.partner_gives * we_give + theirs * drops
    player.points_if_lost = player.opponents_give * they_give + ours * drops


@compiled
def _chance_of_void(seats: int, voids: int, chance_each: float) -> float:
    return 1.0 if seats & voids else min(1.0, chance_each * count_faces(seats))


@compiled
def _chance_we_win(ours: float, theirs: float, otherwise: float) -> float:
    """The chance that we come out on top, given each side's chance of playing something higher."""
    return ours * (1 - theirs / 2) + (1 - ours) * (1 - theirs) * otherwise


@compiled
def _unseen_parts(player: Record, faces: int, width: int, length: int) -> int:
    """Roughly, in how many ways the unseen cards with these faces make such a part."""
    unseen = among(load(player.unseen, 0), faces)
    if width == 1:
        return count(unseen, faces)
    found, spare = (unseen[1], unseen[2]) if width == 2 else (unseen[2], unseen[3])
    for _ in range(length - 1):
        found &= found >> 1
    return count_faces(found) + 2 * count_faces(found & spare)


@compiled
def chances(
    table: Record, player: Record, shape: tuple[int, int, int, int], best: int, is_ours: bool
) -> tuple[float, float]:
    """The chance that our side wins the trick, and that no opponent beats the best card so far.

    `shape` is the lead's suit, its number of parts, and the width and length of the first.
    """
    suit, parts, width, length = shape
    wins, holds, higher = 1.0 * is_ours, 1.0, table.higher[best]
    ruffed = table.suit[best] != suit
    if parts == 1 and not ruffed:
        ways = _unseen_parts(player, higher, width, length)
        each = _power(player.share, width * length)
        ours = 1 - _power(1 - each * player.partners_following, ways)
        theirs = 1 - _power(1 - each * player.opponents_following, ways)
        theirs *= player.opponent_overtakes
        wins, holds = _chance_we_win(ours * player.partner_overtakes, theirs, wins), 1 - theirs
    if player.partner_void + player.opponent_void > 0:
        ways = _unseen_parts(player, higher if ruffed else table.faces[TRUMPS], width, length)
        able = 1 - _power(1 - _power(player.trump_share, width * length), ways)
        able *= _power(_NOT_HELD_WHOLE, parts - 1)
        theirs = able * player.opponent_void * player.opponent_ruffs
        wins, holds = _chance_we_win(able * player.partner_void, theirs, wins), holds * (1 - theirs)
    return wins, holds


@compiled
def trick_value(player: Record, wins: float, points: int) -> float:
    """Our expected points from a trick that holds so many, less those of the other side."""
    won = points + player.points_if_won + player.our_lead
    return float(wins * won - (1 - wins) * (points + player.points_if_lost))
