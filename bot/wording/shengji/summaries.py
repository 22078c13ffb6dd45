"""Sums up what has happened in a deal, for every way of showing it."""

from collections.abc import Iterator

from bot.wording.shengji.words import level_name
from games.shengji.cards import LEVELS
from games.shengji.scoring import attacker_step, last_level
from games.shengji.view import FailedThrow, Revoke, Trick, View
from locales import Say


def recent_faults(view: View) -> tuple[FailedThrow | Revoke, ...]:
    """The faults of this trick and the previous one, so that everyone has time to see them."""
    return tuple(fault for fault in view.faults if fault.trick >= len(view.tricks) - 1)


def shown_trick(view: View) -> Trick | None:
    """The trick that the latest play belongs to."""
    if view.lead:
        return view.trick
    return view.tricks[-1] if view.tricks else None


def verdict(view: View, say: Say) -> tuple[str, str]:
    """A title that says who won a finished deal, and a line that says what they gain."""
    outcome = view.outcome
    assert outcome is not None
    side = "dealers" if outcome.dealers_won else "attackers"
    title = say("shengji-result-title", side=side)
    if outcome.match_over:
        return title, say("shengji-result-past-last", last=level_name(last_level(view.rules), say))
    climbs = [outcome.levels_of(seat) for seat in outcome.winners]
    gains = [(LEVELS.index(new) - LEVELS.index(old), new) for old, new in climbs]
    # Where partners are called, only one of the winners becomes the dealer.
    kind = "dealers" if view.standing.personal else side
    gain = say("shengji-result-gain", side=kind, count=max(gains)[0])
    if stops := sorted({new for levels, new in gains if levels < outcome.gain}, key=LEVELS.index):
        named = say("shengji-comma").join(level_name(level, say) for level in stops)
        gain = say("shengji-result-stopped", gain=gain, level=named)
    return title, gain


def reasons(view: View, say: Say) -> Iterator[str]:
    """Says what the target of a finished deal was, and which rules moved the levels."""
    outcome, target = view.outcome, view.size.target
    assert outcome is not None
    points, gain = outcome.points, outcome.gain - outcome.short_side
    if outcome.dealers_won:
        row = "nothing" if points <= 0 else "under"
        limit = target // 2 if points < target // 2 else target
        yield say("shengji-reason-held", target=target, row=row, limit=limit, count=gain)
    else:
        over, step = points - target, attacker_step(view.rules, view.size.decks)
        yield say("shengji-reason-reached", target=target, over=over, step=step, count=gain)
    if outcome.short_side:
        yield say("shengji-reason-short")
    if outcome.sent_back:
        yield say("shengji-reason-jack")


def count_lines(view: View, say: Say) -> list[tuple[str, int]]:
    """Where the attackers' points came from, each with its figure, and last their total."""
    tally = view.tally
    assert tally is not None
    kitty = say("shengji-count-kitty", points=tally.kitty, multiplier=tally.multiplier)
    count = [
        (say("shengji-count-tricks"), tally.tricks),
        (kitty, tally.kitty * tally.multiplier),
    ]
    if tally.penalties.dealers:
        count.append((say("shengji-count-dealers-fined"), tally.penalties.dealers))
    if tally.penalties.attackers:
        count.append((say("shengji-count-attackers-fined"), -tally.penalties.attackers))
    return [*count, (say("shengji-count-total"), tally.total)]
