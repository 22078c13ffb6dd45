"""Words a real Shengji table and its deals."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from markupsafe import Markup

from bot.chat.handlers.book.recorders.protocol import TableView
from bot.chat.messages.content import lines
from bot.chat.screens.lookup import screen_of
from bot.chat.screens.protocol import RenderContext
from bot.core.scorebook.counting.protocol import DEALER, HandInput, decode
from bot.core.scorebook.counting.shengji import (
    ALONE,
    FRIENDS,
    POINTS,
    dealer_of,
    outcome_of,
    standing_at,
)
from bot.wording.shengji.words import level_name
from games.protocol import Seat, Setup
from games.seats import seat_after
from games.shengji.standing import standing_of
from locales import Say
from storage.book.entry import Hand


def side(names: Sequence[str], seats: Iterable[Seat], say: Say) -> str:
    """Lists these players, as in "Ann, Cy & Ed"."""
    listed = [names[seat] for seat in seats]
    return say("book-and").join(filter(None, [say("book-comma").join(listed[:-1]), *listed[-1:]]))


def lineup(table: TableView, _: Sequence[int]) -> Markup:
    context = RenderContext(table.say, table.names)
    return screen_of("shengji").standing(standing_at(table.setup).values(), context)


def example(table: TableView) -> str:
    dealer = dealer_of(table.setup, {})
    if not standing_at(table.setup).personal:
        return table.say("book-shengji-example", dealer=table.names[dealer])
    friend = table.names[seat_after(dealer, table.setup.seats, steps=2)]
    return table.say("book-shengji-example-friend", dealer=table.names[dealer], friend=friend)


def echo(table: TableView, entered: HandInput) -> str:
    entered = {**entered, DEALER: dealer_of(table.setup, entered)}
    if POINTS in entered:
        return _deal(entered, table.names, table.say)
    outcome = outcome_of(table.setup, entered)
    if outcome is None:
        return ""
    winners, dealer = side(table.names, outcome.winners, table.say), table.names[outcome.dealer]
    return table.say("book-shengji-gain", dealer=dealer, side=winners, gain=outcome.gain)


def describe(hand: Hand, names: Sequence[str], _: Sequence[str], say: Say) -> Markup:
    entered = decode(hand.transition.entered)
    winners = [seat for seat, share in enumerate(hand.shares) if share.won]
    losers = [seat for seat in range(len(names)) if seat not in winners]
    if hand.transition.after.over:
        champions = _champions(hand, entered) or winners
        won = say.html("book-shengji-match", side=side(names, champions, say), count=len(champions))
        return lines(won, _deal(entered, names, say))
    return lines(
        *_moves(hand, winners, "book-shengji-won", names, say),
        _deal(entered, names, say),
        *_moves(hand, losers, "book-shengji-lost", names, say),
    )


def _deal(entered: HandInput, names: Sequence[str], say: Say) -> str:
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
