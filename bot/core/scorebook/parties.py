"""Checks the people and the amounts of an entry that moves money, and who speaks for whom."""

from collections.abc import Iterable

from bot.core.errors import Refusal
from bot.core.scorebook.book import Book
from bot.core.scorebook.settings import is_currency
from storage.book.settings import Money

LARGEST_AMOUNT = 10**12 - 1


def check_people(book: Book, people: Iterable[int]) -> None:
    """Refuses anyone who is not a person of this book, and anyone who is listed twice."""
    listed = list(people)
    if len(set(listed).intersection(book.roster.humans())) != len(listed):
        raise Refusal("button-unknown")


def check_money(money: Money) -> None:
    """Refuses an amount that is not above zero or is too large to store, and a bad currency."""
    if not (0 < money.amount <= LARGEST_AMOUNT and is_currency(money.currency)):
        raise Refusal("button-unknown")


async def speaks_for(book: Book, person: int) -> bool:
    """Whether the actor may confirm or agree to something in this person's name.

    An admin stands in for one who has left the chat, or their debts could never be cleared.
    """
    representative = book.roster.representative(person)
    if representative in book.roster.present:
        return representative == book.me
    return await book.actor.is_admin()
