"""Finds tuples and tractors in piles. A part is its faces and its width."""

from games.compiled import Record, compiled
from games.shengji.kernel.piles import (
    Pile,
    count,
    count_faces,
    highest,
    load,
    lowest,
    minus,
    store,
    tuples,
)


@compiled
def points_in(table: Record, pile: Pile) -> int:
    return 5 * count(pile, table.fives) + 10 * count(pile, table.tens)


@compiled
def run_from(table: Record, faces: int, top: int, longest: int) -> int:
    """The faces on consecutive steps from `top` down, and no more than `longest` of them."""
    run, card = 1 << top, top
    while longest > 1 and faces & table.step_below[card]:
        card = highest(faces & table.step_below[card])
        run, longest = run | 1 << card, longest - 1
    return run


@compiled
def faces_in_runs(table: Record, faces: int, length: int) -> int:
    """Those of `faces` that are in a run of that length."""
    if length == 1:
        return faces
    found, tops = 0, faces
    while tops:
        run = run_from(table, faces, lowest(tops), length)
        if count_faces(run) == length:
            found |= run
        tops &= tops - 1
    return found


@compiled
def first_part(table: Record, pile: Pile) -> tuple[int, int]:
    """The part that is split off first from cards of one suit: largest, widest, then highest."""
    best, best_width, best_size = 1 << highest(pile[0]), 1, 1
    width = 2
    while width <= len(pile) and pile[width - 1]:
        faces = tops = pile[width - 1]
        while tops:
            run = run_from(table, faces, lowest(tops), count_faces(faces))
            if width * count_faces(run) >= best_size:
                best, best_width, best_size = run, width, width * count_faces(run)
            tops &= tops - 1
        width += 1
    return best, best_width


@compiled
def beaters(table: Record, held: Pile, faces: int, width: int) -> int:
    """The faces of `held` that have a share in beating one part of a throw."""
    higher: int = table.higher[lowest(faces)]
    if table.throws_by_card:
        return held[0] & higher
    return faces_in_runs(table, held[width - 1] & higher, count_faces(faces))


@compiled
def cut(table: Record, deal: Record, pile: Pile, parts: int, first_tops: int) -> bool:
    """Cuts from a pile the lowest parts that are as wide as the lead's first few.

    Their lengths are `deal.wanted_length`, where 0 skips one. The first has one of `first_tops` on
    top. Returns whether it can be done, and leaves the rest of the pile in `deal.cut_left[parts]`.
    """
    part = 0
    store(deal.cut_left, 0, pile)
    deal.cut_tops[0] = pile[0] & first_tops
    while 0 <= part < parts:
        left, width = load(deal.cut_left, part), deal.part_width[part]
        length = deal.wanted_length[part]
        tops = deal.cut_tops[part] & (left[width - 1] if length else left[0])
        if not tops:
            part -= 1
            continue
        deal.cut_tops[part] = tops & (tops - 1) if length else 0
        run = run_from(table, left[width - 1], lowest(tops), length) if length else 0
        if count_faces(run) == length:
            part += 1
            store(deal.cut_left, part, minus(left, tuples(run, width)))
            deal.cut_tops[part] = left[0]
    return part == parts


@compiled
def match_lead(table: Record, deal: Record, pile: Pile, top: int) -> int:
    """Cuts the lead's parts from a pile, the first with `top` on top, as `cut` does.

    Returns how many were cut, or 0 if it cannot be done. Later single cards are left out.
    """
    parts, pairs = 0, 0
    while parts == 0 or (parts < deal.parts and deal.part_width[parts] > 1):
        deal.wanted_length[parts] = deal.part_length[parts]
        pairs += deal.part_width[parts] // 2 * deal.part_length[parts]
        parts += 1
    if count_faces(pile[1]) + count_faces(pile[3]) < pairs:
        return 0
    return parts if cut(table, deal, pile, parts, 1 << top) else 0
