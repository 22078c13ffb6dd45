"""The rules of shapes by brute force, word for word, to hold the fast code against.

A form is a width and a length: `555666` is (3, 2), and a single (1, 1).
"""

from collections import Counter
from itertools import combinations, pairwise

from games.shengji.cards import SUITS
from games.shengji.order import TRUMPS


def less(cards, taken):
    return list((Counter(cards) - Counter(taken)).elements())


def form(part):
    return part.count(part[0]), len(set(part))


def parts_of(order, cards, width, length):
    """Every tuple or tractor of that form, each from the top down."""
    wide = [card for card, copies in Counter(cards).items() if copies >= width]
    return [
        tuple(card for card in run for _ in range(width))
        for run in combinations(sorted(wide, key=lambda card: -order.step[card]), length)
        if all(order.step[high] - order.step[low] == 1 for high, low in pairwise(run))
    ]


def split(order, cards):
    forms = [(w, n) for w in (2, 3, 4) for n in range(1, len(cards) // w + 1)] + [(1, 1)]
    for width, length in sorted(forms, key=lambda f: (f[0] * f[1], f[0]), reverse=True):
        if found := parts_of(order, cards, width, length):
            part = min(found, key=lambda part: [suit_rank(order, card) for card in part])
            return [part, *split(order, less(cards, part))]
    return []


def suit_rank(order, card):
    return -order.step[card], SUITS.index(card[0]) if card[0] in SUITS else 0


def tractor_fits(order, wanted, cards):
    if not wanted:
        yield ()
        return
    (width, longest), *others = wanted
    for rest in tractor_fits(order, others, cards):
        yield 0, *rest
    for length in range(2, longest + 1):
        for tractor in parts_of(order, cards, width, length):
            for rest in tractor_fits(order, others, less(cards, tractor)):
                yield length, *rest


def tuples(cards, width):
    return sum(copies // width for copies in Counter(cards).values())


def fit(order, parts, cards):
    """The fit of some cards to a lead of these parts."""
    tractors = [form(part) for part in parts if len(set(part)) > 1]
    widths = range(max(form(part)[0] for part in parts), 1, -1)
    counts = [min(tuples(cards, w), sum(tuples(part, w) for part in parts)) for w in widths]
    return max(tractor_fits(order, tractors, cards)), tuple(counts)


def legal_follows(rules, order, lead, hand):
    suit, parts = order.suit[lead[0]], split(order, lead)
    held = order.sort(order.of_suit(hand, suit))
    count = min(len(lead), len(held))
    plays = {
        cards
        for cards in set(combinations(order.sort(hand), len(lead)))
        if len(order.of_suit(cards, suit)) == count
    }
    if not rules.follow_shape:
        return plays
    if rules.keep_triples:
        widest = max(form(part)[0] for part in parts)
        held = [card for card in held if held.count(card) <= widest]
    due = max(fit(order, parts, cards) for cards in set(combinations(held, min(count, len(held)))))
    return {cards for cards in plays if fit(order, parts, order.of_suit(cards, suit)) >= due}


def splits_into(order, cards, forms):
    if not forms or forms[0] == (1, 1):
        return True
    return any(
        splits_into(order, less(cards, part), forms[1:])
        for part in parts_of(order, cards, *forms[0])
    )


def winner(order, plays):
    led = order.suit[plays[0][0]]
    forms = [form(part) for part in split(order, plays[0])]

    def strength(turn):
        cards = plays[turn]
        suits = {order.suit[card] for card in cards}
        if suits not in ({led}, {TRUMPS}) or (turn and len(forms) > 1 and suits == {led}):
            return ()
        tops = [
            order.step[part[0]]
            for part in parts_of(order, cards, *forms[0])
            if splits_into(order, less(cards, part), forms[1:])
        ]
        return (suits == {TRUMPS}, max(tops)) if tops else ()

    return max(range(len(plays)), key=strength)


def throw(rules, order, lead, others):
    """The parts that are beaten, and how many cards beat one."""
    beaten, beating = set(), 0
    for hand in others:
        held, guilty = order.of_suit(hand, order.suit[lead[0]]), Counter()
        for part in split(order, lead):
            by_card = rules.throw_check == "card"
            shape, mark = ((1, 1), part[-1]) if by_card else (form(part), part[0])
            for higher in parts_of(order, held, *shape):
                if order.step[higher[0]] > order.step[mark]:
                    beaten.add(part)
                    guilty |= Counter(card for card in held if card in higher)
        beating += guilty.total()
    return beaten, beating
