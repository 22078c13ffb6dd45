"""Chooses a follow in a playout: the best of ducking, feeding points and each way to win."""

from math import inf

from games.compiled import Record, compiled
from games.shengji.kernel.filling import cheapest, fill, owed_cards
from games.shengji.kernel.keeping import cost_of, price_cards, value_the_lead
from games.shengji.kernel.outlook import chances, look_behind, trick_value
from games.shengji.kernel.piles import (
    EMPTY,
    Pile,
    among,
    count,
    highest,
    load,
    lowest,
    minus,
)
from games.shengji.kernel.records import NONE, SUIT_COUNT, TRUMPS
from games.shengji.kernel.shapes import match_lead, points_in
from games.shengji.kernel.tricks import faces_above, winning_card


@compiled
def choose_follow(table: Record, deal: Record, player: Record) -> Pile:
    """The legal follow that the seat values most."""
    hand = load(deal.hands, deal.turn)
    held = among(hand, table.faces[deal.suit])
    rivals = held if held[0] else among(hand, table.faces[TRUMPS])
    look_behind(table, deal, player, deal.suit, deal.size)
    tops = _tops_to_try(table, deal, player, rivals)
    shape = deal.suit, deal.parts, deal.part_width[0], deal.part_length[0]
    is_ours = player.allies >> deal.winner & 1 == 1
    as_it_stands = chances(table, player, shape, deal.best_card, is_ours)[0]

    cards = _plain_follow(table, deal, player, tops, 2 * as_it_stands - 1)
    if not tops:
        return cards
    value_the_lead(table, deal, player)
    best, best_value = cards, -inf
    while cards[0]:
        top, points = winning_card(table, deal, cards), deal.trick_points + points_in(table, cards)
        wins, holds = as_it_stands, 0.0
        if top != NONE:
            wins, holds = chances(table, player, shape, top, is_ours=True)
            tops &= ~(1 << top) if deal.size == 1 else tops
        value = trick_value(player, wins, points) + holds * player.lead_value
        value -= cost_of(deal, player, cards)
        if value > best_value:
            best, best_value = cards, value
        cards = EMPTY
        while tops and not cards[0]:
            cards = _winner_under(table, deal, player, rivals, lowest(tops))
            tops &= tops - 1
    return best


@compiled
def _tops_to_try(table: Record, deal: Record, player: Record, rivals: Pile) -> int:
    """The faces of `rivals` that might top a winning play. Of single cards, only a few."""
    tops = rivals[deal.part_width[0] - 1] & faces_above(table, deal.best_card)
    follows = rivals[0] & table.faces[deal.suit]
    if not tops or count(rivals, rivals[0]) < deal.size or (follows and deal.parts > 1):
        return 0
    if deal.size > 1:
        return tops
    faces = _first(tops & ~rivals[1]) | _first(tops & (table.fives | table.tens))
    if not faces or player.opponents_following + player.opponent_void > 0:
        tens = table.tens & table.faces[table.suit[highest(tops)]] & ~table.higher[highest(tops)]
        above_tens = tops & table.higher[highest(tens)] if tens else 0
        faces |= 1 << highest(tops) | _first(above_tens if faces else tops)
    return faces


@compiled
def _first(faces: int) -> int:
    """Only the lowest of these faces, if there are any."""
    return faces & -faces


@compiled
def _plain_follow(table: Record, deal: Record, player: Record, tops: int, point: float) -> Pile:
    """The cheapest legal play, when each point in it gains `point`. It prices `tops` as well."""
    hand = load(deal.hands, deal.turn)
    held = among(hand, table.faces[deal.suit])
    is_short = count(held, held[0]) < deal.size
    source, scoring, priced = hand if is_short else held, table.fives | table.tens, 0
    for suit in range(0 if is_short else deal.suit, SUIT_COUNT if is_short else deal.suit + 1):
        faces = source[0] & table.faces[suit]
        if deal.size == 1:
            blanks = faces & ~scoring
            blank = _first(blanks & ~source[1] if blanks & ~source[1] else blanks)
            faces &= blank | tops | (scoring if point > 0 or not blank else table.fives)
        if faces:
            price_cards(table, deal, player, faces)
        priced |= faces
    if deal.size == 1:
        return cheapest(table, player, priced, 0, point), 0, 0, 0
    if is_short:
        return fill(table, deal, player, held, hand, point)
    owed = owed_cards(table, deal, player, held, point) if table.follow_shape else EMPTY
    return fill(table, deal, player, owed, held, point)


@compiled
def _winner_under(table: Record, deal: Record, player: Record, rivals: Pile, top: int) -> Pile:
    """A play in the lead's shape with this card on top, or nothing if `rivals` make none."""
    if deal.size == 1:
        return 1 << top, 0, 0, 0
    parts = match_lead(table, deal, rivals, top)
    if not parts:
        return EMPTY
    return fill(table, deal, player, minus(rivals, load(deal.cut_left, parts)), rivals, 1.0)
