"""Prepares the imagining of hidden hands, from the clues and hunches of one view."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import Any

import numpy as np

from games.shengji.counting import Count
from games.shengji.expert.clues import Clue, clues_in, played_since
from games.shengji.expert.encoding import bits_of, faces_of, number_of, pile_of
from games.shengji.expert.hunches import ODDS, hunches
from games.shengji.kernel.imagining import LAYOUT
from games.shengji.kernel.records import CLUE, KITTY, MOST_COPIES
from games.shengji.view import Phase, View

_COPIES = np.arange(MOST_COPIES + 1)
_FACTORS = {
    reason: np.array([first, *[later] * (MOST_COPIES - 1)])
    for reason, (first, later) in ODDS.items()
}
_BREAKING_A_LIMIT = 0.0001
"""The odds of a card too many or too few."""
_LEAST_ODDS, _MOST_ODDS = 0.01, 30
"""However many hunches speak against a card, it must stay far likelier than a broken limit."""


def layout_for(view: View, count: Count) -> tuple[Any, Any]:
    """An array of one `LAYOUT`, and one of the `CLUE`s that its limits cannot express."""
    layouts = np.zeros(1, LAYOUT)
    layout, order = layouts[0], view.order
    layout["known"][view.seat] = pile_of(order, view.hand)
    if view.phase is not Phase.BURYING:
        layout["known"][KITTY] = pile_of(order, view.kitty)

    room = dict(enumerate(view.hand_sizes)) | {KITTY: 0 if view.kitty else view.size.kitty}
    holders = [holder for holder, size in room.items() if holder != view.seat for _ in range(size)]
    cards = [number_of(order, card) for card in chain(*count.unseen.values())]
    layout["unseen"] = len(cards)
    layout["card"][: len(cards)], layout["holder"][: len(cards)] = cards, holders
    np.add.at(layout["copies"], (holders, cards), 1)

    clues = list(clues_in(view))
    _set_limits(layout, view, count, filter(_is_limit, clues))
    _set_odds(layout, view, count)
    others = [_encoded(view, clue) for clue in clues if not _is_limit(clue)]
    return layouts, np.array(others, CLUE)


def _is_limit(clue: Clue) -> bool:
    """Whether a clue only limits how many copies of a card a seat has."""
    return not clue.held and clue.form.length == 1


def _set_limits(layout: Any, view: View, count: Count, clues: Iterable[Clue]) -> None:
    ruled_out = layout["ruled_out"]
    for clue in clues:
        numbers = [number_of(view.order, card) for card in clue.faces]
        for seat in clue.seats if numbers else ():
            gone = played_since(view, seat, clue.since)
            then = np.add.outer([gone.count(card) for card in clue.faces], _COPIES)
            counted = then < (clue.kept_whole or np.inf)
            ruled_out[seat, numbers] |= (then >= clue.form.width) & counted
    for seat, cards in count.shown.items():
        # Declared cards come first, and only they can have been buried.
        kept = cards[max(0, len(cards) - view.hand_sizes[seat]) :]
        for card, copies in Counter(cards).items():
            # A card that was shown is taken to be kept, unless it can only have been buried.
            number = number_of(view.order, card)
            unseen = count.unseen[view.order.suit[card]].count(card)
            most = max((n for n in range(unseen + 1) if not ruled_out[seat, number, n]), default=0)
            least = min(kept.count(card), most)
            ruled_out[seat, number, :least] = ruled_out[KITTY, number, : copies - least] = True


def _set_odds(layout: Any, view: View, count: Count) -> None:
    odds = layout["odds"]
    odds[:] = 1
    for seat, cards, reason in hunches(view, count):
        if seat != view.seat:
            numbers = [number_of(view.order, card) for card in cards]
            odds[KITTY if seat is None else seat, numbers] *= _FACTORS[reason]
    np.clip(odds, _LEAST_ODDS, _MOST_ODDS, out=odds)
    # How many copies each number is away from one that is possible.
    apart = abs(_COPIES[:, None] - _COPIES) + MOST_COPIES * layout["ruled_out"][..., None, :]
    odds *= _BREAKING_A_LIMIT ** np.sign(np.diff(apart.min(axis=-1)))


def _encoded(view: View, clue: Clue) -> Any:
    record = np.zeros(1, CLUE)[0]
    record["seats"], record["faces"] = bits_of(clue.seats), faces_of(view.order, clue.faces)
    record["width"], record["length"], record["held"] = *clue.form, clue.held
    record["kept_whole"] = clue.kept_whole or 0
    for seat in clue.seats:
        record["played_since"][seat] = pile_of(view.order, played_since(view, seat, clue.since))
    return record
