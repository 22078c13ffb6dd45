"""The rules of Duel, a small card game for two to seven seats.

The cards are numbered from 1, five for each seat and two that stay hidden. From the leader on,
each seat shows a card in turn, three times round. Then all seal one more card at once. The highest
sum of four cards wins, and a tie goes to the higher sealed card. With three seats or more, whoever
was dealt card 1 is the leader's secret partner. Each loser pays the stake to each winner.

An action is the number of a card.
"""

from dataclasses import dataclass, replace

from games.protocol import Decision, Game, HouseRule, Illegal, Payment, Result, Window, each_alone
from games.seats import check_seat_count, seat_after

SEAT_COUNTS = range(2, 8)
HAND = 5
UNDEALT = 2
ROUNDS = 3
PARTNER_CARD = 1


@dataclass(frozen=True)
class State:
    stake: int
    leader: int
    hands: tuple[tuple[int, ...], ...]
    undealt: tuple[int, ...]
    shown: tuple[tuple[int, ...], ...]
    sealed: tuple[int | None, ...]


@dataclass(frozen=True)
class View:
    seat: int | None
    leader: int
    hand: tuple[int, ...]
    shown: tuple[tuple[int, ...], ...]
    turn: int | None
    """Who must show a card, or None once all have shown theirs."""
    sealed: tuple[int | None, ...]
    """Until the deal is over, only the viewer's own card is filled in."""
    payments: tuple[Payment, ...]
    """Empty until the deal is over."""

    @property
    def must_move(self):
        if self.seat is None:
            return False
        return self.sealed[self.seat] is None if self.turn is None else self.turn == self.seat


def seat_counts(rules):
    return (rules["usual_seats"], *(n for n in SEAT_COUNTS if n != rules["usual_seats"]))


def deck_for(rules, seats):
    return tuple(write(card) for card in range(1, HAND * seats + UNDEALT + 1))


def start(setup, deck):
    seats = setup.seats
    check_seat_count(seats, SEAT_COUNTS)
    assert sorted(deck) == sorted(deck_for(setup.rules, seats)), "the deck is for other seats"
    cards = [read(text) for text in deck]
    return State(
        stake=setup.rules["stake"],
        leader=setup.standing["leader"] % seats,
        hands=tuple(tuple(sorted(cards[seat:-UNDEALT:seats])) for seat in range(seats)),
        undealt=tuple(cards[-UNDEALT:]),
        shown=((),) * seats,
        sealed=(None,) * seats,
    )


def window(state):
    seats, shown = len(state.hands), sum(map(len, state.shown))
    if shown < ROUNDS * seats:
        return Window(shown, (seat_after(state.leader, seats, shown),), Decision.TURN)
    waiting = tuple(seat for seat, card in enumerate(state.sealed) if card is None)
    return Window(shown, waiting, Decision.SEALED) if waiting else None


def act(state, seat, card):
    due = window(state)
    if due is None or seat not in due.seats:
        raise Illegal("duel-not-now")
    if card not in state.hands[seat]:
        raise Illegal("duel-not-held")
    hands = _with(state.hands, seat, tuple(held for held in state.hands[seat] if held != card))
    if due.decision is Decision.SEALED:
        return replace(state, hands=hands, sealed=_with(state.sealed, seat, card))
    return replace(state, hands=hands, shown=_with(state.shown, seat, (*state.shown[seat], card)))


def _with(by_seat, seat, value):
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])


def view(state, seat):
    due = window(state)
    return View(
        seat=seat,
        leader=state.leader,
        hand=() if seat is None else state.hands[seat],
        shown=state.shown,
        turn=due.seats[0] if due and due.decision is Decision.TURN else None,
        sealed=tuple(
            card if due is None or owner == seat else None
            for owner, card in enumerate(state.sealed)
        ),
        payments=() if due else result(state).payments,
    )


def result(state):
    seats = range(len(state.hands))
    best = max(seats, key=lambda s: (sum(state.shown[s]) + state.sealed[s], state.sealed[s]))
    sides = _sides(state)
    winners = next(side for side in sides if best in side)
    losers = [seat for seat in seats if seat not in winners]
    gain, loss = state.stake * len(losers), state.stake * len(winners)
    return Result(
        winners=winners,
        score=gain,
        net=tuple(gain if seat in winners else -loss for seat in seats),
        payments=tuple(Payment(payer, payee, state.stake) for payer in losers for payee in winners),
        standing={"leader": best},
        sides=sides,
    )


def _sides(state):
    seats = range(len(state.hands))
    partners = {state.leader}
    if len(seats) > 2:
        partners |= {
            s for s in seats if PARTNER_CARD in (*state.hands[s], *state.shown[s], state.sealed[s])
        }
    return tuple(sorted([tuple(sorted(partners)), *((s,) for s in seats if s not in partners)]))


def write(card):
    return f"D{card}"


def read(text):
    if text not in _CARDS:
        raise Illegal("duel-not-held")
    return _CARDS[text]


_CARDS = {write(card): card for card in range(1, HAND * max(SEAT_COUNTS) + UNDEALT + 1)}


def basic(view, rng):
    return max(view.hand)


def random(view, rng):
    return rng.choice(view.hand)


GAME = Game(
    name="duel",
    version=1,
    has_matches=False,
    presets={"pair": {"usual_seats": 2, "stake": 1}, "crowd": {"usual_seats": 7, "stake": 2}},
    house_rules=(
        HouseRule("usual_seats", "table", SEAT_COUNTS),
        HouseRule("stake", "table", range(1, 6)),
    ),
    seat_counts=seat_counts,
    deck_for=deck_for,
    sides_for=lambda rules, seats: each_alone(seats),
    first_standing=lambda rules, seats, lot: {"leader": lot},
    start=start,
    window=window,
    act=act,
    view=view,
    result=result,
    write=write,
    read=read,
    safe_move=lambda view: min(view.hand),
    players={"random": random, "basic": basic},
    questions={},
)
