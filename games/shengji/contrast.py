"""Finds a plain fact that speaks for one move against another, from the player's view alone."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from games.protocol import Seat
from games.shengji.actions import Action, Bury, Call, Play
from games.shengji.cards import Cards, points_in, without
from games.shengji.choices import check, forced, is_certain, is_throw
from games.shengji.counting import count_cards, sure_parts
from games.shengji.order import TRUMPS
from games.shengji.shapes import pairs_in, split
from games.shengji.tricks import beats, with_play
from games.shengji.view import View


class Point(Enum):
    """What the better move has over the worse. Each says which fields of `Contrast` it sets."""

    TAKES = "takes"
    """Played last, it wins the trick with its `number` points, and the other loses it."""
    GOES_AHEAD = "goes-ahead"
    """It beats the play of `seat` in a trick that then has `number` points. The other does not."""
    PARTNER_WINNING = "partner-winning"
    """The partner in `seat` was winning, and only the other move overtakes them."""
    FEEDS = "feeds"
    """The partner in `seat` is winning, and it adds `number` more points."""
    GIVES_LESS = "gives-less"
    """The opponent in `seat` is winning after either, and it adds `number` fewer points."""
    BANKS = "banks"
    """Played last, both leave the trick with the seat's side, and it adds `number` more points."""
    HARDER_TO_BEAT = "harder-to-beat"
    """Both are winning so far, and it would beat the other."""
    EMPTY_TRICK = "empty-trick"
    """Only the other goes ahead, spending `cards` on a trick that has no points so far."""

    RISKY_THROW = "risky-throw"
    """The other is a throw that could fail."""
    OPPONENT_VOID = "opponent-void"
    """The other leads `suit`, which the opponent in `seat` has shown to be out of."""
    SURE_LEAD = "sure-lead"
    """Nobody can beat it in `suit`. The other can be beaten in its own."""
    SURE_THROW = "sure-throw"
    """It throws more cards than the other leads, and nobody can beat any in `suit`."""
    PARTNER_VOID = "partner-void"
    """It leads `suit`, which the partner in `seat` has shown to be out of."""
    RISKS_POINTS = "risks-points"
    """The other leads `number` points that can be beaten, and it leads none."""
    LEADS_PAIR = "leads-pair"
    """It leads a pair or more, and the other a single card."""

    KEEPS_PAIR = "keeps-pair"
    """It keeps the pair `cards`, and the other does not."""
    KEEPS_TRUMPS = "keeps-trumps"
    """It keeps `number` more trumps."""
    EMPTIES_SUIT = "empties-suit"
    """It leaves trumps and none of `suit`, and the other leaves some."""
    SAFER_KITTY = "safer-kitty"
    """It buries `number` fewer points."""
    KEEPS_HIGHER = "keeps-higher"
    """It keeps `cards`, which is higher in its suit than all that it spends instead."""
    HIDES_POINTS = "hides-points"
    """It buries `number` more points."""
    NONE = "none"
    """No simple fact speaks for it."""


class Contrast(NamedTuple):
    point: Point
    number: int = 0
    suit: str = ""
    seat: Seat | None = None
    cards: Cards = ()


def judged_move(view: View, move: Action) -> Action | None:
    """The move as `expert` names it, or None if it was forced or `expert` cannot play it out.

    That leaves out declarations, and revokes, which are taken back.
    """
    if isinstance(move, Call):
        return move
    if not isinstance(move, Bury | Play) or forced(view) or check(view, move):
        return None
    return type(move)(view.order.sort(move.cards))


def contrast(view: View, better: Action, worse: Action) -> Contrast:
    """The weightiest fact in which one legal move is ahead of another."""
    if not (isinstance(better, Bury | Play) and isinstance(worse, Bury | Play)):
        return Contrast(Point.NONE)
    facts = _of_burial if isinstance(better, Bury) else _of_follow if view.lead else _of_lead
    sort = view.order.sort
    return next(facts(view, sort(better.cards), sort(worse.cards)), Contrast(Point.NONE))


