"""Words a deal of a real Shengji table."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from markupsafe import Markup

from bot.core.scorebook.counting.protocol import DEALER, HandInput, decode
from bot.core.scorebook.counting.shengji import (
    ALONE,
    FRIENDS,
    POINTS,
    outcome_of,
)
from bot.wording.shengji.words import level_name
from bot.wording.text import lines
from games.protocol import Seat, Setup
from games.shengji.standing import standing_of
from locales import Say
from storage.book.entry import Hand


def describe(hand: Hand, names: Sequence[str], _: Sequence[str], say: Say) -> Markup:
    entered = decode(hand.transition.entered)
    winners = [seat for seat, share in enumerate(hand.shares) if share.won]
    losers = [seat for seat in range(len(names)) if seat not in winners]
    if hand.transition.after.over:
        champions = _champions(hand, entered) or winners
        won = say.html("book-shengji-match", side=side(names, champions, say), count=len(champions))
        return lines(won, deal_line(entered, names, say))
    return lines(
        *_moves(hand, winners, "book-shengji-won", names, say),
        deal_line(entered, names, say),
        *_moves(hand, losers, "book-shengji-lost", names, say),
    )


def side(names: Sequence[str], seats: Iterable[Seat], say: Say) -> str:
    """Lists these players, as in "Ann, Cy & Ed"."""
    listed = [names[seat] for seat in seats]
    return say("book-and").join(filter(None, [say("book-comma").join(listed[:-1]), *listed[-1:]]))


def deal_line(entered: HandInput, names: Sequence[str], say: Say) -> str:
    """Says who dealt, with whom, and what the attackers took."""
    friends = [seat for seat in range(len(names)) if entered.get(FRIENDS[seat])]
    friends = [seat for seat in friends if seat != entered[DEALER]]
    dealt = say(
        "book-shengji-dealt",
        dealer=names[entered[DEALER]],
        friends=side(names, friends, say),
        how="friends" if friends else "alone" if entered.get(ALONE) else "plain",
    )
    if POINTS not in entered:
        return say("book-shengji-no-points", dealt=dealt)
    return say("book-shengji-deal", dealt=dealt, points=entered[POINTS])


def _moves(
    hand: Hand, seats: Sequence[Seat], key: str, names: Sequence[str], say: Say
) -> Iterator[Markup]:
    """A line for those of these seats whose level went the same way."""
    before, after = (
        standing_of(state.standing) for state in (hand.transition.before, hand.transition.after)
    )
    alike: dict[tuple[str, str], list[Seat]] = defaultdict(list)
    for seat in seats:
        alike[before.level_of(seat), after.level_of(seat)].append(seat)
    for (old, new), group in alike.items():
        yield say.html(
            key,
            side=side(names, group, say),
            count=len(group),
            how="stay" if old == new else "move",
            old=level_name(old, say),
            new=level_name(new, say),
        )


def _champions(hand: Hand, entered: HandInput) -> Sequence[Seat]:
    """Who went past the last level. Empty for a hand whose rules were not stored."""
    if hand.rules is None:
        return ()
    setup = Setup(hand.rules, hand.transition.before.standing, len(hand.shares))
    outcome = outcome_of(setup, entered)
    return outcome.champions if outcome else ()
