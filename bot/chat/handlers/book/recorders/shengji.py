"""The buttons, words and typed lines of a real Shengji table: who dealt, and the points."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.chat.handlers.book.recorders.protocol import (
    PAGE,
    Choice,
    Form,
    Recorder,
    TableView,
    numbers,
)
from bot.chat.handlers.book.typed.numbers import whole
from bot.chat.handlers.book.typed.tokens import Names, Number, Who, Word, meanings, scan
from bot.chat.messages.content import lines, rows
from bot.chat.screens.lookup import screen_of
from bot.chat.screens.protocol import RenderContext
from bot.chat.typed.numbers import COUNTS
from bot.core.errors import Refusal
from bot.core.scorebook.counting.protocol import DEALER, HandInput, decode
from bot.core.scorebook.counting.shengji import LEVELS, POINTS, POINTS_RANGE, dealer_of
from games.protocol import Seat
from games.shengji.cards import RANKS
from games.shengji.scoring import next_dealers
from games.shengji.standing import SIDES, side_of, standing_of
from locales import Say
from storage.book.entry import Hand

_SHOWN = range(0, 175, 5)
_ROW = 7
_WHO_DEALT = 1

_WORDS = meanings(
    dealt="dealt,deals,dealer,庄,庄家,坐庄,做庄",
    filler="points,point,pts,attackers,attacker,took,got,and,the,分,闲家,抓分,得分,得,抓,捡,了",
)


def _lineup(table: TableView, totals: Sequence[int]) -> Markup:
    context = RenderContext(table.say, table.names)
    return screen_of("shengji").standing(table.setup.standing, context)


def _dealers(table: TableView, seats: Sequence[Seat], chosen: Seat | None) -> list[Choice]:
    say, names = table.say, table.names
    return [
        Choice(say("book-dealer-is", name=names[seat]), {DEALER: seat, PAGE: 0}, seat == chosen)
        for seat in seats
    ]


def _first_step(table: TableView, _: HandInput) -> Form:
    seats = next_dealers(table.setup.rules, table.setup.standing)
    prompt = table.say("book-shengji-who-dealt", count=len(seats))
    return Form(prompt, rows(_dealers(table, sorted(seats), None), 2))


def _form(table: TableView, entered: HandInput) -> Form:
    say, dealer = table.say, dealer_of(table.setup, entered)
    if entered.get(PAGE) == _WHO_DEALT:
        everyone = _dealers(table, table.seats, dealer)
        return Form(say("book-shengji-who-dealt", count=len(table.seats)), rows(everyone, 2))
    here = {DEALER: dealer}
    attackers = _side(table.names, 1 - side_of(dealer), say)
    choices = [
        [Choice(say("book-shengji-dealer-row", name=table.names[dealer]), {PAGE: _WHO_DEALT})],
        *rows(numbers(POINTS, _SHOWN, entered, here), _ROW),
        [Choice(say("book-type-number"), here, asks=POINTS)],
    ]
    if POINTS in entered:
        return Form(say("book-check"), choices)
    return Form(say("book-shengji-pick", attackers=attackers), choices)


def _echo(table: TableView, entered: HandInput) -> str:
    if POINTS not in entered:
        return ""
    dealer = table.names[dealer_of(table.setup, entered)]
    return table.say("book-shengji-deal", dealer=dealer, points=entered[POINTS])


def _read(table: TableView, text: str, names: Names, players: Sequence[int]) -> HandInput:
    """Reads `65` or `Bo dealt 65`. Before the first deal anyone may deal, so a name is needed."""
    tokens = scan(text, names, _WORDS, COUNTS)
    found = [token.text for token in tokens if isinstance(token, Number)]
    seats = [players.index(token.person) for token in tokens if isinstance(token, Who)]
    if len(found) != 1:
        raise Refusal("book-typed-one-number")
    points = whole(found[0], POINTS_RANGE)
    likely = next_dealers(table.setup.rules, table.setup.standing)
    if not seats and len(likely) < len(table.seats):
        return {DEALER: likely[0], POINTS: points}
    if len(seats) != 1:
        raise Refusal("book-shengji-name-dealer")
    # "Bo 65" may as well mean that Bo's side took them, if Bo was not due to deal.
    if seats[0] not in likely and not any(isinstance(token, Word) for token in tokens):
        raise Refusal("book-shengji-name-dealer")
    return {DEALER: seats[0], POINTS: points}


def _example(table: TableView) -> str:
    return table.say("book-shengji-example", dealer=table.names[dealer_of(table.setup, {})])


def _side(names: Sequence[str], side: int, say: Say) -> str:
    return say("book-and").join(names[seat] for seat in SIDES[side])


def _describe(hand: Hand, names: Sequence[str], _: Sequence[str], say: Say) -> Markup:
    entered = decode(hand.transition.entered)
    before, after = hand.transition.before, hand.transition.after
    side = side_of(next(seat for seat, share in enumerate(hand.shares) if share.won))
    old, new = (standing_of(state.standing).levels[side] for state in (before, after))
    how = "match" if after.over else "stay" if old == new else "up"
    return lines(
        say.html("book-shengji-won", side=_side(names, side, say), how=how, old=old, new=new),
        say("book-shengji-deal", dealer=names[entered[DEALER]], points=entered[POINTS]),
    )


def _adjustments(table: TableView) -> Form:
    say, now = table.say, standing_of(table.setup.standing)
    choices: list[Sequence[Choice]] = [*rows(_dealers(table, table.seats, now.in_rotation), 2)]
    for side, field in enumerate(LEVELS):
        title = say("book-shengji-level-row", side=_side(table.names, side, say))
        levels = [Choice(r, {field: i}, r == now.levels[side]) for i, r in enumerate(RANKS)]
        choices += [[Choice(title, {})], *rows(levels, _ROW)]
    return Form(say("book-shengji-set"), choices)


RECORDER = Recorder(
    words=("shengji", "tractor", "升级", "拖拉机", "八十分"),
    pages=range(_WHO_DEALT + 1),
    lineup=_lineup,
    first_step=_first_step,
    form=_form,
    echo=_echo,
    read=_read,
    example=_example,
    describe=_describe,
    adjustments=_adjustments,
)
