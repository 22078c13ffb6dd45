"""The fast rules equal their plain twins, on seeded hands that are crowded with pairs."""

from random import Random

import pytest

from games.protocol import Illegal
from games.shengji import GAME, choices
from games.shengji.cards import RANKS, SUITS, show
from games.shengji.following import check_follow, fit_of, follow_with
from games.shengji.natural import winners
from games.shengji.order import NO_TRUMP, TRUMPS, order_of
from games.shengji.rules import EIGHTY, STANDARD
from games.shengji.shapes import shape_of, split
from games.shengji.throws import judge
from games.shengji.tricks import with_play
from games.shengji.view import Trick
from tests.games.shengji import plain
from tests.games.shengji.positions import play, position


def tables(count):
    """An order and a suit to lead: trumps half the time, as only they share a step."""
    for seed in range(count):
        rng = Random(seed)
        order = order_of(rng.choice([*SUITS, NO_TRUMP]), rng.choice(RANKS))
        yield rng, order, TRUMPS if seed % 2 else rng.choice(list(order.faces))


def draw(rng, order, suit, size):
    """Up to `size` cards from near the top of a suit, mostly in pairs."""
    faces = order.faces[suit][: size // 2 + 4]
    groups = [(card,) * rng.choice((1, 2, 2, 2, 2)) for card in rng.sample(faces, len(faces))]
    return order.sort([card for group in groups for card in group][:size])


def test_splitting():
    for rng, order, suit in tables(400):
        cards = draw(rng, order, suit, rng.randint(1, 16))
        assert split(order, cards) == plain.split(order, cards)


def test_the_fit():
    for rng, order, suit in tables(400):
        lead, held = (draw(rng, order, suit, rng.randint(4, 15)) for _ in range(2))
        assert fit_of(order, shape_of(order, lead), held) == plain.fit(order, lead, held)


def test_winning_and_ruffing():
    for rng, order, suit in tables(500):
        lead = draw(rng, order, suit, rng.randint(1, 11))
        plays = [lead, *(draw(rng, order, rng.choice((suit, TRUMPS)), len(lead)) for _ in range(3))]
        trick = Trick(0, (), 0)
        for cards in plays:
            trick = with_play(order, trick, cards)
        assert trick.winner == plain.winner(order, plays)


@pytest.mark.parametrize("check", ["part", "card"])
def test_throws(check):
    rules = EIGHTY._replace(throw_check=check)
    for rng, order, suit in tables(200):
        lead, *others = (draw(rng, order, suit, rng.randint(2, 9)) for _ in range(4))
        beaten, beating = plain.throw(rules, order, lead, others)
        led, fine = judge(rules, order, lead, others)
        if beaten and len(split(order, lead)) > 1:
            assert led in beaten
            assert order.step[led[0]] == min(order.step[part[0]] for part in beaten)
            assert fine == 10 * beating
        else:
            assert (led, fine) == (lead, 0)


def accepted(rules, order, lead, hand, cards):
    try:
        return check_follow(rules, order, lead, hand, cards) == 0
    except Illegal:
        return False


@pytest.mark.parametrize("rules", [EIGHTY, STANDARD], ids=["eighty", "standard"])
def test_what_is_offered_to_a_follower_is_exactly_what_is_legal(rules):
    for rng, order, suit in tables(160):
        lead = draw(rng, order, suit, rng.choice((1, 2, 3, 4, 4, 5, 6, 6)))
        other = rng.choice([other for other in order.faces if other != suit])
        hand = draw(rng, order, suit, rng.randint(0, 9))
        hand += draw(rng, order, other, max(len(lead) - len(hand), 0) + rng.randint(0, 2))
        led = play(position(show(lead), "", "", "", rules=rules, order=order), show(lead))
        view = GAME.view(led, 1)._replace(hand=order.sort(hand))
        legal = plain.legal_follows(rules, order, lead, hand)

        assert choices.playable(view) == {card for cards in legal for card in cards}
        assert choices.forced(view) == (min(legal) if len(legal) == 1 else None)
        assert set(choices.natural_plays(view)) <= legal
        assert set(choices.simple_plays(view, 100)) == {
            cards
            for cards in legal
            if len(order.by_suit(cards)) == len(plain.split(order, cards)) == 1
        }
        assert bool(winners(view)) == any(plain.winner(order, [lead, cards]) for cards in legal)
        wishes = rng.sample(hand, len(hand))
        assert order.sort(follow_with(rules, order, lead, wishes)) in legal
        cards = order.sort(wishes[: len(lead)])
        assert accepted(rules, order, lead, hand, cards) == (cards in legal)
