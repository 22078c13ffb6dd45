"""Sums up what has happened in a deal, for both the pictures and the text."""

from bot.chat.messages.content import signed
from games.shengji.cards import RANKS
from games.shengji.rules import Rules
from games.shengji.scoring import TARGET, Outcome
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


def levels_gained(outcome: Outcome) -> int:
    """How many levels the winners rose. A level that cannot be skipped may cut the gain short."""
    old, new = outcome.old_levels[outcome.winners], outcome.new_levels[outcome.winners]
    return RANKS.index(new) - RANKS.index(old)


def verdict(outcome: Outcome, say: Say) -> tuple[str, str]:
    """A title that says who won, and a line that says what they gain."""
    side = "dealers" if outcome.dealers_won else "attackers"
    title = say("shengji-result-title", side=side)
    if outcome.match_over:
        return title, say("shengji-result-past-ace")
    gain = say("shengji-result-gain", side=side, count=levels_gained(outcome))
    if levels_gained(outcome) < outcome.gain:
        gain = say("shengji-result-stopped", gain=gain, level=outcome.new_levels[outcome.winners])
    return title, gain


def reason(rules: Rules, outcome: Outcome, say: Say) -> str:
    """Says what the target was, and which row of the table of results gave the levels."""
    points = outcome.points
    if outcome.dealers_won:
        row = "nothing" if points <= 0 else "under"
        limit = TARGET // 2 if points < TARGET // 2 else TARGET
        return say("shengji-reason-held", target=TARGET, row=row, limit=limit, count=outcome.gain)
    return say(
        "shengji-reason-reached",
        target=TARGET,
        over=points - TARGET,
        step=rules.attacker_step,
        count=outcome.gain,
    )


def count_lines(view: View, say: Say) -> list[tuple[str, str]]:
    """Where the attackers' points came from, each with its figure, and last their total."""
    tally = view.tally
    assert tally is not None
    kitty = say("shengji-count-kitty", points=tally.kitty, multiplier=tally.multiplier)
    count = [
        (say("shengji-count-tricks"), str(tally.tricks)),
        (kitty, signed(tally.kitty * tally.multiplier)),
    ]
    if tally.penalties.dealers:
        count.append((say("shengji-count-dealers-fined"), signed(tally.penalties.dealers)))
    if tally.penalties.attackers:
        count.append((say("shengji-count-attackers-fined"), signed(-tally.penalties.attackers)))
    return [*count, (say("shengji-count-total"), str(tally.total).replace("-", "−"))]
