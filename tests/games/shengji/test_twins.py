"""The fast rules equal their plain twins, on seeded hands that are crowded with tuples."""

from random import Random

import pytest

from games.protocol import Illegal
from games.shengji import GAME, choices
from games.shengji.cards import RANKS, SUITS, show
from games.shengji.fit import fit_of
from games.shengji.following import check_follow, follow_with
from games.shengji.natural import winners
from games.shengji.order import NO_TRUMP, TRUMPS, order_of
from games.shengji.rules import EIGHTY, STANDARD
from games.shengji.shapes import shape_of, split
from games.shengji.throws import judge
from games.shengji.tricks import with_play
from games.shengji.view import Trick
from tests.games.shengji import plain
from tests.games.shengji.positions import play, position

pytestmark = pytest.mark.parametrize("decks", [2, 3, 4])


def tables(count):
    """An order and a suit to lead: trumps half the time, as only they share a step."""
    for seed in range(count):
        rng = Random(seed)
        order = order_of(rng.choice([*SUITS, NO_TRUMP]), rng.choice(RANKS), gap=seed % 5 == 0)
        yield rng, order, TRUMPS if seed % 2 else rng.choice(list(order.faces))


def draw(rng, order, suit, size, decks):
    """Up to `size` cards from near the top of a suit, mostly in tuples."""
    faces, widths = order.faces[suit][: size // decks + 4], (1, 2, 2, decks, min(decks, 3))
    groups = [(card,) * rng.choice(widths) for card in rng.sample(faces, len(faces))]
    return order.sort([card for group in groups for card in group][:size])


def test_splitting(decks):
    for rng, order, suit in tables(200):
        cards = draw(rng, order, suit, rng.randint(1, 16), decks)
        assert split(order, cards) == plain.split(order, cards)


def test_the_fit(decks):
    for rng, order, suit in tables(200):
        lead, held = (draw(rng, order, suit, rng.randint(4, 15), decks) for _ in range(2))
        tractors, tuples = fit_of(order, shape_of(order, lead), held)
        lengths = tuple(form.length for form in tractors)
        assert (lengths, tuples) == plain.fit(order, plain.split(order, lead), held)


def test_winning_and_ruffing(decks):
    for rng, order, suit in tables(300):
        lead = draw(rng, order, suit, rng.randint(1, 11), decks)
        plays = [
            lead,
            *(draw(rng, order, rng.choice((suit, TRUMPS)), len(lead), decks) for _ in range(3)),
        ]
        trick = Trick.led_by(0, 4)
        for cards in plays:
            trick = with_play(order, trick, cards)
        assert trick.winner == plain.winner(order, plays)


@pytest.mark.parametrize("check", ["part", "card"])
def test_throws(check, decks):
    rules = EIGHTY._replace(throw_check=check)
    for rng, order, suit in tables(100):
        lead, *others = (draw(rng, order, suit, rng.randint(2, 9), decks) for _ in range(4))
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


@pytest.mark.parametrize(
    "rules",
    [EIGHTY, STANDARD, STANDARD._replace(keep_triples=True)],
    ids=["eighty", "standard", "kept"],
)
def test_what_is_offered_to_a_follower_is_exactly_what_is_legal(rules, decks):
    for rng, order, suit in tables(120):
        lead = draw(rng, order, suit, rng.choice((1, 2, 3, 4, 4, 5, 6, 6, 7)), decks)
        other = rng.choice([other for other in order.faces if other != suit])
        hand = draw(rng, order, suit, rng.randint(0, 10), decks)
        hand += draw(rng, order, other, max(len(lead) - len(hand), 0) + rng.randint(0, 2), decks)
        led = play(position(show(lead), "", "", "", rules=rules, order=order), show(lead))
        view = GAME.view(led, 1)._replace(hand=order.sort(hand))
        legal = plain.legal_follows(rules, order, lead, hand)

        playable = {card for cards in legal for card in cards}
        assert choices.playable(view) == playable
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
