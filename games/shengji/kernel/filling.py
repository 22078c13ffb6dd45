"""Builds a legal follow from priced cards: what the lead's shape asks for, then the cheapest."""

from math import inf

from games.compiled import Record, compiled
from games.shengji.kernel.piles import (
    EMPTY,
    Pile,
    count,
    count_faces,
    load,
    lowest,
    minus,
    plus,
    tuples,
)
from games.shengji.kernel.shapes import cut


@compiled
def cheapest(table: Record, player: Record, faces: int, begun: int, point: float) -> int:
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
def fill(
    table: Record, deal: Record, player: Record, cards: Pile, source: Pile, point: float
) -> Pile:
    """Makes some cards of `source` up to the size of the lead, with its cheapest others."""
    for _ in range(deal.size - count(cards, cards[0])):
        face = cheapest(table, player, minus(source, cards)[0], cards[0], point)
        cards = plus(cards, (face, 0, 0, 0))
    return cards


@compiled
def owed_cards(table: Record, deal: Record, player: Record, held: Pile, point: float) -> Pile:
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
                cards = plus(cards, tuples(cheapest(table, player, faces, faces, point), more))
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
