"""The buttons and words of a real mahjong table. One keyboard takes a whole hand."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.chat.handlers.book.real.mahjong.sheet import BASES, DRAWN, TAI, WINNER, dealer_of
from bot.chat.handlers.book.real.recorder import (
    DEALER,
    PAGE,
    Choice,
    Form,
    Sheet,
    Sitting,
    decode,
    numbers,
)
from bot.chat.messages.content import lines, rows, signed
from games.mahjong.tiles import SEATS, WINDS, wind_of
from games.protocol import Seat, Values
from locales import Say
from storage.book.entry import Hand

_ROW = 8
_TAI_SHOWN = 3 * _ROW - 1
_BASES_SHOWN = _ROW - 1
_ALL_SHOWN = 8 * _ROW

_WHO_WON = len(SEATS) + 1
"""A page. Page 0 has every number, and the pages between have more for one seat."""


def lineup(sitting: Sitting, totals: Sequence[int]) -> Markup:
    dealer = dealer_of(sitting, {})
    return lines(
        *(
            sitting.say.html(
                "book-mahjong-seat",
                wind=WINDS.index(wind_of(seat, dealer)),
                name=sitting.names[seat],
                total=signed(totals[seat]),
            )
            for seat in SEATS
        )
    )


def first_step(sitting: Sitting, sheet: Sheet) -> Form:
    say = sitting.say
    winners = [
        Choice(f"🏆 {name}", {**sheet, WINNER: seat}) for seat, name in enumerate(sitting.names)
    ]
    if TAI in sheet:
        return Form(say("book-mahjong-who-won-tai", tai=sheet[TAI]), rows(winners, 2))
    drawn = Choice(say("book-mahjong-drawn"), {**sheet, WINNER: DRAWN})
    return Form(say("book-mahjong-who-won"), [*rows(winners, 2), [drawn]])


def form(sitting: Sitting, sheet: Sheet) -> Form:
    say, names = sitting.say, sitting.names
    winner, page = sheet.get(WINNER), sheet.get(PAGE, 0)
    if winner is None or page == _WHO_WON:
        return _who(sitting, sheet)
    who = Choice(say("book-mahjong-change"), {PAGE: _WHO_WON})
    if winner == DRAWN:
        return Form(say("book-check"), [], who)
    here = {WINNER: winner, PAGE: 0}
    sheet = {**dict.fromkeys(BASES, 0), **sheet}
    if page:
        field = TAI if page - 1 == winner else BASES[page - 1]
        key = "book-mahjong-pick-tai" if field == TAI else "book-mahjong-pick-base"
        last = [Choice(say("book-back"), here), Choice(say("book-type-number"), here, asks=field)]
        grid = rows(numbers(field, range(_ALL_SHOWN), sheet, here), _ROW)
        return Form(say(key, name=names[page - 1]), [*grid, last])
    choices: list[Sequence[Choice]] = [
        [Choice(say("book-mahjong-winner-row", name=names[winner]), here | {PAGE: winner + 1})],
        *rows(_some(TAI, _TAI_SHOWN, winner, sheet, here), _ROW),
    ]
    for seat in SEATS:
        if seat != winner:
            title = Choice(say("book-mahjong-base-row", name=names[seat]), here | {PAGE: seat + 1})
            choices += [[title], _some(BASES[seat], _BASES_SHOWN, seat, sheet, here)]
    if TAI in sheet:
        return Form(say("book-check"), choices, who)
    return Form(say("book-mahjong-pick-all", name=names[winner]), choices, who)


def echo(sitting: Sitting, sheet: Sheet) -> str:
    winner, names = sheet.get(WINNER, DRAWN), sitting.names
    if winner == DRAWN or TAI not in sheet:
        return ""
    bases = [f"{names[seat]} {sheet.get(BASES[seat], 0)}" for seat in SEATS if seat != winner]
    return " · ".join([f"🏆 {names[winner]} {sheet[TAI]}", *bases])


def _some(field: str, count: int, seat: Seat, sheet: Sheet, here: Sheet) -> list[Choice]:
    """The common values, and a button to the others, which shows one that was chosen there."""
    beyond = sheet.get(field, 0) >= count
    more = Choice(str(sheet[field]) if beyond else "…", {**here, PAGE: seat + 1}, beyond)
    return [*numbers(field, range(count), sheet, here), more]


def _who(sitting: Sitting, sheet: Sheet) -> Form:
    say = sitting.say
    labels = [*(f"🏆 {name}" for name in sitting.names), say("book-mahjong-drawn")]
    winners = [
        Choice(label, {WINNER: seat, PAGE: 0}, sheet.get(WINNER) == seat)
        for seat, label in enumerate(labels)
    ]
    dealers = _dealers(sitting, dealer_of(sitting, sheet), {PAGE: 0})
    return Form(say("book-mahjong-who-and-dealer"), [*rows(winners, 2), *rows(dealers, 2)])


def _dealers(sitting: Sitting, dealer: Seat, also: Sheet) -> list[Choice]:
    return [
        Choice(sitting.say("book-dealer-is", name=name), {**also, DEALER: seat}, seat == dealer)
        for seat, name in enumerate(sitting.names)
    ]


def adjustments(sitting: Sitting) -> Form:
    dealers = _dealers(sitting, dealer_of(sitting, {}), {})
    return Form(sitting.say("book-mahjong-set-dealer"), rows(dealers, 2))


def adjust(standing: Values, sheet: Sheet) -> Values:
    return {**standing, "dealer": sheet.get(DEALER, standing["dealer"])}


def example(sitting: Sitting) -> str:
    first, second, third, _ = sitting.names
    return sitting.say("book-mahjong-example", winner=second, first=first, second=third)


def describe(hand: Hand, names: Sequence[str], nets: Sequence[str], say: Say) -> Markup:
    sheet = decode(hand.course.sheet)
    winner, dealer = sheet[WINNER], sheet[DEALER]
    if winner == DRAWN:
        return say.html("book-mahjong-was-drawn", dealer=names[dealer])
    tai = sheet[TAI]
    how = "plain" if hand.score == tai else "doubled" if hand.score == 2 * tai else "capped"
    parts = [say.html("book-mahjong-won", name=names[winner], tai=tai, total=hand.score, how=how)]
    for seat in SEATS:
        notes = [say("book-mahjong-note-dealer")] if seat == dealer else []
        if seat != winner:
            notes.append(say("book-mahjong-note-base", base=sheet[BASES[seat]]))
        net = say.html("book-net", name=names[seat], net=nets[seat])
        parts.append(Markup(" · ").join([net, *notes]))
    return lines(*parts)