def _of_follow(view: View, better: Cards, worse: Cards) -> Iterator[Contrast]:
    trick, order = view.trick, view.order
    assert trick is not None
    partners, opponents = _known_sides(view)
    ours, theirs = with_play(order, trick, better), with_play(order, trick, worse)
    wins, other_wins = ours.winner == view.seat, theirs.winner == view.seat
    is_last, ahead = len(ours.plays) == trick.seats, trick.winner
    extra = points_in(better) - points_in(worse)
    if wins and not other_wins and ahead not in partners:
        yield Contrast(Point.TAKES if is_last else Point.GOES_AHEAD, ours.points, seat=ahead)
    if not wins and ahead in partners:
        if other_wins:
            yield Contrast(Point.PARTNER_WINNING, seat=ahead)
        if extra > 0:
            yield Contrast(Point.FEEDS, extra, seat=ahead)
    if not (wins or other_wins) and ahead in opponents and extra < 0:
        yield Contrast(Point.GIVES_LESS, -extra, seat=ahead)
    if wins and is_last and extra > 0 and (other_wins or ahead in partners):
        yield Contrast(Point.BANKS, extra)
    if wins and other_wins and not is_last and beats(order, view.lead, worse, better):
        yield Contrast(Point.HARDER_TO_BEAT)
    if other_wins and not wins and not theirs.points:
        yield Contrast(Point.EMPTY_TRICK, cards=_only_in(worse, better))
    yield from _of_cards_kept(view, better, worse)


def _of_lead(view: View, better: Cards, worse: Cards) -> Iterator[Contrast]:
    order, count = view.order, count_cards(view)
    partners, opponents = _known_sides(view)
    suit, other_suit = order.suit[better[0]], order.suit[worse[0]]

    def may_ruff(seats: list[Seat], led: str) -> list[Seat]:
        void = [seat for seat in seats if (seat, led) in count.voids]
        return [seat for seat in void if count.could_hold(seat, TRUMPS)]

    def is_sure(cards: Cards) -> bool:
        return sure_parts(view, count, cards) == split(order, cards)

    if not is_certain(view, better):
        return
    if not is_certain(view, worse):
        yield Contrast(Point.RISKY_THROW)
    if not may_ruff(opponents, suit):
        for seat in may_ruff(opponents, other_suit):
            yield Contrast(Point.OPPONENT_VOID, suit=other_suit, seat=seat)
    if is_sure(better) and not is_sure(worse):
        yield Contrast(Point.SURE_LEAD, suit=suit)
    if is_sure(better) and is_throw(view, better) and len(better) > len(worse):
        yield Contrast(Point.SURE_THROW, suit=suit)
    if not may_ruff(partners, other_suit):
        for seat in may_ruff(partners, suit):
            yield Contrast(Point.PARTNER_VOID, suit=suit, seat=seat)
    if points_in(worse) and not points_in(better) and not is_sure(worse):
        yield Contrast(Point.RISKS_POINTS, points_in(worse))
    if pairs_in(better) and len(worse) == 1:
        yield Contrast(Point.LEADS_PAIR)
    yield from _of_cards_kept(view, better, worse)


def _of_burial(view: View, better: Cards, worse: Cards) -> Iterator[Contrast]:
    yield from _of_cards_kept(view, better, worse)
    if extra := points_in(better) - points_in(worse):
        yield Contrast(Point.HIDES_POINTS if extra > 0 else Point.SAFER_KITTY, abs(extra))


def _of_cards_kept(view: View, better: Cards, worse: Cards) -> Iterator[Contrast]:
    """What is left in the hand."""
    order = view.order
    kept, other_kept = without(view.hand, better), without(view.hand, worse)
    suits, other_suits = order.by_suit(kept), order.by_suit(other_kept)
    if (trumps := len(suits.get(TRUMPS, ())) - len(other_suits.get(TRUMPS, ()))) > 0:
        yield Contrast(Point.KEEPS_TRUMPS, trumps)
    if len(pairs_in(kept)) > len(pairs_in(other_kept)):
        card = _only_in(pairs_in(kept), pairs_in(other_kept))[0]
        yield Contrast(Point.KEEPS_PAIR, cards=(card, card))
    if TRUMPS in suits and len(suits) < len(other_suits):
        yield Contrast(Point.EMPTIES_SUIT, suit=next(s for s in other_suits if s not in suits))
    spent = _only_in(better, worse)
    for card in _only_in(worse, better):
        instead = order.of_suit(spent, order.suit[card])
        if instead and order.step[card] > order.step[instead[0]]:
            yield Contrast(Point.KEEPS_HIGHER, cards=(card,))


def _only_in(cards: Cards, others: Cards) -> Cards:
    """The cards that the others lack, in their order."""
    return tuple((Counter(cards) - Counter(others)).elements())


def _known_sides(view: View) -> tuple[list[Seat], list[Seat]]:
    """The seat's partners and its opponents, as far as the whole table knows them."""
    for own, other in ((view.dealers, view.attackers), (view.attackers, view.dealers)):
        if view.seat in own:
            return [seat for seat in own if seat != view.seat], list(other)
    return [], []
