"""Chooses a follow in a playout: the best of ducking, feeding points and each way to win."""

from math import inf

from games.compiled import Record, compiled
from games.shengji.kernel.judging import chances, cost_of, look_behind, price_cards, trick_value
from games.shengji.kernel.piles import (
    EMPTY,
    Pile,
    among,
    count,
    count_faces,
    load,
    lowest,
    minus,
    plus,
    tuples,
)
from games.shengji.kernel.records import NONE, SUIT_COUNT, TRUMPS
from games.shengji.kernel.shapes import cut, match_lead, points_in
from games.shengji.kernel.tricks import faces_above, winning_card


@compiled
def choose_follow(table: Record, deal: Record, player: Record) -> Pile:
    """The legal follow that the seat values most."""
    hand = load(deal.hands, deal.turn)
    held = among(hand, table.faces[deal.suit])
    is_short = count(held, held[0]) < deal.size
    for suit in range(SUIT_COUNT):
        if hand[0] & table.faces[suit] and (is_short or suit == deal.suit):
            price_cards(table, deal, player, suit)
    look_behind(table, deal, player, deal.suit, deal.size)
    shape = deal.suit, deal.parts, deal.part_width[0], deal.part_length[0]
    is_ours = player.allies >> deal.winner & 1 == 1
    as_it_stands = chances(table, player, shape, deal.best_card, is_ours)[0]

    # First the best play that is not meant to win, in which points count as the trick is going.
    point = 2 * as_it_stands - 1
    if is_short:
        cards = _fill(table, deal, player, held, hand, point)
    else:
        owed = _owed(table, deal, player, held, point) if table.follow_shape else EMPTY
        cards = _fill(table, deal, player, owed, held, point)

    rivals = held if held[0] else among(hand, table.faces[TRUMPS])
    tops = rivals[deal.part_width[0] - 1] & faces_above(table, deal.best_card)
    if count(rivals, rivals[0]) < deal.size or (held[0] and deal.parts > 1):
        tops = 0
    best, best_value = cards, -inf
    while cards[0]:
        top, points = winning_card(table, deal, cards), deal.trick_points + points_in(table, cards)
        wins, holds = as_it_stands, 0.0
        if top != NONE:
            wins, holds = chances(table, player, shape, top, is_ours=True)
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
def _winner_under(table: Record, deal: Record, player: Record, rivals: Pile, top: int) -> Pile:
    """A play in the lead's shape with this card on top, or nothing if `rivals` make none."""
    if deal.size == 1:
        return tuples(1 << top, 1)
    parts = match_lead(table, deal, rivals, top)
    if not parts:
        return EMPTY
    return _fill(table, deal, player, minus(rivals, load(deal.cut_left, parts)), rivals, 1.0)


@compiled
def _cheapest(table: Record, player: Record, faces: int, begun: int, point: float) -> int:
    """The face that is missed least, when each point played gains `point`.

    The pairs of the faces in `begun` are broken already.
    """
    best, best_cost = lowest(faces), inf
    while faces:
        card = lowest(faces)
        cost = player.cost[card] - point * table.points[card]
        cost += 0.0 if begun >> card & 1 else player.pair_cost[card]
        if cost < best_cost:
            best, best_cost = card, cost
        faces &= faces - 1
    return 1 << best


@compiled
def _fill(
    table: Record, deal: Record, player: Record, cards: Pile, source: Pile, point: float
) -> Pile:
    """Makes some cards of `source` up to the size of the lead, with its cheapest others."""
    for _ in range(deal.size - count(cards, cards[0])):
        face = _cheapest(table, player, minus(source, cards)[0], cards[0], point)
        cards = plus(cards, (face, 0, 0, 0))
    return cards


@compiled
def _owed(table: Record, deal: Record, player: Record, held: Pile, point: float) -> Pile:
    """The tractors and tuples that a hand must play to match the lead's shape."""
    if deal.part_width[0] == 1 or not held[1]:
        return EMPTY
    cards = _owed_tractors(table, deal, held)
    for width in range(table.decks, 1, -1):
        wanted = 0
        for part in range(deal.parts):
            wanted += deal.part_width[part] // width * deal.part_length[part]
        # Each tuple is made with as few more cards as may be, to leave room for the narrower.
        more = 1
        while more <= min(width, deal.size - count(cards, cards[0])):
            if count_faces(cards[width - 1]) + count_faces(cards[3]) * (width == 2) >= wanted:
                break
            spare = minus(held, cards)[more - 1]
            after = plus(cards, tuples(spare, more))
            faces = after[width - 1] & ~cards[width - 1] | (after[3] & ~cards[3]) * (width == 2)
            if faces:
                cards = plus(cards, tuples(_cheapest(table, player, faces, faces, point), more))
            else:
                more += 1
    return cards


@compiled
def _owed_tractors(table: Record, deal: Record, held: Pile) -> Pile:
    """For each tractor of the lead in turn, the longest that the hand can add."""
    cards = EMPTY
    for part in range(deal.parts):
        length = deal.wanted_length[part] = deal.part_length[part]
        while length > 1 and not cut(table, deal, held, part + 1, held[0]):
            length = deal.wanted_length[part] = length - 1
        if length > 1:
            cards = minus(held, load(deal.cut_left, part + 1))
        else:
            deal.wanted_length[part] = 0
    return cards
