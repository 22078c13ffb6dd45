"""What Shengji lends to the simulation test that every game must pass."""

from collections import Counter
from itertools import chain

from games.shengji import GAME, declaring
from games.shengji.actions import Bury, Call, CalledCard, Declare, Pass, Play
from games.shengji.cards import FACES, JOKERS, points_in, without
from games.shengji.declaring import Declaring
from games.shengji.kitty import Burying
from games.shengji.order import TRUMPS
from games.shengji.playing import Playing
from games.shengji.shapes import pairs_in
from games.shengji.view import Phase


def pieces(state):
    """Every card, wherever it is."""
    if isinstance(state, Declaring):
        hands = [state.hand(seat) for seat in range(state.seats)]
        return [*chain(*hands), *state.deck[state.seats * state.dealt :]]
    if isinstance(state, Burying):
        return [*chain(*state.hands)]
    tricks = (*state.tricks, state.trick) if isinstance(state, Playing) else ()
    plays = [cards for trick in tricks for cards in trick.plays]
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
    hand, size = view.hand or FACES, view.size
    stranger = rng.choice([card for card in FACES if card not in view.hand])
    passing, declaration = Pass(), Declare(hand[:1])
    burial, play = Bury(hand[: size.kitty]), Play(hand[: len(view.lead) or 1])
    if view.choices:
        faces = [card for card in FACES if card[1:] == view.level or card in JOKERS]
        tries = [Declare((card,) * copies) for card in faces for copies in range(1, 6)]
        refused = [attempt for attempt in tries if attempt not in view.choices]
        held = [
            attempt for attempt in refused if hand.count(attempt.cards[0]) >= len(attempt.cards)
        ]
        return rng.choice([burial, play, Declare(()), rng.choice(refused), *held])
    plain = [CalledCard(card, 1) for card in FACES if view.order.suit[card] != TRUMPS]
    call = Call(tuple(plain[: size.friends]))
    if view.due and view.phase is Phase.CALLING:
        rest, last = call.called[1:], plain[-1]
        wrong = [CalledCard("BJ", 1), last._replace(ordinal=size.decks + 1), *rest]
        calls = [Call(rest), Call((*call.called, last)), *(Call((one, *rest)) for one in wrong)]
        return rng.choice([passing, declaration, burial, play, *calls])
    if not view.pick:
        return rng.choice([passing, declaration, burial, call, play])
    if view.phase is Phase.BURYING:
        short, long = hand[: size.kitty - 1], hand[: size.kitty + 1]
        wrong = [Bury(short), Bury(long), Bury((*short, stranger)), Bury(hand[:1] * size.kitty)]
        return rng.choice([passing, declaration, call, play, *wrong])
    wrong = [(), (stranger, *play.cards[1:]), hand[:1] * (size.decks + 1), *_broken_rules(view)]
    return rng.choice([passing, declaration, burial, call, *map(Play, wrong)])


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
    owed = [card for card in held if not view.rules.keep_triples or held.count(card) == 2]
    if view.rules.follow_shape and pairs_in(lead) and pairs_in(owed):
        yield odd_cards


def shuffle_hidden(state, seat, rng):
    """The same deal as far as `seat` (or the public) can tell, with all else rearranged."""
    if isinstance(state, Declaring):
        return _shuffle_declaring(state, seat, rng)
    if GAME.window(state) is None:
        return state
    piles = {other: hand for other, hand in enumerate(state.hands) if other != seat}
    burier = state.contract.burier
    if not isinstance(state, Burying) and seat != burier:
        piles["kitty"] = state.kitty
    cards = [*chain(*piles.values())]
    rng.shuffle(cards)
    sort = state.contract.order.sort
    piles = {name: sort(cards.pop() for _ in pile) for name, pile in piles.items()}
    hands = tuple(piles.get(other, hand) for other, hand in enumerate(state.hands))
    if not isinstance(state, Burying):
        return state._replace(hands=hands, kitty=piles.get("kitty", state.kitty))
    if seat != burier:
        state = state._replace(picked_up=sort(rng.sample(hands[burier], len(state.picked_up))))
    return state._replace(hands=hands)


def _shuffle_declaring(state, seat, rng):
    seats = state.seats
    shown = {other: Counter() for other in range(seats)}
    for declarer, cards in state.declarations:
        shown[declarer] |= Counter(cards)
    hidden = []
    for place, card in enumerate(state.deck):
        owner = (
            (state.standing.last_dealer + place) % seats if place < seats * state.dealt else None
        )
        if owner is not None and shown[owner][card]:
            shown[owner][card] -= 1
        elif owner is None or owner != seat:
            hidden.append(place)
    deck = list(state.deck)
    for place, source in zip(hidden, rng.sample(hidden, len(hidden)), strict=True):
        deck[place] = state.deck[source]
    state = state._replace(deck=tuple(deck))
    others = [other for other in range(seats) if other != seat]
    answers = list(state.answers)
    for other in others:
        answers[other] = rng.choice([None, *declaring.choices(state, other, state.hand(other))])
    if None not in answers:
        answers[rng.choice(others)] = None
    return state._replace(answers=tuple(answers))


def check(state):
    """The game's own invariants."""
    contract = state if isinstance(state, Declaring) else state.contract
    strengths = [declaring.strength(cards) for _, cards in contract.declarations]
    assert strengths == sorted(set(strengths))
    if isinstance(state, Declaring):
        assert None in state.answers
        return
    size, sizes = contract.standing.size, [len(hand) for hand in state.hands]
    if isinstance(state, Playing):
        _check_play(state, sizes)
    elif isinstance(state, Burying):
        sizes[contract.burier] -= size.kitty
    assert len(set(sizes)) == 1
    assert isinstance(state, Playing) or sizes[0] == size.hand
    assert isinstance(state, Burying) or len(state.kitty) == size.kitty


def _check_play(state, sizes):
    """Checks the lead, the sides and the points, and adds this trick's cards back to `sizes`."""
    standing, dealer = state.contract.standing, state.contract.dealer
    for seat, cards in state.trick.by_seat.items():
        sizes[seat] += len(cards)
    assert state.trick.leader == (state.tricks[-1].winner if state.tricks else dealer)
    assert len(state.calls) == standing.size.friends * standing.personal
    dealers = {dealer} if standing.personal else set(range(dealer % 2, standing.seats, 2))
    plays = [play for trick in (*state.tricks, state.trick) for play in trick.by_seat.items()]
    for call in state.calls:
        players = [seat for seat, cards in plays for card in cards if card == call.card]
        assert call.played == len(players)
        dealers.update(players[call.ordinal - 1 : call.ordinal])
    assert set(state.dealers) == dealers
    assert state.points == sum(t.points for t in state.tricks if t.winner not in dealers)
    fines = [sum(f.fine for f in state.faults if (f.seat in dealers) == our) for our in (1, 0)]
    assert list(state.penalties) == fines
    if state.turn is None:
        taken = sum(trick.points for trick in state.tricks)
        assert taken + points_in(state.kitty) == standing.size.points
        assert not any(state.hands)
