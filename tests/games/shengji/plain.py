"""The rules of shapes by brute force, word for word, to hold the fast code against."""

from collections import Counter
from itertools import combinations, pairwise

from games.shengji.cards import SUITS
from games.shengji.order import TRUMPS


def pairs(cards):
    return [card for card, copies in Counter(cards).items() if copies == 2]


def less(cards, taken):
    return list((Counter(cards) - Counter(taken)).elements())


def parts_of_size(order, cards, size):
    """Every single, pair or tractor of that many cards, each from the top down."""
    if size == 1:
        return [(card,) for card in set(cards)]
    ranked = sorted(pairs(cards), key=lambda card: -order.step[card])
    return [
        tuple(card for card in run for _ in range(2))
        for run in combinations(ranked, size // 2)
        if all(order.step[high] - order.step[low] == 1 for high, low in pairwise(run))
    ]


def split(order, cards):
    for size in [*range(len(cards) // 2 * 2, 0, -2), 1]:
        if found := parts_of_size(order, cards, size):
            part = min(found, key=lambda part: [suit_rank(order, card) for card in part])
            return [part, *split(order, less(cards, part))]
    return []


def suit_rank(order, card):
    return -order.step[card], SUITS.index(card[0]) if card[0] in SUITS else 0


def tractor_fits(order, wanted, cards):
    if not wanted:
        yield ()
        return
    for rest in tractor_fits(order, wanted[1:], cards):
        yield 0, *rest
    for length in range(2, wanted[0] + 1):
        for tractor in parts_of_size(order, cards, 2 * length):
            for rest in tractor_fits(order, wanted[1:], less(cards, tractor)):
                yield length, *rest


def fit(order, lead, cards):
    wanted = [len(part) // 2 for part in split(order, lead) if len(part) > 2]
    return max(tractor_fits(order, wanted, cards)), min(len(pairs(cards)), len(pairs(lead)))


def legal_follows(rules, order, lead, hand):
    suit = order.suit[lead[0]]
    held = order.of_suit(hand, suit)
    due = fit(order, lead, held)
    return {
        cards
        for cards in set(combinations(order.sort(hand), len(lead)))
        if len(order.of_suit(cards, suit)) == min(len(lead), len(held))
        and (not rules.follow_shape or fit(order, lead, order.of_suit(cards, suit)) == due)
    }


def splits_into(order, cards, sizes):
    if not sizes or sizes[0] == 1:
        return True
    return any(
        splits_into(order, less(cards, part), sizes[1:])
        for part in parts_of_size(order, cards, sizes[0])
    )


def winner(order, plays):
    led = order.suit[plays[0][0]]
    sizes = [len(part) for part in split(order, plays[0])]

    def strength(turn):
        cards = plays[turn]
        suits = {order.suit[card] for card in cards}
        if suits not in ({led}, {TRUMPS}) or (turn and len(sizes) > 1 and suits == {led}):
            return ()
        tops = [
            order.step[part[0]]
            for part in parts_of_size(order, cards, sizes[0])
            if splits_into(order, less(cards, part), sizes[1:])
        ]
        return (suits == {TRUMPS}, max(tops)) if tops else ()

    return max(range(len(plays)), key=strength)


def throw(rules, order, lead, others):
    """The parts that are beaten, and how many cards beat one."""
    beaten, beating = set(), 0
    for hand in others:
        held, guilty = order.of_suit(hand, order.suit[lead[0]]), Counter()
        for part in split(order, lead):
            size, mark = (1, part[-1]) if rules.throw_check == "card" else (len(part), part[0])
            for higher in parts_of_size(order, held, size):
                if order.step[higher[0]] > order.step[mark]:
                    beaten.add(part)
                    guilty |= Counter(card for card in held if card in higher)
        beating += guilty.total()
    return beaten, beating
