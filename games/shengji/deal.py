"""One deal through its phases, as the game protocol sees it."""

from collections.abc import Sequence
from typing import TypeAlias

from games.protocol import Decision, Illegal, Result, Seat, Setup, Sides, Values, Window, each_alone
from games.seats import check_seat_count
from games.shengji import declaring, kitty, playing
from games.shengji.actions import Action, Bury, Call, Declare, Pass, Play
from games.shengji.cards import JOKER_LEVEL
from games.shengji.declaring import Contract, Declaring
from games.shengji.friends import check_calls
from games.shengji.kitty import Buried, Burying, Countering
from games.shengji.playing import Playing
from games.shengji.rules import rules_of
from games.shengji.sizes import SIZES
from games.shengji.standing import calls_friends, fixed_sides, standing_for
from games.shengji.view import Phase, Pick, View

State: TypeAlias = Declaring | Burying | Countering | Buried | Playing

_EXACTLY = [Pick(count, count) for count in range(max(size.hand for size in SIZES.values()) + 1)]


def seat_counts(rules: Values) -> tuple[int, ...]:
    """Any rules can be played by four to eight."""
    return tuple(SIZES)


def deck_for(rules: Values, seats: int) -> tuple[str, ...]:
    return SIZES[seats].deck


def sides_for(rules: Values, seats: int) -> Sides:
    return each_alone(seats) if calls_friends(rules_of(rules), seats) else fixed_sides(seats)


def start(setup: Setup, deck: Sequence[str]) -> State:
    """Deals the first batch, or all the cards at the level that has no declaring."""
    check_seat_count(setup.seats, seat_counts(setup.rules))
    rules, standing = rules_of(setup.rules), standing_for(setup.rules, setup.seats, setup.standing)
    state = Declaring(rules, standing, tuple(deck), 0, (), (None,) * setup.seats)
    return kitty.pick_up(state, declaring.settle(state)) if standing.level == JOKER_LEVEL else state


def window(state: State) -> Window | None:
    if isinstance(state, Playing | Countering):
        turn = state.turn
        return None if turn is None else Window(state.window, (turn,), Decision.TURN)
    if isinstance(state, Declaring):
        waiting = tuple([seat for seat, answer in enumerate(state.answers) if answer is None])
        return Window(state.window, waiting, Decision.SEALED)
    return Window(state.window, (_phase_and_turn(state)[1],), Decision.LONG)


def _phase_and_turn(state: Burying | Countering | Buried) -> tuple[Phase, Seat]:
    if isinstance(state, Burying):
        return Phase.BURYING, state.contract.burier
    if isinstance(state, Countering):
        return Phase.COUNTERING, state.turn
    return Phase.CALLING, state.contract.dealer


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
    if not isinstance(state, Declaring):
        return _act_before_play(state, seat, action)
    due = seat in range(state.seats) and state.answers[seat] is None
    if due and isinstance(action, Declare | Pass):
        answered = declaring.answer(state, seat, action)
        return kitty.pick_up(state, answered) if isinstance(answered, Contract) else answered
    raise refusal(Phase.DECLARING, due=due)


def _act_before_play(state: Burying | Countering | Buried, seat: Seat, action: Action) -> State:
    """Buries, answers a burial or calls friends."""
    phase, turn = _phase_and_turn(state)
    if seat != turn:
        raise refusal(phase, due=False)
    standing = state.contract.standing
    after: Burying | Countering | Buried
    match state, action:
        case Burying() as burying, Bury(cards):
            after = kitty.bury(burying, cards)
        case Countering() as countering, (Declare() | Pass()) as answer:
            after = kitty.counter(countering, answer)
        case Buried() as buried, Call(called):
            check_calls(standing.size, state.contract.order, called)
            return playing.begin(buried._replace(window=state.window + 1), called)
        case _:
            raise refusal(phase, due=True)
    return playing.begin(after) if isinstance(after, Buried) and not standing.personal else after


def result(state: State) -> Result:
    if not isinstance(state, Playing) or state.turn is not None:
        raise ValueError("the deal is not over")
    return playing.outcome(state).result()


def view(state: State, seat: Seat | None) -> View:
    if isinstance(state, Playing):
        return _playing_view(state, seat)
    if isinstance(state, Declaring):
        return _declaring_view(state, seat)
    return _view_before_play(state, seat)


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
        choices=() if seat is None or answer else declaring.choices(state, seat, state.hand(seat)),
        answer=answer,
    )


def _view_before_play(state: Burying | Countering | Buried, seat: Seat | None) -> View:
    contract, (phase, turn) = state.contract, _phase_and_turn(state)
    buried = state.picked_up if isinstance(state, Burying) else state.kitty
    seen = View(
        rules=contract.rules,
        standing=contract.standing,
        seat=seat,
        window=state.window,
        phase=phase,
        order=contract.order,
        declarations=contract.declarations,
        hand=() if seat is None else state.hands[seat],
        hand_sizes=tuple(map(len, state.hands)),
        turn=turn,
        dealer=contract.dealer,
        turned=contract.turned,
        kitty=buried if seat == contract.burier else (),
    )
    if seat == turn and phase is Phase.BURYING:
        return seen._replace(pick=_EXACTLY[len(buried)])
    if seat == turn and phase is Phase.COUNTERING:
        return seen._replace(choices=declaring.choices(contract, turn, seen.hand))
    return seen


def _playing_view(state: Playing, seat: Seat | None) -> View:
    contract, window, turn, hands, buried, trick, tricks, points, faults, penalties, calls = state
    rules, standing, order, declarations, turned, dealer, _ = contract
    hand = () if seat is None else hands[seat]
    pick = None
    if seat == turn and hand:
        pick = _EXACTLY[len(trick.plays[0])] if trick.plays else Pick(1, len(hand))
    # Without keywords, which would double the cost of the view that is made most often.
    seen = View(
        rules, standing, seat, window, Phase.PLAYING, order, declarations,
        hand, tuple(map(len, hands)), (), None, pick,
        turn, dealer, turned, buried if seat == contract.burier else (),
        trick, tricks, faults, points, penalties, calls,
    )  # fmt: skip
    if turn is not None:
        return seen
    tally, outcome = playing.tally(state), playing.outcome(state)
    return seen._replace(phase=Phase.OVER, kitty=buried, trick=None, tally=tally, outcome=outcome)
