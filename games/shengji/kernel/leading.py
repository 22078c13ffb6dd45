"""Chooses a lead in a playout: a tuple, a tractor, or a throw that is sure to stand."""

from math import inf

from games.compiled import Record, compiled
from games.shengji.kernel.keeping import cost_of, price_cards, value_the_lead
from games.shengji.kernel.outlook import chances, look_behind, trick_value
from games.shengji.kernel.piles import (
    EMPTY,
    Pile,
    among,
    count,
    count_faces,
    highest,
    load,
    lowest,
    minus,
    plus,
    tuples,
)
from games.shengji.kernel.records import SUIT_COUNT, TRUMPS
from games.shengji.kernel.shapes import beaters, first_part, points_in


@compiled
def choose_lead(table: Record, deal: Record, player: Record) -> Pile:
    """The lead that the seat values most."""
    value_the_lead(table, deal, player)
    best, best_value = EMPTY, -inf
    hand, faces = load(deal.hands, deal.turn), _faces_to_try(table, deal, player)
    for suit in range(SUIT_COUNT):
        held = among(hand, faces & table.faces[suit])
        if held[0]:
            cards, value = _best_in_suit(table, deal, player, held)
            if value > best_value:
                best, best_value = cards, value
    return best


@compiled
def _best_in_suit(table: Record, deal: Record, player: Record, held: Pile) -> tuple[Pile, float]:
    """The best lead from the cards of one suit, and its value."""
    unseen, suit, left = load(player.unseen, 0), table.suit[lowest(held[0])], held
    price_cards(table, deal, player, held[0])
    bonus = _bonus_per_card(table, deal, player, suit)
    best, best_value = EMPTY, -inf
    throw, throw_parts, size = EMPTY, 0, 0
    # Each part in turn, and then those that are sure to win, together.
    while left[0] or throw_parts > 1:
        faces, width = first_part(table, left if left[0] else throw)
        if left[0]:
            cards, parts = tuples(faces, width), 1
            left = minus(left, cards)
            if not beaters(table, unseen, faces, width):
                throw, throw_parts = plus(throw, cards), throw_parts + 1
        else:
            cards, parts, throw_parts = throw, throw_parts, 0
        if count(cards, cards[0]) != size:
            size = count(cards, cards[0])
            look_behind(table, deal, player, suit, size)
        shape = suit, parts, width, count_faces(faces)
        wins, holds = chances(table, player, shape, highest(faces), is_ours=True)
        value = trick_value(player, wins, points_in(table, cards)) + holds * player.lead_value
        value += bonus * size + player.throw * (parts - 1) - cost_of(deal, player, cards)
        if value > best_value:
            best, best_value = cards, value
    return best, best_value


@compiled
def _faces_to_try(table: Record, deal: Record, player: Record) -> int:
    """The cards that are worth weighing as a lead.

    Tuples and sure winners are. Unless one of them is in a plain suit that the opponents follow,
    so are each suit's highest single card and its lowest without points.
    """
    hand = load(deal.hands, deal.turn)
    sure, others, can_cash = hand[1], 0, False
    for suit in range(SUIT_COUNT):
        held = hand[0] & table.faces[suit]
        rivals, singles = player.unseen[0, 0] & table.faces[suit], held & ~hand[1]
        winners = held & -(1 << highest(rivals)) if rivals else held
        sure |= winners
        if suit != TRUMPS and rivals and not deal.voids[suit] & ~player.allies:
            can_cash |= (winners | held & hand[1]) != 0
        if singles:
            blanks = singles & ~(table.fives | table.tens)
            others |= 1 << highest(singles) | 1 << lowest(blanks if blanks else singles)
    return sure if can_cash else sure | others


@compiled
def _bonus_per_card(table: Record, deal: Record, player: Record, suit: int) -> float:
    """What each card of a lead in this suit is worth beyond the trick, as in drawing trumps."""
    if suit != TRUMPS:
        held = count(load(deal.hands, deal.turn), table.faces[suit])
        return float(player.card_led + player.long_suit * held)
    holders = (deal.to_play ^ 1 << deal.turn) & ~deal.voids[TRUMPS]
    each = player.trump_share * count(load(player.unseen, 0), table.faces[TRUMPS])
    ours = player.trumps_held + each * count_faces(holders & player.allies)
    theirs = each * count_faces(holders & ~player.allies)
    drawing = player.draw_trumps * min(ours - theirs, theirs)
    drawing += player.dealers_draw * (deal.dealers >> deal.turn & 1)
    return float(player.card_led + player.trump_led + drawing)
