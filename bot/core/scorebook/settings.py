"""Changes a book's stakes and time zone. A seated player or an admin may."""

import unicodedata
from dataclasses import dataclass

from bot.core.errors import Refusal
from bot.core.scorebook import zones
from bot.core.scorebook.book import Book
from bot.core.scorebook.events import Event, StakeSet, ZoneSet
from storage.book import settings, sums
from storage.book.settings import TAI, BookSettings, Money
from storage.book.tables import is_seated

CENTS = 100
"""An amount is an integer: whole tai, or this many to one unit of a currency."""

LARGEST_STAKE = 1_000_000 * CENTS

COMMON_CURRENCIES = ("¥", "$", "€", "£")

LONGEST_CURRENCY = 8
_CURRENCY_BYTES = 18
"""A currency must fit a chat button's 64 bytes, beside two people and an amount."""


@dataclass(frozen=True, slots=True)
class LevelStakeSet(Event):
    """The stake on levels was set, or taken off."""

    stake: Money | None


def is_currency(label: str) -> bool:
    """Whether a label can name a currency: it is short, and all letters and symbols."""
    return (
        len(label) <= LONGEST_CURRENCY
        and len(label.encode(errors="replace")) <= _CURRENCY_BYTES
        and all(char.isalpha() or unicodedata.category(char) in ("Sc", "So") for char in label)
    )


async def currencies_in_use(book: Book) -> list[str]:
    """Every currency in which something has ever been owed."""
    return await sums.currencies(book.reader, book.id)


async def check_may_change(book: Book) -> None:
    """Refuses an actor who is neither seated at a table of the chat nor an admin."""
    if not (await is_seated(book.reader, book.id, book.me) or await book.actor.is_admin()):
        raise Refusal("book-settings-not-yours")


async def set_stake(
    book: Book, stake: int, currency: str, *, key: str, quietly: bool = False
) -> None:
    """Sets what a tai is worth in hands to come. No stake is 1 of `TAI`."""
    if not is_currency(currency):
        raise Refusal("book-typed-label", word=currency[:24], most=LONGEST_CURRENCY)
    if not 0 < stake <= (1 if currency == TAI else LARGEST_STAKE):
        raise Refusal("button-unknown")
    changed = book.settings._replace(stake=stake, currency=currency)
    await _save(book, changed, None if quietly else StakeSet(changed), key)


async def level_stake(book: Book) -> Money | None:
    """What one level is worth, if anything."""
    return await settings.level_stake(book.reader, book.id)


async def set_level_stake(book: Book, stake: Money | None, *, key: str) -> None:
    """Sets what a level is worth in deals to come. With None, levels change no balance."""
    if stake and not (0 < stake.amount <= LARGEST_STAKE and stake.currency != TAI):
        raise Refusal("button-unknown")
    if stake and not is_currency(stake.currency):
        raise Refusal("book-typed-label", word=stake.currency[:24], most=LONGEST_CURRENCY)
    await check_may_change(book)
    async with book.transaction(key) as tx:
        await settings.save_level_stake(tx, book.id, stake)
        await book.publish(tx, LevelStakeSet(stake))


async def set_zone(book: Book, name: str, *, key: str, quietly: bool = False) -> None:
    """Sets the time zone, by any name that `zones.named` knows."""
    changed = book.settings._replace(zone=zones.named(name))
    await _save(book, changed, None if quietly else ZoneSet(changed), key)


async def _save(
    book: Book, changed: BookSettings, event: StakeSet | ZoneSet | None, key: str
) -> None:
    await check_may_change(book)
    async with book.transaction(key) as tx:
        await settings.save(tx, book.id, changed)
        if event:
            await book.publish(tx, event)
