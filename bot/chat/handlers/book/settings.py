"""The book's pages of /settings: the stake and the time zone."""

from markupsafe import Markup

from bot.chat.handlers.book import zones
from bot.chat.handlers.book.book import Book, Data
from bot.chat.handlers.book.layout import keyboard
from bot.chat.handlers.book.typed.folding import fold
from bot.chat.handlers.book.typed.stakes import read_stake
from bot.chat.handlers.book.typed.tokens import with_example
from bot.chat.handlers.book.words import stake_line
from bot.chat.messages.content import Button, Content, lines, rows
from bot.core.errors import Refusal
from locales import LANGUAGES, voice
from storage.book import sums, terms
from storage.book.tables import is_seated
from storage.book.terms import TAI, BookSettings

OFFERED_STAKES = (10, 20, 50, 100, 200, 500)
FIRST_CURRENCY = "¥"


async def stake_page(book: Book, _: Data) -> None:
    book.show(_stakes(book, book.terms))


async def set_stake(book: Book, data: Data) -> None:
    """The button names its currency, which must still be the one that the page offers."""
    stake, currency = data.number(), data.text()
    if stake and (stake not in OFFERED_STAKES or currency != _offered_currency(book.terms)):
        raise Refusal("book-changed")
    changed = book.terms._replace(stake=stake or 1, currency=currency if stake else TAI)
    await _change_stake(book, changed)
    book.show(_stakes(book, changed))


async def ask_stake(book: Book, _: Data) -> None:
    await _check_may_change(book)
    question = Content(book.say.html("book-stake-question"))
    await book.request.ask("book:stake", question, book.say("book-stake-example"))


async def typed_stake(book: Book, _: Data) -> None:
    in_use = await sums.currencies(book.reader, book.id)
    with with_example(book.say("book-stake-example"), book.say):
        stake, currency = read_stake(book.request.text, in_use, _offered_currency(book.terms))
    await _change_stake(book, book.terms._replace(stake=stake, currency=currency))


async def zone_page(book: Book, _: Data) -> None:
    book.show(_zones(book, book.terms))


async def set_zone(book: Book, data: Data) -> None:
    zone = zones.OFFERED.get(data.text())
    if zone is None:
        raise Refusal("button-unknown")
    await _change_zone(book, zone)
    book.show(_zones(book, book.terms._replace(zone=zone)))


async def ask_zone(book: Book, _: Data) -> None:
    await _check_may_change(book)
    question = Content(book.say.html("book-zone-question"))
    await book.request.ask("book:zone", question, book.say("book-zone-example"))


async def typed_zone(book: Book, _: Data) -> None:
    text = fold(book.request.text[:100]).removesuffix("时间").strip(" .,\"'“”")
    offered = {
        fold(voice(language)(f"book-zone-city-{city}")): zone
        for language in LANGUAGES
        for city, zone in zones.OFFERED.items()
    }
    with with_example(book.say("book-zone-example"), book.say):
        zone = offered.get(text) or zones.named(text)
        if zone is None:
            raise Refusal("book-zone-unknown", word=text[:40])
    await _change_zone(book, zone)


def _offered_currency(current: BookSettings) -> str:
    return current.currency or FIRST_CURRENCY


def _stakes(book: Book, shown: BookSettings) -> Content:
    say, currency = book.say, _offered_currency(shown)
    offered = [
        _option(
            book.amount(stake, currency),
            f"book:set-stake:{stake}:{currency}",
            (stake, currency) == shown[:2],
        )
        for stake in OFFERED_STAKES
    ]
    buttons = keyboard(
        *rows(offered, 3),
        [Button(say("book-button-other-stake"), "book:ask-stake")],
        [_option(say("book-button-no-stake"), "book:set-stake:0", shown.currency == TAI)],
        [Button(say("book-back"), "set:")],
    )
    return Content(say.html("book-stake", now=stake_line(book, shown)), buttons)


def _zones(book: Book, shown: BookSettings) -> Content:
    say = book.say
    name = zones.name_of(shown.zone, book.request.chat.language)
    offered = [
        _option(say(f"book-zone-city-{city}"), f"book:set-zone:{city}", zone == name)
        for city, zone in zones.OFFERED.items()
    ]
    buttons = keyboard(
        *rows(offered, 3),
        [Button(say("book-back"), "set:"), Button(say("book-button-other-zone"), "book:ask-zone")],
    )
    return Content(say.html("book-zone", **_there(book, shown)), buttons)


def _there(book: Book, shown: BookSettings) -> dict[str, str]:
    """The zone's name, and the time in it, by which people can tell that it is theirs."""
    language = book.request.chat.language
    now = book.time(book.request.now).astimezone(zones.zone_of(shown.zone, language))
    return {"zone": zones.label(shown.zone, language, book.say), "time": f"{now:%H:%M}"}


def _option(label: str, data: str, chosen: bool) -> Button:
    return Button(f"✓ {label}", data, style="primary") if chosen else Button(label, data)


async def _change_stake(book: Book, changed: BookSettings) -> None:
    name = book.name(book.me)
    news = book.say.html("book-stake-changed", name=name, now=stake_line(book, changed))
    await _change(book, changed, news)


async def _change_zone(book: Book, zone: str) -> None:
    changed = book.terms._replace(zone=zone)
    news = book.say.html("book-zone-changed", name=book.name(book.me), **_there(book, changed))
    await _change(book, changed, news)


async def _change(book: Book, changed: BookSettings, news: Markup) -> None:
    """A tap that changes nothing, such as the second of a double tap, tells nobody."""
    await _check_may_change(book)
    if changed == book.terms and book.request.is_tap:
        return
    async with book.request.transaction() as tx:
        await terms.save(tx, book.id, changed)
        if not (book.request.chat.private and book.request.is_tap):
            await book.request.announce(tx, Content(lines(news)))


async def _check_may_change(book: Book) -> None:
    if not (await is_seated(book.reader, book.id, book.me) or await book.request.is_admin()):
        raise Refusal("book-settings-not-yours")
