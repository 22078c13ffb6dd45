"""Turns everybody's net in any game, or a fine, into an entry. Anyone in the chat may."""

from collections.abc import Collection, Sequence

from bot.core import catalog
from bot.core.errors import Refusal
from bot.core.scorebook import guests, history, posting, real_tables
from bot.core.scorebook.book import Book
from bot.core.scorebook.recording import DUPLICATE_SECONDS
from bot.core.scorebook.settings import CENTS, LONGEST_CURRENCY, is_currency
from storage.book.entry import Entry
from storage.book.sheets import NetsItem
from storage.book.tables import EMPTY

MOST_PEOPLE = 20
LARGEST_NET = 1_000_000
"""In points, or in whole units of a currency."""
LONGEST_GAME = 24
"""Bytes. A game's name must fit a chat button, beside a period."""


def largest(currency: str) -> int:
    """The largest net, in points or in hundredths."""
    return LARGEST_NET * (CENTS if currency else 1)


def check_game(name: str) -> None:
    """Refuses a name that cannot be a game's."""
    if len(name.encode(errors="replace")) > LONGEST_GAME or ":" in name or not name.isprintable():
        raise Refusal("book-nets-bad-game", word=name[:LONGEST_GAME], most=LONGEST_GAME)


def fine(offender: int, receivers: Collection[int], each: int) -> dict[int, int]:
    """The nets of a fine in which one person pays each of the others the same."""
    return {offender: -each * len(receivers), **dict.fromkeys(receivers, each)}


def entry_of(book: Book, item: NetsItem, old: Entry | None = None) -> Entry:
    """The draft of some nets. Points are worth the stake in force, or that of a corrected entry."""
    _check(book, item)
    stake, currency = book.settings.stake, book.settings.currency
    if old and old.tally and not old.tally.unit:
        stake, currency = old.stake, old.currency
    if item.currency:
        stake, currency = 0, item.currency
    lines = posting.lines_for(item.nets, stake or None)
    tally = posting.tally_of(item.game, item.nets, item.currency)
    return posting.draft(book, item.kind, lines, currency, stake=stake, tally=tally, note=item.note)


def item_of(book: Book, entry: Entry) -> NetsItem:
    """The nets that an entry of nets or a fine was made from."""
    if entry.tally is None or (entry.kind != "nets" and entry.kind != "fine"):
        raise Refusal("button-unknown")
    nets = {book.roster.owner(share.person): share.net for share in entry.tally.shares}
    return NetsItem(entry.tally.game, entry.tally.unit, nets, kind=entry.kind, note=entry.note)


async def just_recorded(book: Book, draft: Entry) -> Entry | None:
    """The last entry, if it has the same nets and is so recent that it may be the same."""
    last = await history.latest_not_undone(book)
    recent = last and last.at > book.now - DUPLICATE_SECONDS
    return last if last and recent and last.postings() == draft.postings() else None


async def likely_players(book: Book) -> list[int]:
    """Everyone who may be given a net: first those at tonight's tables and in its last entry."""
    tables = real_tables.likeliest(book, await real_tables.all_open(book))
    seated = [person for table in tables for person in table.match.players if person != EMPTY]
    last = await history.latest_not_undone(book)
    played = last.people if last and last.play else ()
    everyone = map(book.roster.owner, (*seated, *played, *book.roster.available()))
    return [person for person in dict.fromkeys(everyone) if book.roster.is_human(person)]


async def add_guests(book: Book, names: Sequence[str], *, key: str) -> None:
    """Adds guests who sit at no table. The actor speaks for them."""
    async with book.transaction(key) as tx:
        for name in names:
            await guests.add(tx, book, name)


def _check(book: Book, item: NetsItem) -> None:
    check_game(item.game)
    if not is_currency(item.currency):
        raise Refusal("book-typed-label", word=item.currency[:24], most=LONGEST_CURRENCY)
    if not 2 <= len(item.nets) <= MOST_PEOPLE:
        raise Refusal("book-nets-people", most=MOST_PEOPLE)
    if not set(item.nets) <= set(book.roster.humans()):
        raise Refusal("book-changed")
    if item.excess:
        raise Refusal("book-nets-not-zero")
    if not any(item.nets.values()):
        raise Refusal("book-nets-all-zero")
    if max(map(abs, item.nets.values())) > MOST_PEOPLE * largest(item.currency):
        raise Refusal("button-unknown")
    if counts_levels(item.game) and not item.currency:
        raise Refusal("book-nets-levels")


def counts_levels(game: str) -> bool:
    """Whether a game's own scores are levels, which nets in points cannot be added to."""
    return game in catalog.GAMES and catalog.game(game).has_matches
