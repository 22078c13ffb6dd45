"""Counts a Shengji hand from who dealt, who joined them, and the attackers' points."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from bot.core.scorebook.counting.protocol import DEALER, CountedHand, Counting, HandInput
from games.protocol import Seat, Setup, Values
from games.shengji import cards
from games.shengji.rules import rules_of
from games.shengji.scoring import JACK, Outcome, next_dealers, score_deal
from games.shengji.sizes import SIZES
from games.shengji.standing import Standing, standing_for

POINTS = "s"
AS_IF = "u"
"""In place of `POINTS` where only the result is known: some points that give that result."""
FRIENDS = "hijklmno"
"""The field of each seat that is 1 if it joined the dealer, where friends are called."""
ALONE = "r"
"""1 if no friend joined the dealer."""
LAST_JACK = "q"
"""1 if the attackers took the last trick with a J."""
LEVELS = "xyzabceg"
"""The field of each side's or seat's level, as an index. Only for setting it by hand."""

STEP = 5
"""Points come in steps of this."""


def points_range(seats: int) -> range:
    """Penalties can take the points below 0, and a multiplied kitty far above the cards' own."""
    in_cards = SIZES[seats].points
    return range(-in_cards, 5 * in_cards + STEP, STEP)


def usual_points(setup: Setup) -> range:
    """The points that most deals end with, which are worth a button each."""
    return range(0, 2 * standing_at(setup).size.target + 3 * STEP, STEP)


def standing_at(setup: Setup) -> Standing:
    """The standing from which a table's next deal starts."""
    return standing_for(setup.rules, setup.seats, setup.standing)


def likely_dealers(setup: Setup) -> tuple[Seat, ...]:
    """Who may be due to deal, the one in rotation first."""
    return next_dealers(setup.rules, standing_at(setup).values())


def dealer_of(setup: Setup, entered: HandInput) -> Seat:
    """The dealer that was entered, or else the likeliest."""
    return entered.get(DEALER, likely_dealers(setup)[0])


def friends_of(setup: Setup, entered: HandInput) -> tuple[Seat, ...] | None:
    """The called friends who joined the dealer. None until a possible set of them is entered."""
    now, dealer = standing_at(setup), dealer_of(setup, entered)
    if not now.personal:
        return ()
    friends = tuple(s for s in range(setup.seats) if s != dealer and entered.get(FRIENDS[s]))
    return friends if (friends or entered.get(ALONE)) and len(friends) <= now.size.friends else None


def with_friends(friends: Iterable[Seat]) -> HandInput:
    """The fields that say that just these seats joined the dealer."""
    return {FRIENDS[seat]: 1 for seat in friends} or {ALONE: 1}


def jack_matters(setup: Setup, entered: HandInput) -> bool:
    """Whether a J in the last trick would send the dealer's side back to 2."""
    now = standing_at(setup)
    lost = entered.get(POINTS, entered.get(AS_IF, 0)) >= now.size.target
    at_jack = now.level_of(dealer_of(setup, entered)) == JACK
    return lost and at_jack and rules_of(setup.rules).jack_drop


def outcome_of(setup: Setup, entered: HandInput) -> Outcome | None:
    """What a deal does to the levels, or None while something is missing."""
    points, friends = entered.get(POINTS, entered.get(AS_IF)), friends_of(setup, entered)
    if points is None or friends is None:
        return None
    dealer, jack = dealer_of(setup, entered), bool(entered.get(LAST_JACK))
    return score_deal(setup.rules, standing_at(setup).values(), dealer, points, friends, jack=jack)


def _limits(seats: int) -> Mapping[str, range]:
    return {
        DEALER: range(seats),
        **dict.fromkeys((POINTS, AS_IF), points_range(seats)),
        **dict.fromkeys((*FRIENDS[:seats], ALONE, LAST_JACK), range(2)),
        **dict.fromkeys(LEVELS[:seats], range(len(cards.LEVELS))),
    }


def _count(setup: Setup, entered: HandInput) -> CountedHand | None:
    outcome = outcome_of(setup, entered)
    if outcome is None:
        return None
    kept = {DEALER: outcome.dealer, POINTS if POINTS in entered else AS_IF: outcome.points}
    if standing_at(setup).personal:
        kept |= with_friends(friends_of(setup, entered) or ())
    if outcome.sent_back:
        kept[LAST_JACK] = 1
    result = outcome.result()
    if AS_IF in kept:
        result = replace(result, facts={k: v for k, v in result.facts.items() if k != "points"})
    return CountedHand(kept, result)


def levels_in_use(setup: Setup) -> tuple[str, ...]:
    """The levels of a match under the table's rules, from the lowest."""
    return tuple(cards.LEVELS if rules_of(setup.rules).joker_level else cards.RANKS)


def _adjust(setup: Setup, entered: HandInput) -> Values:
    """Sets the levels or the dealer. The match is then under way: no declaration picks a dealer."""
    now, in_use = standing_at(setup), levels_in_use(setup)
    levels = tuple(
        in_use[min(entered[field], len(in_use) - 1)] if field in entered else level
        for field, level in zip(LEVELS, now.levels, strict=False)
    )
    return now._replace(levels=levels).with_dealer(entered.get(DEALER, now.in_rotation)).values()


COUNTING = Counting(
    limits=_limits,
    count=_count,
    dealers=likely_dealers,
    adjust=_adjust,
)
