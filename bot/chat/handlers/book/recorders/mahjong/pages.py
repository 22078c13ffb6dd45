"""The buttons and words of a real mahjong table. One keyboard takes a whole hand."""

from collections.abc import Sequence
from itertools import cycle, islice

from markupsafe import Markup

from bot.chat.handlers.book.recorders.protocol import PAGE, Choice, Form, TableView, numbers
from bot.chat.messages.content import rows
from bot.core.scorebook.counting.mahjong import BASES, DRAWN, TAI, WINNER, dealer_of
from bot.core.scorebook.counting.protocol import DEALER, HandInput
from bot.wording.text import gain, lines
from games.mahjong.tiles import WINDS, wind_of
from games.protocol import Seat

_ROW = 8
_TAI_SHOWN = 3 * _ROW - 1
_BASES_SHOWN = _ROW - 1
_ALL_SHOWN = 8 * _ROW

_WHO_WON = len(BASES) + 1
PAGES = range(_WHO_WON + 1)
"""Page 0 has the common numbers, then each seat has a page of more, and the last asks who won."""


def lineup(table: TableView, totals: Sequence[int]) -> Markup:
    dealer = dealer_of(table.setup, {})
    return lines(
        *(
            table.say.html(
                "book-mahjong-seat",
                wind=WINDS.index(wind_of(seat, dealer, table.setup.seats)),
                name=table.names[seat],
                total=gain(totals[seat]),
            )
            for seat in table.seats
        )
    )


def first_step(table: TableView, entered: HandInput) -> Form:
    say = table.say
    winners = [
        Choice(f"🏆 {name}", {**entered, WINNER: seat}) for seat, name in enumerate(table.names)
    ]
    if TAI in entered:
        return Form(say("book-mahjong-who-won-tai", tai=entered[TAI]), rows(winners, 2))
    drawn = Choice(say("book-mahjong-drawn"), {**entered, WINNER: DRAWN})
    return Form(say("book-mahjong-who-won"), [*rows(winners, 2), [drawn]])


def form(table: TableView, entered: HandInput) -> Form:
    say, names = table.say, table.names
    winner, page = entered.get(WINNER), entered.get(PAGE, 0)
    if winner is None or page == _WHO_WON:
        return _winner_and_dealer(table, entered)
    who = Choice(say("book-mahjong-change"), {PAGE: _WHO_WON})
    if winner == DRAWN:
        return Form(say("book-check"), [], who)
    here = {WINNER: winner, PAGE: 0}
    entered = {**dict.fromkeys(BASES, 0), **entered}
    if page:
        field = TAI if page - 1 == winner else BASES[page - 1]
        key = "book-mahjong-pick-tai" if field == TAI else "book-mahjong-pick-base"
        last = [Choice(say("book-back"), here), Choice(say("book-type-number"), here, asks=field)]
        grid = rows(numbers(field, range(_ALL_SHOWN), entered, here), _ROW)
        return Form(say(key, name=names[page - 1]), [*grid, last])
    choices: list[Sequence[Choice]] = [
        [Choice(say("book-mahjong-winner-row", name=names[winner]), here | {PAGE: winner + 1})],
        *rows(_common_values(TAI, _TAI_SHOWN, winner, entered, here), _ROW),
    ]
    for seat in table.seats:
        # The bases only settle the losers among themselves, and two players have one loser.
        if seat != winner and len(table.seats) > 2:
            title = Choice(say("book-mahjong-base-row", name=names[seat]), here | {PAGE: seat + 1})
            choices += [[title], _common_values(BASES[seat], _BASES_SHOWN, seat, entered, here)]
    if TAI in entered:
        return Form(say("book-check"), choices, who)
    key = "book-mahjong-pick-all" if len(table.seats) > 2 else "book-mahjong-pick-tai"
    return Form(say(key, name=names[winner]), choices, who)


def echo(table: TableView, entered: HandInput) -> str:
    winner, names = entered.get(WINNER, DRAWN), table.names
    dealer = [table.say("book-dealer-is", name=names[entered[DEALER]])] if DEALER in entered else []
    if entered.get(WINNER) == DRAWN:
        return " · ".join([table.say("book-mahjong-drawn"), *dealer])
    if winner == DRAWN or TAI not in entered:
        return ""
    bases = [
        f"{names[seat]} {entered.get(BASES[seat], 0)}" for seat in table.seats if seat != winner
    ]
    bases = bases if any(field in entered for field in BASES) else []
    return " · ".join([f"🏆 {names[winner]} {entered[TAI]}", *bases, *dealer])


def _common_values(
    field: str, count: int, seat: Seat, entered: HandInput, here: HandInput
) -> list[Choice]:
    """The common values, and a button to the others, which shows one that was chosen there."""
    beyond = entered.get(field, 0) >= count
    more = Choice(str(entered[field]) if beyond else "…", {**here, PAGE: seat + 1}, beyond)
    return [*numbers(field, range(count), entered, here), more]


def _winner_and_dealer(table: TableView, entered: HandInput) -> Form:
    say = table.say
    labels = {seat: f"🏆 {name}" for seat, name in enumerate(table.names)}
    labels[DRAWN] = say("book-mahjong-drawn")
    winners = [
        Choice(label, {WINNER: seat, PAGE: 0}, entered.get(WINNER) == seat)
        for seat, label in labels.items()
    ]
    dealers = _dealers(table, dealer_of(table.setup, entered), {PAGE: 0})
    return Form(say("book-mahjong-who-and-dealer"), [*rows(winners, 2), *rows(dealers, 2)])


def _dealers(table: TableView, dealer: Seat, also: HandInput) -> list[Choice]:
    return [
        Choice(table.say("book-dealer-is", name=name), {**also, DEALER: seat}, seat == dealer)
        for seat, name in enumerate(table.names)
    ]


def adjustments(table: TableView) -> Form:
    dealers = _dealers(table, dealer_of(table.setup, {}), {})
    return Form(table.say("book-mahjong-set-dealer"), rows(dealers, 2))


def example(table: TableView) -> str:
    first, second, third = (table.names[seat] for seat in islice(cycle(table.seats), 3))
    if len(table.seats) == 2:
        return f"{second} 14"
    return table.say("book-mahjong-example", winner=second, first=first, second=third)
