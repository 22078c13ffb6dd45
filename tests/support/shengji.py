"""What Shengji lends to the simulation test that every game must pass."""

from collections import Counter
from itertools import chain

from games.shengji import GAME, declaring
from games.shengji.actions import Bury, Declare, Pass, Play
from games.shengji.cards import ALL_POINTS, FACES, HAND_SIZE, KITTY_SIZE, points_in, without
from games.shengji.declaring import Declaring
from games.shengji.playing import Burying, Playing
from games.shengji.shapes import pairs_in
from games.shengji.standing import SEATS, side_of
from games.shengji.view import Phase


def pieces(state):
    """Every card, wherever it is."""
    if isinstance(state, Declaring):
        hands = [state.hand(seat) for seat in SEATS]
        return [*chain(*hands), *state.deck[4 * state.dealt :]]
    if isinstance(state, Burying):
        return [*chain(*state.hands)]
    plays = [cards for trick in (*state.tricks, state.trick) for cards in trick.plays]
    return [*chain(*state.hands, state.kitty, *plays)]


def legal(view, rng):
    """A move that the rules accept: now and then a throw, or a revoke where those are fined."""
    if view.choices and rng.random() < 0.5:
        return Pass()
    if view.phase is Phase.PLAYING and rng.random() < 0.2:
        if not view.lead:
            held = view.order.of_suit(view.hand, view.order.suit[rng.choice(view.hand)])
            size = rng.randint(1, len(held))
            return Play(held[:size] if rng.random() < 0.5 else tuple(rng.sample(held, size)))
        if view.rules.revokes == "penalty" and rng.random() < 0.2 and (cards := _revoke(view)):
            return Play(cards)
    return GAME.players["random"](view, rng)


def illegal(view, rng):
    """A move that the rules must refuse from this seat now."""
    hand = view.hand or FACES
    stranger = rng.choice([card for card in FACES if card not in view.hand])
    passing, declaration = Pass(), Declare(hand[:1])
    burial, play = Bury(hand[:KITTY_SIZE]), Play(hand[: len(view.lead) or 1])
    if view.choices:
        faces = [card for card in FACES if card[1:] in (view.level, "J")]
        tries = [Declare((card,) * copies) for card in faces for copies in (1, 2, 3)]
        refused = [attempt for attempt in tries if attempt not in view.choices]
        held = [
            attempt for attempt in refused if hand.count(attempt.cards[0]) >= len(attempt.cards)
        ]
        return rng.choice([burial, play, Declare(()), rng.choice(refused), *held])
    if not view.pick:
        return rng.choice([passing, declaration, burial, play])
    if view.phase is Phase.BURYING:
        short, long = hand[: KITTY_SIZE - 1], hand[: KITTY_SIZE + 1]
        wrong = [Bury(short), Bury(long), Bury((*short, stranger)), Bury(hand[:1] * KITTY_SIZE)]
        return rng.choice([passing, declaration, play, *wrong])
    wrong = [(), (stranger, *play.cards[1:]), hand[:1] * 3, *_broken_rules(view)]
    return rng.choice([passing, declaration, burial, *map(Play, wrong)])


def _revoke(view):
    """A play with too few cards of the led suit, if the hand allows one."""
    held = view.order.of_suit(view.hand, view.order.suit[view.lead[0]])
    others = without(view.hand, held)
    if held and others and len(view.hand) > len(view.lead):
        return (others + held)[: len(view.lead)]
    return None


def _broken_rules(view):
    order, hand, lead = view.order, view.hand, view.lead
    if not lead:
        if order.suit[hand[0]] != order.suit[hand[-1]]:
            yield hand[0], hand[-1]
        return
    yield hand[: len(lead) - 1]
    if view.rules.revokes == "refuse" and (cards := _revoke(view)):
        yield cards
    held = order.of_suit(hand, order.suit[lead[0]])
    odd_cards = tuple(dict.fromkeys(held))[: len(lead)]
    if view.rules.follow_shape and pairs_in(lead) and pairs_in(held):
        yield odd_cards


def shuffle_hidden(state, seat, rng):
    """The same deal as far as `seat` (or the public) can tell, with all else rearranged."""
    if isinstance(state, Declaring):
        return _shuffle_declaring(state, seat, rng)
    if GAME.window(state) is None:
        return state
    piles = {other: state.hands[other] for other in SEATS if other != seat}
    dealer = state.contract.dealer
    if isinstance(state, Playing) and seat != dealer:
        piles["kitty"] = state.kitty
    cards = [*chain(*piles.values())]
    rng.shuffle(cards)
    sort = state.contract.order.sort
    piles = {name: sort(cards.pop() for _ in pile) for name, pile in piles.items()}
    hands = tuple(piles.get(other, state.hands[other]) for other in SEATS)
    if isinstance(state, Playing):
        return state._replace(hands=hands, kitty=piles.get("kitty", state.kitty))
    if seat != dealer:
        state = state._replace(picked_up=sort(rng.sample(hands[dealer], KITTY_SIZE)))
    return state._replace(hands=hands)


def _shuffle_declaring(state, seat, rng):
    shown = {other: Counter() for other in SEATS}
    for declarer, cards in state.declarations:
        shown[declarer] |= Counter(cards)
    hidden = []
    for place, card in enumerate(state.deck):
        owner = (state.standing.last_dealer + place) % 4 if place < 4 * state.dealt else None
        if owner is not None and shown[owner][card]:
            shown[owner][card] -= 1
        elif owner is None or owner != seat:
            hidden.append(place)
    deck = list(state.deck)
    for place, source in zip(hidden, rng.sample(hidden, len(hidden)), strict=True):
        deck[place] = state.deck[source]
    state = state._replace(deck=tuple(deck))
    others = [other for other in SEATS if other != seat]
    answers = list(state.answers)
    for other in others:
        answers[other] = rng.choice([None, *declaring.choices(state, other)])
    if None not in answers:
        answers[rng.choice(others)] = None
    return state._replace(answers=tuple(answers))


def check(state):
    """The game's own invariants."""
    if isinstance(state, Declaring):
        strengths = [declaring.strength(cards) for _, cards in state.declarations]
        assert strengths == sorted(set(strengths))
        assert None in state.answers
        return
    dealer, sizes = state.contract.dealer, [len(hand) for hand in state.hands]
    if isinstance(state, Burying):
        assert sizes == [HAND_SIZE + KITTY_SIZE * (seat == dealer) for seat in SEATS]
        return
    for seat, cards in state.trick.by_seat.items():
        sizes[seat] += len(cards)
    assert len(set(sizes)) == 1
    assert len(state.kitty) == KITTY_SIZE
    assert state.trick.leader == (state.tricks[-1].winner if state.tricks else dealer)
    assert sum(state.penalties) == sum(fault.fine for fault in state.faults)
    if GAME.window(state) is None:
        taken = [0, 0]
        for trick in state.tricks:
            taken[side_of(trick.winner) != side_of(dealer)] += trick.points
        assert state.points == taken[True]
        assert sum(taken) + points_in(state.kitty) == ALL_POINTS
        assert not any(state.hands)
