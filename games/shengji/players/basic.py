"""The `basic` player, a sensible beginner. It looks at its hand and the trick, and counts nothing.

It cashes winners, feeds points to a winning partner, ruffs for points, and never throws.
"""

from random import Random

from games.shengji.actions import Action, Bury, Call, Declare, Pass, Play
from games.shengji.cards import JOKERS, POINTS, Card, Cards, points_in
from games.shengji.natural import duck, feed, winners, worth
from games.shengji.order import TRUMPS, Order, order_of
from games.shengji.players.calling import calls
from games.shengji.players.sides import partners
from games.shengji.shapes import split
from games.shengji.tricks import winning_play
from games.shengji.view import Phase, View

_TRUMP_SHARE = 1 / 3
"""What an average hand holds."""
_HIGH_PAIR = 7
"""The step from which a plain pair is likely to win."""


def move(view: View, _rng: Random) -> Action:
    """Declares when that looks good, and otherwise plays as `safe_move` does."""
    return declare(view) if view.choices else safe_move(view)


def safe_move(view: View) -> Action:
    """The move for an absent player: declares nothing, and buries and plays as a beginner would."""
    if view.choices:
        return Pass()
    if view.phase is Phase.BURYING:
        return Bury(burial(view))
    if view.phase is Phase.CALLING:
        return Call(calls(view))
    return Play(follow(view) if view.lead else leads(view)[0])


def trumps_after(view: View, declaration: Declare) -> Cards:
    """The trumps that this hand holds if its declaration of a suit stands."""
    return order_of(declaration.cards[0][0], view.level).of_suit(view.hand, TRUMPS)


def declare(view: View) -> Declare | Pass:
    """Declares its longest suit if that gives above-average trumps, and no fewer than now."""
    suits = [c for c in view.choices if isinstance(c, Declare) and c.cards[0] not in JOKERS]
    if not suits:
        return Pass()
    best = max(suits, key=lambda choice: (len(trumps_after(view, choice)), len(choice.cards)))
    trumps = len(trumps_after(view, best))
    now = len(view.order.of_suit(view.hand, TRUMPS))
    return best if trumps > _TRUMP_SHARE * len(view.hand) and trumps >= now else Pass()


def burial(view: View) -> Cards:
    """Buries low cards of short plain suits, keeping trumps, aces, pairs and points."""
    order, hand = view.order, view.hand
    suits = order.by_suit(hand)

    def keep_value(card: Card) -> int:
        trump = 20 * (order.suit[card] == TRUMPS)
        return worth(order, hand, card) + POINTS[card] + len(suits[order.suit[card]]) + trump

    return order.sort(sorted(hand, key=keep_value)[: view.size.kitty])


def leads(view: View) -> list[Cards]:
    """The hand's tuples and tractors, the most attractive lead first."""
    order = view.order
    parts = [part for held in order.by_suit(view.hand).values() for part in split(order, held)]
    return sorted(parts, key=lambda part: _lead_priority(order, part), reverse=True)


def _lead_priority(order: Order, part: Cards) -> tuple[int, int]:
    """Ranks a lead: top cards, then tractors and high pairs, other pairs, and low singles."""
    suit, step = order.suit[part[0]], order.step[part[0]]
    if suit != TRUMPS and part[0] == order.faces[suit][0]:
        return 4, len(part)
    if len(part) > 2 or (len(part) == 2 and suit != TRUMPS and step >= _HIGH_PAIR):
        return 3, len(part) + step
    if len(part) == 2:
        return 2, step - 2 * points_in(part)
    return 1, -step - 2 * points_in(part) - 3 * (suit == TRUMPS)


def follow(view: View) -> Cards:
    """Feeds points to a partner who is winning, wins the trick if that pays, or plays low."""
    trick = view.trick
    assert trick is not None
    order, last = view.order, len(trick.plays) == len(view.hand_sizes) - 1
    ours = trick.winner in partners(view)
    if ours and (last or _looks_safe(order, view.lead, winning_play(trick))):
        return feed(view)
    wins = winners(view)
    if not wins:
        return duck(view)
    cheapest = max(wins, key=points_in)
    if order.suit[wins[0][0]] != TRUMPS:
        return cheapest if last else wins[-1]
    if order.suit[view.lead[0]] != TRUMPS:
        return cheapest if trick.points or points_in(cheapest) else duck(view)
    if last:
        return cheapest if trick.points or points_in(cheapest) else duck(view)
    return wins[-1] if trick.points else duck(view)


def _looks_safe(order: Order, lead: Cards, best: Cards) -> bool:
    """Whether the winning play should hold: a ruff, several cards, an ace or a joker."""
    suit = order.suit[best[0]]
    if suit != order.suit[lead[0]] or len(best) > 1:
        return True
    return best[0] in JOKERS or best[0] == order.faces[suit][0]
