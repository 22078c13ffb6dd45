"""The taps of the form for everybody's net.

The form is a stored sheet, so taps that outrun the redrawing still add up.
"""

from msgspec.structs import replace

from bot.chat.handlers.book.real import nets_pages, sheet_pages
from bot.chat.handlers.book.real.message import message_of
from bot.chat.handlers.book.real.nets_pages import ERASE, LOST, OUT, POINT, REST, WON, item_in
from bot.chat.handlers.book.real.scope import Scope
from bot.chat.handlers.book.typed import numbers
from bot.chat.handlers.book.typed.nets import TypedNet
from bot.chat.handlers.book.typed.unclear import with_example
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Content
from bot.core.errors import Refusal
from bot.core.scorebook import corrections, history, nets
from bot.core.scorebook.settings import CENTS, is_currency
from storage.book import sheets
from storage.book.sheets import NetsItem, Sheet

_MOST_DIGITS = 9


async def begin(ctx: BookRequest, _: ButtonData, game: str = "") -> None:
    """Opens an empty form."""
    currency = ctx.book.settings.currency if nets.counts_levels(game) else ""
    await sheet_pages.open_sheet(ctx, Sheet((NetsItem(game, currency, {}),)))


async def correct(ctx: BookRequest, data: ButtonData) -> None:
    """Opens the form with an old entry's nets in it."""
    old = await history.get(ctx.book, data.number())
    await corrections.check_may_undo(ctx.book, old)
    sheet = Sheet((nets.item_of(ctx.book, old),), corrects=old.number)
    async with ctx.request.transaction() as tx:
        number = await sheets.add(tx, ctx.book.id, sheet, ctx.book.now)
    ctx.show(await nets_pages.form(ctx, number, sheet))


async def show(ctx: BookRequest, data: ButtonData) -> None:
    number, page = data.number(), data.optional_number() or 0
    ctx.show(await nets_pages.form(ctx, number, await sheet_pages.get(ctx, number), page))


async def show_keypad(ctx: BookRequest, data: ButtonData) -> None:
    number, person = data.number(), _person(ctx, data)
    sheet = replace(await sheet_pages.get(ctx, number), digits="")
    await _save(ctx, number, sheet)
    ctx.show(nets_pages.keypad(ctx, number, sheet, person))


async def press_key(ctx: BookRequest, data: ButtonData) -> None:
    """Adds a digit to a person's net, or finishes it."""
    number, person, key = data.number(), _person(ctx, data), data.text()
    sheet = await sheet_pages.get(ctx, number)
    item = item_in(sheet)
    if key in (WON, LOST, REST, OUT):
        await _change(ctx, number, sheet, replace(item, nets=_finished(sheet, person, key)))
        return
    sheet = replace(sheet, digits=_with_key(sheet.digits, key))
    await _save(ctx, number, sheet)
    ctx.request.toast(sheet.digits)
    ctx.show(nets_pages.keypad(ctx, number, sheet, person))


async def typed_net(ctx: BookRequest, data: ButtonData) -> None:
    """Reads a reply to a keypad, such as `-20` or `输20`, as that person's net."""
    number, person = data.number(), _person(ctx, data)
    sheet = await sheet_pages.get(ctx, number)
    item, text = item_in(sheet), f"{ctx.plain_name(person)} {ctx.request.text}"
    with with_example("-20", ctx.say):
        line = (await message_of(ctx, text, Scope(), ())).line(text, ask=False)
        match line.nets():
            case [TypedNet(_, str(digits), sign)] if line.currency in ("", item.currency):
                given = _finished(replace(sheet, digits=digits), person, WON if sign > 0 else LOST)
            case _:
                raise Refusal("book-typed-one-number")
    await _change(ctx, number, sheet, replace(item, nets=given))


async def show_games(ctx: BookRequest, data: ButtonData) -> None:
    number = data.number()
    ctx.show(await nets_pages.games(ctx, number, await sheet_pages.get(ctx, number)))


async def ask_game(ctx: BookRequest, data: ButtonData) -> None:
    number = data.number()
    await sheet_pages.get(ctx, number)
    question = Content(ctx.say.html("book-nets-game-question"))
    await ctx.ask(pack("rec:net-game", number), question, ctx.say("book-nets-game-example"))


async def set_game(ctx: BookRequest, data: ButtonData) -> None:
    """Sets the game that a button names, or that was typed."""
    number = data.number()
    sheet = await sheet_pages.get(ctx, number)
    typed = data.rest() if ctx.request.is_tap else " ".join(ctx.request.text.split())
    game = (await message_of(ctx, typed, Scope(), ())).game_called(typed)
    await _change(ctx, number, sheet, replace(item_in(sheet), game=game))


async def show_units(ctx: BookRequest, data: ButtonData) -> None:
    number = data.number()
    ctx.show(await nets_pages.units(ctx, number, await sheet_pages.get(ctx, number)))


async def set_unit(ctx: BookRequest, data: ButtonData) -> None:
    """Changes what the nets are counted in. The figures stay as they were written."""
    number, currency = data.number(), data.rest()
    sheet = await sheet_pages.get(ctx, number)
    item = item_in(sheet)
    if not is_currency(currency):
        raise Refusal("button-unknown")
    was, now = (CENTS if each else 1 for each in (item.currency, currency))
    if any(net * now % was for net in item.nets.values()):
        raise Refusal("book-nets-whole-points")
    converted = {person: net * now // was for person, net in item.nets.items()}
    await _change(ctx, number, sheet, replace(item, currency=currency, nets=converted))


def _person(ctx: BookRequest, data: ButtonData) -> int:
    person = data.number()
    if person not in ctx.book.roster.humans():
        raise Refusal("button-unknown")
    return person


def _with_key(digits: str, key: str) -> str:
    """A number after one more key. A key that no amount could have there does nothing."""
    if key == ERASE:
        return digits[:-1]
    if key == "00":
        return _with_key(_with_key(digits, "0"), "0")
    if key not in (*"0123456789", POINT):
        raise Refusal("button-unknown")
    _, point, cents = digits.partition(POINT)
    if len(digits) >= _MOST_DIGITS or (point and (key == POINT or len(cents) == len("00"))):
        return digits
    return (digits or "0") + key if key == POINT else (digits if digits != "0" else "") + key


def _finished(sheet: Sheet, person: int, key: str) -> dict[int, int]:
    """The nets once a person's is finished with this key."""
    item = item_in(sheet)
    if key == OUT:
        return {who: net for who, net in item.nets.items() if who != person}
    if person not in item.nets and len(item.nets) >= nets.MOST_PEOPLE:
        raise Refusal("book-nets-people", most=nets.MOST_PEOPLE)
    if key == REST:
        return item.nets | {person: item.nets.get(person, 0) - item.excess}
    if sheet.digits:
        digits, largest = sheet.digits.rstrip(POINT), nets.largest(item.currency)
        size = numbers.amount(digits, in_tai=not item.currency, largest=largest)
    elif person in item.nets:
        size = abs(item.nets[person])
    else:
        raise Refusal("book-nets-number-first")
    return item.nets | {person: size if key == WON else -size}


async def _change(ctx: BookRequest, number: int, sheet: Sheet, item: NetsItem) -> None:
    """Puts other nets on a sheet, and shows the form."""
    sheet = replace(sheet, items=(item,), digits="", version=sheet.version + 1)
    await _save(ctx, number, sheet)
    ctx.show(await nets_pages.form(ctx, number, sheet))


async def _save(ctx: BookRequest, number: int, sheet: Sheet) -> None:
    async with ctx.request.transaction() as tx:
        await sheets.save(tx, number, sheet, ctx.book.now)
