"""Shengji's form: who dealt, who joined them, and the attackers' points."""

from bot.core.scorebook.counting.protocol import DEALER, HandInput
from bot.core.scorebook.counting.shengji import (
    LAST_JACK,
    POINTS,
    friends_of,
    likely_dealers,
    standing_at,
    usual_points,
    with_friends,
)
from bot.core.scorebook.recording import HandSlot
from bot.web.book.requests import ShengjiInput
from bot.web.book.responses import ShengjiForm
from bot.wording.shengji.words import level_name
from locales import Say


def form(slot: HandSlot, say: Say) -> ShengjiForm:
    setup, old = slot.setup, slot.old_input
    now, friends = standing_at(setup), friends_of(setup, old)
    due, *others = likely_dealers(setup)
    return ShengjiForm(
        hand=ShengjiInput(
            dealer=old.get(DEALER, None if others else due),
            friends=None if friends is None else list(friends),
            points=old.get(POINTS),
            last_jack=bool(old.get(LAST_JACK)),
        ),
        levels=[level_name(now.level_of(seat), say) for seat in range(setup.seats)],
        most_friends=now.size.friends if now.personal else 0,
        points=list(usual_points(setup)),
        target=now.size.target,
    )


def entered(hand: ShengjiInput) -> HandInput:
    if hand.dealer is None:
        return {}
    return {
        DEALER: hand.dealer,
        LAST_JACK: int(hand.last_jack),
        **({} if hand.points is None else {POINTS: hand.points}),
        **({} if hand.friends is None else with_friends(hand.friends)),
    }
