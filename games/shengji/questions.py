"""What the referee can be asked about Shengji. The answers come from the code the tables use."""

from collections import Counter
from collections.abc import Callable
from itertools import chain

from games.protocol import Answer, Illegal, Question
from games.questions import choice, field, one_of, rules_in, texts
from games.shengji.cards import (
    JOKER_LEVEL,
    LEVELS,
    POINTS_PER_DECK,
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
from games.shengji.rules import FINE, HOUSE_RULES, PRESETS, Rules, rules_of
from games.shengji.scoring import Penalties, Tally, outcome_of
from games.shengji.sizes import SIZES, TableSize
from games.shengji.standing import Standing
from games.shengji.throws import judge
from games.shengji.tricks import kitty_multiplier, with_play
from games.shengji.view import Trick

_MOST_PENALTIES = 10_000
_DECKS = range(2, 5)
_FEWEST, _MOST = min(SIZES), max(SIZES)


def follow(question: Question) -> Answer:
    rules, order = _rules(question), _order(question)
    lead, hand = _lead(question, "lead", order), _cards(question, "hand")
    cards = _cards(question, "play")
    _check_copies(question, lead, hand)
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
    order = _order(question)
    plays = _several(question, "plays", _FEWEST, _MOST)
    check_lead(order, plays[0])
    _check_copies(question, *plays)
    played = Trick.led_by(0, len(plays))
    for cards in plays:
        check_size(plays[0], cards)
        played = with_play(order, played, order.sort(cards))
    return {"winner": played.winner, "points": played.points}


def throw(question: Question) -> Answer:
    rules, order = _rules(question), _order(question)
    lead = _lead(question, "lead", order)
    others = _several(question, "others", _FEWEST - 1, _MOST - 1)
    _check_copies(question, lead, *others)
    sizes = set(map(len, others))
    if len(sizes) > 1 or min(sizes) < len(lead):
        raise Illegal("shengji-illegal-hand-sizes", count=len(lead))
    led, fine = judge(rules, order, lead, others)
    return {"stands": led == lead, "played": show(led), "penalty": fine}


def result(question: Question) -> Answer:
    rules, levels = _rules(question), field(question, "levels", dict)
    dealers, attackers = _level(rules, levels, "dealers"), _level(rules, levels, "attackers")
    order, decks = _order_at(question, dealers), _decks(question)
    kitty, last_lead = _cards(question, "kitty"), _lead(question, "last_lead", order)
    if len(kitty) not in (allowed := sorted({size.kitty for size in _sizes(question)})):
        raise Illegal(
            "shengji-illegal-kitty-size", count="/".join(map(str, allowed)), played=len(kitty)
        )
    _check_copies(question, kitty, last_lead)
    points, buried = field(question, "points", int), points_in(kitty)
    in_all = POINTS_PER_DECK * decks
    if points not in range(0, in_all - buried + 1, 5):
        raise Illegal("shengji-illegal-points", most=in_all - buried, kitty=buried, total=in_all)
    fines = field(question, "penalties", dict, {})
    penalties = Penalties(_penalty(fines, "dealers"), _penalty(fines, "attackers"))
    won_last = field(question, "attackers_won_last", bool)
    multiplier = kitty_multiplier(rules, order, last_lead) if won_last else 0
    total = Tally(points, buried, multiplier, penalties).total
    # Any table with these decks scores alike. Seat 0 deals, and seat 1 attacks.
    seats = 2 * decks
    before = Standing((dealers, attackers) * decks, 0, False, False, seats)
    friends = () if field(question, "short_side", bool, False) else range(0, seats, 2)
    outcome = outcome_of(rules, before, 0, total, friends)
    return {
        "points": total,
        "winner": "dealers" if outcome.dealers_won else "attackers",
        "gain": outcome.gain,
        "level": outcome.new_levels[outcome.winners[0]],
        "match_over": outcome.match_over,
    }


QUESTIONS: dict[str, Callable[[Question], Answer]] = {
    "follow": follow,
    "trick": trick,
    "throw": throw,
    "result": result,
}


def _rules(question: Question) -> Rules:
    return rules_of(rules_in(question, PRESETS, HOUSE_RULES))


def _decks(question: Question) -> int:
    return choice(question, "decks", _DECKS, _DECKS[0])


def _sizes(question: Question) -> list[TableSize]:
    """The tables that use the question's number of decks."""
    return [size for size in SIZES.values() if size.decks == _decks(question)]


def _level(rules: Rules, question: Question, name: str) -> str:
    """A level is a string, but 7 for "7" can mean nothing else."""
    level = question.get(name)
    if type(level) is int and level in range(2, 11):
        return str(level)
    return one_of(name, field(question, name, str), LEVELS if rules.joker_level else RANKS)


def _order(question: Question) -> Order:
    return _order_at(question, _level(_rules(question), question, "level"))


def _order_at(question: Question, level: str) -> Order:
    trumps = (NO_TRUMP,) if level == JOKER_LEVEL else (*SUITS, NO_TRUMP)
    trump = one_of("trump", field(question, "trump", str), trumps)
    return order_of(trump, level, gap=_rules(question).level_gap)


def _penalty(fines: Question, side: str) -> int:
    fine = field(fines, side, int, 0)
    if fine not in range(0, _MOST_PENALTIES + 1, FINE):
        raise Illegal("shengji-illegal-penalty", field=side, most=_MOST_PENALTIES)
    return fine


def _hand(question: Question, name: str, text: str) -> Cards:
    cards, limit = parse(text), max(size.hand for size in _sizes(question))
    if len(cards) > limit:
        raise Illegal("shengji-illegal-too-many-cards", field=name, limit=limit)
    return cards


def _cards(question: Question, name: str) -> Cards:
    return _hand(question, name, field(question, name, str))


def _lead(question: Question, name: str, order: Order) -> Cards:
    lead = order.sort(_cards(question, name))
    check_lead(order, lead)
    return lead


def _several(question: Question, name: str, least: int, most: int) -> list[Cards]:
    if not least <= len(field(question, name, list)) <= most:
        raise Illegal("shengji-illegal-entries", field=name, least=least, most=most)
    return [_hand(question, name, text) for text in texts(question, name)]


def _check_copies(question: Question, *groups: Cards) -> None:
    decks = _decks(question)
    for card, copies in Counter(chain(*groups)).items():
        if copies > decks:
            raise Illegal("shengji-illegal-extra-copy", card=card, decks=decks)
