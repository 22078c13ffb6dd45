"""One deal through its phases, as the game protocol sees it."""

from collections.abc import Sequence
from typing import TypeAlias

from games.protocol import Decision, Illegal, Result, Seat, Setup, Sides, Values, Window
from games.seats import check_seat_count
from games.shengji import declaring, playing
from games.shengji.actions import Action, Bury, Declare, Pass, Play
from games.shengji.cards import DECK, HAND_SIZE, KITTY_SIZE
from games.shengji.declaring import Contract, Declaring
from games.shengji.playing import Burying, Playing
from games.shengji.rules import rules_of
from games.shengji.standing import SEAT_COUNT, SIDES, standing_of
from games.shengji.view import Phase, Pick, View

State: TypeAlias = Declaring | Burying | Playing

_EXACTLY = [Pick(size, size) for size in range(HAND_SIZE + 1)]


def seat_counts(rules: Values) -> tuple[int, ...]:
    return (SEAT_COUNT,)


def deck_for(rules: Values, seats: int) -> tuple[str, ...]:
    return DECK


def sides_for(rules: Values, seats: int) -> Sides:
    return SIDES


def start(setup: Setup, deck: Sequence[str]) -> State:
    check_seat_count(setup.seats, seat_counts(setup.rules))
    rules, standing = rules_of(setup.rules), standing_of(setup.standing)
    return Declaring(rules, standing, tuple(deck), 0, (), (None,) * setup.seats)


def window(state: State) -> Window | None:
    if isinstance(state, Playing):
        turn = state.turn
        return None if turn is None else Window(state.window, (turn,), Decision.TURN)
    if isinstance(state, Burying):
        return Window(state.window, (state.contract.dealer,), Decision.LONG)
    waiting = tuple([seat for seat, answer in enumerate(state.answers) if answer is None])
    return Window(state.window, waiting, Decision.SEALED)


def refusal(phase: Phase, *, due: bool) -> Illegal:
    """Why a seat cannot make a move of this kind now. `due` says if it has any move to make."""
    if phase is Phase.OVER:
        return Illegal("shengji-illegal-over")
    if due:
        return Illegal("shengji-illegal-wrong-move", phase=phase.value)
    if phase is Phase.DECLARING:
        return Illegal("shengji-illegal-answered")
    return Illegal("shengji-illegal-not-your-turn")


def act(state: State, seat: Seat, action: Action) -> State:
    if isinstance(state, Playing):
        turn = state.turn
        if seat == turn and isinstance(action, Play):
            return playing.play(state, seat, action.cards)
        raise refusal(Phase.OVER if turn is None else Phase.PLAYING, due=seat == turn)
    if isinstance(state, Burying):
        due = seat == state.contract.dealer
        if due and isinstance(action, Bury):
            return playing.bury(state, action.cards)
        raise refusal(Phase.BURYING, due=due)
    due = seat in range(state.seats) and state.answers[seat] is None
    if due and isinstance(action, Declare | Pass):
        answered = declaring.answer(state, seat, action)
        return playing.pick_up(state, answered) if isinstance(answered, Contract) else answered
    raise refusal(Phase.DECLARING, due=due)


def result(state: State) -> Result:
    if not isinstance(state, Playing) or state.turn is not None:
        raise ValueError("the deal is not over")
    return playing.outcome(state).result()


def view(state: State, seat: Seat | None) -> View:
    if isinstance(state, Playing):
        return _playing_view(state, seat)
    if isinstance(state, Burying):
        return _burying_view(state, seat)
    return _declaring_view(state, seat)


def _declaring_view(state: Declaring, seat: Seat | None) -> View:
    order = state.order
    answer = None if seat is None else state.answers[seat]
    return View(
        rules=state.rules,
        standing=state.standing,
        seat=seat,
        window=state.window,
        phase=Phase.DECLARING,
        order=order,
        declarations=state.declarations,
        hand=() if seat is None else order.sort(state.hand(seat)),
        hand_sizes=(state.dealt,) * state.seats,
        choices=() if seat is None or answer else declaring.choices(state, seat),
        answer=answer,
    )


def _burying_view(state: Burying, seat: Seat | None) -> View:
    rules, standing, order, declarations, turned, dealer = state.contract
    return View(
        rules=rules,
        standing=standing,
        seat=seat,
        window=state.window,
        phase=Phase.BURYING,
        order=order,
        declarations=declarations,
        hand=() if seat is None else state.hands[seat],
        hand_sizes=tuple(map(len, state.hands)),
        pick=_EXACTLY[KITTY_SIZE] if seat == dealer else None,
        turn=dealer,
        dealer=dealer,
        turned=turned,
        kitty=state.picked_up if seat == dealer else (),
    )


def _playing_view(state: Playing, seat: Seat | None) -> View:
    contract, window, turn, hands, kitty, trick, tricks, points, faults, penalties = state
    rules, standing, order, declarations, turned, dealer = contract
    hand = () if seat is None else hands[seat]
    pick = None
    if seat == turn and hand:
        pick = _EXACTLY[len(trick.plays[0])] if trick.plays else Pick(1, len(hand))
    # Without keywords, which would double the cost of the view that is made most often.
    seen = View(
        rules, standing, seat, window, Phase.PLAYING, order, declarations,
        hand, tuple(map(len, hands)), (), None, pick,
        turn, dealer, turned, kitty if seat == dealer else (),
        trick, tricks, faults, points, penalties,
    )  # fmt: skip
    if turn is not None:
        return seen
    tally, outcome = playing.tally(state), playing.outcome(state)
    return seen._replace(phase=Phase.OVER, kitty=kitty, trick=None, tally=tally, outcome=outcome)
