"""Shengji at a real table: who dealt, and the attackers' points."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.chat.handlers.book.real.recorder import (
    DEALER,
    PAGE,
    Choice,
    Filled,
    Form,
    Recorder,
    Sheet,
    Sitting,
    decode,
    numbers,
)
from bot.chat.handlers.book.typed.numbers import whole
from bot.chat.handlers.book.typed.tokens import Names, Number, Who, Word, meanings, scan
from bot.chat.messages.content import lines, rows
from bot.chat.screens.lookup import screen_of
from bot.chat.screens.protocol import RenderContext
from bot.chat.typed.numbers import COUNTS
from bot.core.errors import Refusal
from games.protocol import Seat, Values
from games.shengji.cards import RANKS
from games.shengji.scoring import next_dealers, score_deal
from games.shengji.standing import SEATS, SIDES, side_of, standing_of
from locales import Say
from storage.book.entry import Hand

POINTS = "s"
LEVELS = "xy"
"""By side, as an index into the ranks. Only for setting them by hand."""

POINTS_RANGE = range(-200, 1005, 5)
"""Penalties can take them below 0, and a multiplied kitty far above 200."""

_SHOWN = range(0, 175, 5)
_ROW = 7
_WHO_DEALT = 1

_WORDS = meanings(
    dealt="dealt,deals,dealer,庄,庄家,坐庄,做庄",
    filler="points,point,pts,attackers,attacker,took,got,and,the,分,闲家,抓分,得分,得,抓,捡,了",
)


def _lineup(sitting: Sitting, totals: Sequence[int]) -> Markup:
    look = RenderContext(sitting.say, sitting.names)
    return screen_of("shengji").standing(sitting.standing, look)


def _dealers(sitting: Sitting, seats: Sequence[Seat], chosen: Seat | None) -> list[Choice]:
    say, names = sitting.say, sitting.names
    return [
        Choice(say("book-dealer-is", name=names[seat]), {DEALER: seat, PAGE: 0}, seat == chosen)
        for seat in seats
    ]


def _first_step(sitting: Sitting, _: Sheet) -> Form:
    seats = next_dealers(sitting.rules, sitting.standing)
    prompt = sitting.say("book-shengji-who-dealt", count=len(seats))
    return Form(prompt, rows(_dealers(sitting, sorted(seats), None), 2))


def _dealer(sitting: Sitting, sheet: Sheet) -> Seat:
    return sheet.get(DEALER, next_dealers(sitting.rules, sitting.standing)[0])


def _form(sitting: Sitting, sheet: Sheet) -> Form:
    say, dealer = sitting.say, _dealer(sitting, sheet)
    if sheet.get(PAGE) == _WHO_DEALT:
        everyone = _dealers(sitting, SEATS, dealer)
        return Form(say("book-shengji-who-dealt", count=len(SEATS)), rows(everyone, 2))
    here = {DEALER: dealer}
    attackers = _side(sitting.names, 1 - side_of(dealer), say)
    choices = [
        [Choice(say("book-shengji-dealer-row", name=sitting.names[dealer]), {PAGE: _WHO_DEALT})],
        *rows(numbers(POINTS, _SHOWN, sheet, here), _ROW),
        [Choice(say("book-type-number"), here, asks=POINTS)],
    ]
    if POINTS in sheet:
        return Form(say("book-check"), choices)
    return Form(say("book-shengji-pick", attackers=attackers), choices)


def _echo(sitting: Sitting, sheet: Sheet) -> str:
    if POINTS not in sheet:
        return ""
    dealer = sitting.names[_dealer(sitting, sheet)]
    return sitting.say("book-shengji-deal", dealer=dealer, points=sheet[POINTS])


def _fill(sitting: Sitting, sheet: Sheet) -> Filled | None:
    if POINTS not in sheet:
        return None
    dealer, points = _dealer(sitting, sheet), sheet[POINTS]
    outcome = score_deal(sitting.rules, sitting.standing, dealer, points)
    return Filled({DEALER: dealer, POINTS: points}, outcome.result())


def _read(sitting: Sitting, text: str, names: Names, players: Sequence[int]) -> Sheet:
    """`65`, or `Bo dealt 65`. Before the first deal nobody is in line, so the name is needed."""
    tokens = scan(text, names, _WORDS, COUNTS)
    found = [token.text for token in tokens if isinstance(token, Number)]
    seats = [players.index(token.person) for token in tokens if isinstance(token, Who)]
    if len(found) != 1:
        raise Refusal("book-typed-one-number")
    points = whole(found[0], POINTS_RANGE)
    likely = next_dealers(sitting.rules, sitting.standing)
    if not seats and len(likely) < len(SEATS):
        return {DEALER: likely[0], POINTS: points}
    if len(seats) != 1:
        raise Refusal("book-shengji-name-dealer")
    # "Bo 65" may as well mean that Bo's side took them, if Bo was not due to deal.
    if seats[0] not in likely and not any(isinstance(token, Word) for token in tokens):
        raise Refusal("book-shengji-name-dealer")
    return {DEALER: seats[0], POINTS: points}


def _example(sitting: Sitting) -> str:
    return sitting.say("book-shengji-example", dealer=sitting.names[_dealer(sitting, {})])


def _side(names: Sequence[str], side: int, say: Say) -> str:
    return say("book-and").join(names[seat] for seat in SIDES[side])


def _describe(hand: Hand, names: Sequence[str], _: Sequence[str], say: Say) -> Markup:
    sheet, course = decode(hand.course.sheet), hand.course
    side = side_of(next(seat for seat in SEATS if hand.shares[seat].won))
    old, new = (standing_of(stage.standing).levels[side] for stage in (course.before, course.after))
    how = "match" if course.after.over else "stay" if old == new else "up"
    return lines(
        say.html("book-shengji-won", side=_side(names, side, say), how=how, old=old, new=new),
        say("book-shengji-deal", dealer=names[sheet[DEALER]], points=sheet[POINTS]),
    )


def _adjustments(sitting: Sitting) -> Form:
    say, now = sitting.say, standing_of(sitting.standing)
    choices: list[Sequence[Choice]] = [*rows(_dealers(sitting, SEATS, now.in_rotation), 2)]
    for side, field in enumerate(LEVELS):
        title = say("book-shengji-level-row", side=_side(sitting.names, side, say))
        levels = [Choice(r, {field: i}, r == now.levels[side]) for i, r in enumerate(RANKS)]
        choices += [[Choice(title, {})], *rows(levels, _ROW)]
    return Form(say("book-shengji-set"), choices)


def _adjust(standing: Values, sheet: Sheet) -> Values:
    """A match whose levels or dealer were set is under way: no declaration picks its dealers."""
    now = standing_of(standing)
    dealer = sheet.get(DEALER, now.in_rotation)
    first, second = (
        RANKS[sheet[field]] if field in sheet else level
        for field, level in zip(LEVELS, now.levels, strict=True)
    )
    now = now._replace(levels=(first, second), first_deal=False)
    trials = (now._replace(last_dealer=seat) for seat in SEATS)
    return next(trial for trial in trials if trial.in_rotation == dealer).values()


RECORDER = Recorder(
    words=("shengji", "tractor", "升级", "拖拉机", "八十分"),
    limits={
        DEALER: range(len(SEATS)),
        POINTS: POINTS_RANGE,
        PAGE: range(_WHO_DEALT + 1),
        **dict.fromkeys(LEVELS, range(len(RANKS))),
    },
    lineup=_lineup,
    first_step=_first_step,
    form=_form,
    echo=_echo,
    fill=_fill,
    read=_read,
    example=_example,
    describe=_describe,
    adjustments=_adjustments,
    adjust=_adjust,
)
