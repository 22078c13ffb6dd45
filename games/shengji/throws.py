"""甩牌: a lead of several parts stands only if no other hand can beat any of them."""

from collections.abc import Sequence
from typing import NamedTuple

from games.shengji.cards import Cards
from games.shengji.order import Order
from games.shengji.rules import FINE, Rules
from games.shengji.shapes import form_of, parts_in, split


class Verdict(NamedTuple):
    led: Cards
    """The whole throw if it stands, or else the one part that must be led."""
    fine: int


def beaters(rules: Rules, order: Order, part: Cards, held: Cards) -> Cards:
    """Those of `held`, one hand's cards of the part's suit, that have a share in beating it."""
    step = order.step
    if len(part) == 1 or rules.throw_check == "card":
        return tuple([card for card in held if step[card] > step[part[-1]]])
    rivals = parts_in(order, held, form_of(part))
    higher = {card for rival in rivals if step[rival[0]] > step[part[0]] for card in rival}
    return tuple([card for card in held if card in higher])


def judge(rules: Rules, order: Order, lead: Cards, others: Sequence[Cards]) -> Verdict:
    parts = split(order, lead)
    if len(parts) == 1:
        return Verdict(lead, 0)
    beaten = []
    beating = 0
    for hand in others:
        held = order.of_suit(hand, order.suit[lead[0]])
        found = {part: beaters(rules, order, part, held) for part in parts}
        beaten += [part for part in parts if found[part]]
        beating += sum(any(card in cards for cards in found.values()) for card in held)
    if not beaten:
        return Verdict(lead, 0)
    led = min(beaten, key=lambda part: (order.step[part[0]], len(part), order.place[part[0]]))
    fined = {"beating": beating, "returned": len(lead) - len(led), "none": 0}
    return Verdict(led, FINE * fined[rules.throw_penalty])
