"""Shengji's form: who dealt, who joined them, and the attackers' points."""

from bot.core.scorebook.counting.protocol import DEALER, HandInput
from bot.core.scorebook.counting.shengji import (
    LAST_JACK,
    POINTS,
    friends_of,
    levels_in_use,
    likely_dealers,
    standing_at,
    usual_points,
    with_friends,
)
from bot.core.scorebook.recording import HandSlot
from bot.web.book.requests import ShengjiInput
from bot.web.book.responses import LevelGroup, ShengjiForm
from bot.wording.shengji.words import level_name
from locales import Say


def form(slot: HandSlot, say: Say) -> ShengjiForm:
    setup, old = slot.setup, slot.old_input
    now, friends = standing_at(setup), friends_of(setup, old)
    in_use = levels_in_use(setup)
    due, *others = likely_dealers(setup)
    return ShengjiForm(
        hand=ShengjiInput(
            dealer=old.get(DEALER, None if others else due),
            friends=None if friends is None else list(friends),
            points=old.get(POINTS),
            last_jack=bool(old.get(LAST_JACK)),
        ),
        levels=[level_name(level, say) for level in in_use],
        groups=[
            LevelGroup(list(seats), in_use.index(level) if level in in_use else len(in_use) - 1)
            for seats, level in zip(now.level_groups, now.levels, strict=True)
        ],
        most_friends=now.size.friends if now.personal else 0,
        points=list(usual_points(setup))[:-1],  # The last key asks for any other number.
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
