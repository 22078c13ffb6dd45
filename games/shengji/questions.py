"""What the referee can be asked about Shengji. The answers come from the code the tables use."""

from collections import Counter
from collections.abc import Callable
from itertools import chain

from games.protocol import Answer, Illegal, Question
from games.questions import field, one_of, preset, texts
from games.shengji.cards import (
    ALL_POINTS,
    HAND_SIZE,
    KITTY_SIZE,
    RANKS,
    SUITS,
    Cards,
    parse,
    points_in,
    show,
    without,
)
from games.shengji.following import check_lead, check_shape, check_size, withheld
from games.shengji.order import NO_TRUMP, Order, order_of
from games.shengji.rules import FINE, PRESETS, Rules, rules_of
from games.shengji.scoring import Penalties, Tally, outcome_of
from games.shengji.standing import SEAT_COUNT
from games.shengji.throws import judge
from games.shengji.tricks import kitty_multiplier, with_play
from games.shengji.view import Trick

_MOST_PENALTIES = 10_000


def follow(question: Question) -> Answer:
    rules, order = _rules(question), _order(question)
    lead, hand = _lead(question, "lead", order), _cards(question, "hand")
    cards = _cards(question, "play")
    _check_copies(lead, hand)
    check_size(lead, cards)
    without(hand, cards)
    if lacking := withheld(order, lead, hand, cards):
        return {"legal": False, "withheld": lacking}
    try:
        check_shape(rules, order, lead, hand, cards)
    except Illegal:
        return {"legal": False, "withheld": 0}
    return {"legal": True, "withheld": 0}


def trick(question: Question) -> Answer:
    _rules(question)  # They make no difference here, but a wrong name is still an error.
    order = _order(question)
    plays = _several(question, "plays", SEAT_COUNT)
    check_lead(order, plays[0])
    _check_copies(*plays)
    played = Trick(leader=0, plays=(), winner=0)
    for cards in plays:
        check_size(plays[0], cards)
        played = with_play(order, played, order.sort(cards))
    return {"winner": played.winner, "points": played.points}


def throw(question: Question) -> Answer:
    rules, order = _rules(question), _order(question)
    lead, others = _lead(question, "lead", order), _several(question, "others", SEAT_COUNT - 1)
    _check_copies(lead, *others)
    sizes = set(map(len, others))
    if len(sizes) > 1 or min(sizes) < len(lead):
        raise Illegal("shengji-illegal-hand-sizes", count=len(lead))
    led, fine = judge(rules, order, lead, others)
    return {"stands": led == lead, "played": show(led), "penalty": fine}


def result(question: Question) -> Answer:
    rules, levels = _rules(question), field(question, "levels", dict)
    dealers, attackers = _level(levels, "dealers"), _level(levels, "attackers")
    order = order_of(_trump(question), dealers)
    kitty, last_lead = _cards(question, "kitty"), _lead(question, "last_lead", order)
    if len(kitty) != KITTY_SIZE:
        raise Illegal("shengji-illegal-kitty-size", count=KITTY_SIZE, played=len(kitty))
    _check_copies(kitty, last_lead)
    points, buried = field(question, "points", int), points_in(kitty)
    if points not in range(0, ALL_POINTS - buried + 1, 5):
        raise Illegal("shengji-illegal-points", most=ALL_POINTS - buried, kitty=buried)
    fines = field(question, "penalties", dict, {})
    penalties = Penalties(_penalty(fines, "dealers"), _penalty(fines, "attackers"))
    won_last = field(question, "attackers_won_last", bool)
    multiplier = kitty_multiplier(rules, order, last_lead) if won_last else 0
    total = Tally(points, buried, multiplier, penalties).total
    outcome = outcome_of(rules, (dealers, attackers), dealer=0, points=total)
    return {
        "points": total,
        "winner": "dealers" if outcome.dealers_won else "attackers",
        "gain": outcome.gain,
        "level": outcome.new_levels[outcome.winners],
        "match_over": outcome.match_over,
    }


QUESTIONS: dict[str, Callable[[Question], Answer]] = {
    "follow": follow,
    "trick": trick,
    "throw": throw,
    "result": result,
}


def _rules(question: Question) -> Rules:
    return rules_of(preset(question, PRESETS))


def _trump(question: Question) -> str:
    return one_of("trump", field(question, "trump", str), (*SUITS, NO_TRUMP))


def _level(question: Question, name: str) -> str:
    """A level is a string, but 7 for "7" can mean nothing else."""
    level = question.get(name)
    if type(level) is int and level in range(2, 11):
        return str(level)
    return one_of(name, field(question, name, str), RANKS)


def _order(question: Question) -> Order:
    return order_of(_trump(question), _level(question, "level"))


def _penalty(fines: Question, side: str) -> int:
    fine = field(fines, side, int, 0)
    if fine not in range(0, _MOST_PENALTIES + 1, FINE):
        raise Illegal("shengji-illegal-penalty", field=side, most=_MOST_PENALTIES)
    return fine


def _hand(name: str, text: str) -> Cards:
    cards = parse(text)
    if len(cards) > HAND_SIZE:
        raise Illegal("shengji-illegal-too-many-cards", field=name, limit=HAND_SIZE)
    return cards


def _cards(question: Question, name: str) -> Cards:
    return _hand(name, field(question, name, str))


def _lead(question: Question, name: str, order: Order) -> Cards:
    lead = order.sort(_cards(question, name))
    check_lead(order, lead)
    return lead


def _several(question: Question, name: str, count: int) -> list[Cards]:
    if len(field(question, name, list)) != count:
        raise Illegal("shengji-illegal-entries", field=name, count=count)
    return [_hand(name, text) for text in texts(question, name)]


def _check_copies(*groups: Cards) -> None:
    for card, copies in Counter(chain(*groups)).items():
        if copies > 2:
            raise Illegal("shengji-illegal-third-copy", card=card)
