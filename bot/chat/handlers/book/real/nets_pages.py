"""The pages of the form for everybody's net: the people, a keypad for each, and the game."""

from markupsafe import Markup

from bot.chat.handlers.book.layout import fitted, keyboard, paged
from bot.chat.messages.button_data import pack
from bot.chat.messages.content import Button, Content, rows
from bot.core.errors import Refusal
from bot.core.scorebook import nets, rankings, settings
from bot.wording.book import words
from bot.wording.book.listing import tag
from bot.wording.book.view import BookView
from bot.wording.text import lines
from storage.book.entry import Scale
from storage.book.settings import TAI
from storage.book.sheets import NetsItem, Sheet

PEOPLE_PER_PAGE = 12
MOST_GAMES = 8
POINT, ERASE = ".", "<"
"""Two keys of the keypad, beside the digits."""
WON, LOST, REST, OUT = "won", "lost", "rest", "out"
"""The keys that finish a number."""


def item_in(sheet: Sheet) -> NetsItem:
    """The nets that a sheet of the form holds."""
    match sheet.items:
        case [NetsItem() as item]:
            return item
        case _:
            raise Refusal("button-unknown")


def heading(view: BookView, sheet: Sheet) -> Markup | None:
    if sheet.corrects:
        return view.say.html("book-correcting", tag=tag(sheet.corrects))
    return view.say.html("book-preview")


def cancel_and_save(view: BookView, number: int, sheet: Sheet) -> tuple[Button, Button]:
    save = pack("rec:sheet", number, sheet.version)
    return (
        Button(view.say("book-cancel"), pack("rec:sheet-off", number)),
        Button(view.say("book-button-save"), save, style="success"),
    )


def _nets_lines(view: BookView, item: NetsItem) -> Markup:
    """The game and each net so far."""
    say = view.say
    what = say("book-kind-fine") if item.kind == "fine" else words.game_name(item.game, say)
    listed = (
        say.html("book-net", name=view.name(person), net=_score(view, item, net))
        for person, net in item.nets.items()
    )
    return lines(" · ".join(filter(None, (what, item.note))), *listed)


async def form(view: BookView, number: int, sheet: Sheet, page: int = 0) -> Content:
    """The nets so far, with a button for each person."""
    say, item = view.say, item_in(sheet)
    # Whoever has a net keeps their place in the list, so that no name shifts under a finger.
    people = list(dict.fromkeys([*await nets.likely_players(view.book), *item.nets]))
    shown, turns = paged(people, page, PEOPLE_PER_PAGE, pack("rec:net-form", number), say)
    buttons = (
        Button(
            f"{view.name(who)} {_score(view, item, item.nets[who])}"
            if who in item.nets
            else view.name(who),
            pack("rec:net-of", number, who),
            style="primary" if who in item.nets else None,
        )
        for who in shown
    )
    if item.excess:
        prompt = say("book-nets-sum", excess=_score(view, item, item.excess))
    else:
        prompt = say("book-check" if item.nets else "book-nets-tap")
    unit = item.currency or say("book-nets-points")
    options = [
        Button(say("book-button-game"), pack("rec:net-game", number)),
        Button(say("book-button-unit", unit=unit), pack("rec:net-unit", number)),
    ]
    day = say.html("book-sheet-day", day=item.day.isoformat()) if item.day else None
    text = fitted(heading(view, sheet), day, _nets_lines(view, item), "", f"👉 {prompt}")
    last = cancel_and_save(view, number, sheet)
    return Content(text, keyboard(*rows(buttons, 2), turns, options, last))


def keypad(view: BookView, number: int, sheet: Sheet, person: int) -> Content:
    """The keys for one person's net."""
    say, item = view.say, item_in(sheet)

    def key(label: str, name: str) -> Button:
        return Button(label, pack("rec:net-key", number, person, name))

    digits = [key(digit, digit) for digit in "123456789"]
    rest = item.nets.get(person, 0) - item.excess
    buttons = keyboard(
        *rows(digits, 3),
        [key(".", POINT) if item.currency else key("00", "00"), key("0", "0"), key("⌫", ERASE)],
        [key(say("book-button-won"), WON), key(say("book-button-lost"), LOST)],
        [key(say("book-button-rest", net=_score(view, item, rest)), REST) if item.excess else None],
        [
            Button(say("book-back"), pack("rec:net-form", number)),
            key(say("book-button-left-out"), OUT) if person in item.nets else None,
        ],
    )
    text = say.html("book-nets-keypad", name=view.name(person), digits=sheet.digits or "…")
    return Content(lines(heading(view, sheet), text), buttons)


async def games(view: BookView, number: int, sheet: Sheet) -> Content:
    """The games that the nets may be of."""
    say, item = view.say, item_in(sheet)
    known = [item.game, *await rankings.games(view.book), "mahjong"]
    offered = [*filter(None, dict.fromkeys(known))][:MOST_GAMES]
    buttons = (
        Button(
            words.game_name(game, say),
            pack("rec:net-set-game", number, game),
            style="primary" if game == item.game else None,
        )
        for game in (*offered, "")
        if item.currency or not nets.counts_levels(game)
    )
    last = [
        Button(say("book-back"), pack("rec:net-form", number)),
        Button(say("book-button-new-game"), pack("rec:net-ask-game", number)),
    ]
    text = lines(heading(view, sheet), say("book-nets-which-game"))
    return Content(text, keyboard(*rows(buttons, 2), last))


async def units(view: BookView, number: int, sheet: Sheet) -> Content:
    """What the nets may be counted in."""
    say, item, book = view.say, item_in(sheet), view.book
    used = [TAI, item.currency, book.settings.currency, *await settings.currencies_in_use(book)]
    buttons = (
        Button(
            currency or say("book-nets-points"),
            pack("rec:net-set-unit", number, currency),
            style="primary" if currency == item.currency else None,
        )
        for currency in list(dict.fromkeys([*used, *settings.COMMON_CURRENCIES]))[:MOST_GAMES]
    )
    back = Button(say("book-back"), pack("rec:net-form", number))
    text = lines(
        heading(view, sheet), say("book-nets-which-unit"), words.stake_line(view, book.settings)
    )
    return Content(text, keyboard(*rows(buttons, 3), [back]))


def _score(view: BookView, item: NetsItem, net: int) -> str:
    return words.score(view, net, Scale(item.game, item.currency))
