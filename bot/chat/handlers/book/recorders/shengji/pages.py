"""The buttons of a real Shengji table."""

from collections.abc import Sequence

from bot.chat.handlers.book.recorders.protocol import PAGE, Choice, Form, TableView, numbers
from bot.chat.messages.content import rows
from bot.core.scorebook.counting.protocol import DEALER, HandInput
from bot.core.scorebook.counting.shengji import (
    ALONE,
    AS_IF,
    FRIENDS,
    LAST_JACK,
    LEVELS,
    POINTS,
    dealer_of,
    friends_of,
    jack_matters,
    levels_in_use,
    likely_dealers,
    standing_at,
    usual_points,
)
from bot.wording.book.hands.shengji import side
from bot.wording.shengji.words import level_name
from games.protocol import Seat

_ROW = 7
_MOST_POINTS_SHOWN = 7 * _ROW

_WHO_DEALT, _WHO_JOINED = 1, 2
PAGES = range(_WHO_JOINED + 1)
"""Page 0 has the points."""


def first_step(table: TableView, _: HandInput) -> Form:
    seats = likely_dealers(table.setup)
    prompt = table.say("book-shengji-who-dealt", count=len(seats))
    return Form(prompt, rows(_dealers(table, sorted(seats), None), 2))


def form(table: TableView, entered: HandInput) -> Form:
    say, dealer = table.say, dealer_of(table.setup, entered)
    if entered.get(PAGE) == _WHO_DEALT:
        everyone = _dealers(table, table.seats, dealer)
        return Form(say("book-shengji-who-dealt", count=len(table.seats)), rows(everyone, 2))
    friends = friends_of(table.setup, entered)
    if friends is None or entered.get(PAGE) == _WHO_JOINED:
        return _friends_page(table, entered)
    now, here = standing_at(table.setup), {DEALER: dealer}
    above = [Choice(say("book-shengji-dealer-row", name=table.names[dealer]), {PAGE: _WHO_DEALT})]
    if now.personal:
        above.append(Choice(say("book-shengji-friends-row"), {PAGE: _WHO_JOINED}))
    shown = usual_points(table.setup)[:_MOST_POINTS_SHOWN]
    choices = [
        above,
        *rows(numbers(POINTS, shown, entered, here), _ROW),
        [Choice(say("book-type-number"), here, asks=POINTS)],
    ]
    if jack_matters(table.setup, entered):
        chosen = bool(entered.get(LAST_JACK))
        choices.append(
            [Choice(say("book-shengji-last-jack"), {LAST_JACK: int(not chosen)}, chosen)]
        )
    if POINTS in entered or AS_IF in entered:
        return Form(say("book-check"), choices)
    attackers = [s for s in table.seats if s not in (*now.group_of(dealer), *friends)]
    return Form(say("book-shengji-pick", attackers=side(table.names, attackers, say)), choices)


def adjustments(table: TableView) -> Form:
    say, now, in_use = table.say, standing_at(table.setup), levels_in_use(table.setup)
    choices: list[Sequence[Choice]] = [*rows(_dealers(table, table.seats, now.in_rotation), 2)]
    for group, level, field in zip(now.level_groups, now.levels, LEVELS, strict=False):
        who = side(table.names, group, say)
        every = [Choice(level_name(r, say), {field: i}, r == level) for i, r in enumerate(in_use)]
        if not now.personal:
            choices += [[Choice(say("book-shengji-level-row", side=who), {})], *rows(every, _ROW)]
            continue
        # A full row of levels for each of eight players is more than Telegram takes.
        at = in_use.index(level) if level in in_use else len(in_use) - 1
        lower, higher = every[max(at - 1, 0)], every[min(at + 1, len(every) - 1)]
        title = Choice(f"{level_name(level, say)} · {who}", {})
        choices.append([Choice("−", lower.sets), title, Choice("+", higher.sets)])
    return Form(say("book-shengji-set"), choices)


def _dealers(table: TableView, seats: Sequence[Seat], chosen: Seat | None) -> list[Choice]:
    say, names = table.say, table.names
    return [
        Choice(say("book-dealer-is", name=names[seat]), {DEALER: seat, PAGE: 0}, seat == chosen)
        for seat in seats
    ]


def _friends_page(table: TableView, entered: HandInput) -> Form:
    """Asks who joined the dealer. Where only one friend is called, one tap answers it."""
    say, dealer = table.say, dealer_of(table.setup, entered)
    most = standing_at(table.setup).size.friends
    # A typed line may have left the points here without a draft.
    here = {DEALER: dealer} | {f: entered[f] for f in (POINTS, AS_IF) if f in entered}
    nobody = {**here, **dict.fromkeys(FRIENDS[: table.setup.seats], 0), PAGE: 0}
    friends = []
    for seat, field in zip(table.seats, FRIENDS, strict=False):
        chosen = bool(entered.get(field))
        toggled = {**here, field: int(not chosen), ALONE: 0, PAGE: _WHO_JOINED}
        if seat != dealer:
            sets = {**nobody, field: 1} if most == 1 else toggled
            friends.append(Choice(table.names[seat], sets, chosen))
    last = [Choice(say("book-shengji-alone"), {**nobody, ALONE: 1})]
    if most > 1 and friends_of(table.setup, entered):
        last.append(Choice(say("book-done"), {PAGE: 0}))
    prompt = say("book-shengji-who-joined", dealer=table.names[dealer], most=most)
    return Form(prompt, [*rows(friends, 2), last])
