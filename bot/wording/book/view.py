"""A score book with all that is needed to word it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from bot.core.errors import Refusal
from bot.core.scorebook.book import Book
from bot.core.scorebook.refusals import EntryNumber, PersonId
from bot.core.scorebook.roster import Roster
from bot.wording.book import money
from bot.wording.book.listing import tag
from bot.wording.names import labels
from locales import Say


@dataclass(frozen=True, slots=True)
class BookView:
    """Words a book's people, amounts and times in one language."""

    book: Book
    say: Say
    shown_names: dict[int, str]

    @property
    def my_name(self) -> str:
        """The name of whoever made the request."""
        return self.name(self.book.me)

    def name(self, person: int) -> str:
        """A person's name as it is shown. A guest's says that they are one."""
        name = self.plain_name(person)
        return self.say("book-seat-guest", name=name) if self.book.roster.is_guest(person) else name

    def plain_name(self, person: int) -> str:
        return self.shown_names[self.book.roster.owner(person)]

    def names(self, people: Iterable[int]) -> str:
        return self.say("book-and").join(map(self.name, people))

    def amount(self, amount: int, currency: str) -> str:
        return money.worded(amount, currency, self.say)

    def change(self, amount: int, currency: str) -> str:
        """An amount with its sign."""
        return money.change(amount, currency, self.say)

    def time(self, at: float) -> datetime:
        return datetime.fromtimestamp(at, self.book.zone)


def view_of(book: Book, say: Say) -> BookView:
    return BookView(book, say, names_in(book.roster, say))


def names_in(roster: Roster, say: Say) -> dict[int, str]:
    """The name that each person is shown by. Namesakes are numbered."""
    owners = roster.owners()
    shown = labels([roster.people[person] for person in owners], say)
    # The first of two namesakes gets a number too, or nobody could tell that there is a second.
    taken = set(shown)
    return {
        person: f"{name} (1)" if f"{name} (2)" in taken else name
        for person, name in zip(owners, shown, strict=True)
    }


def worded(view: BookView, refusal: Refusal) -> dict[str, int | str]:
    """A refusal's details, with names for people and tags for entries."""
    return {name: _worded(view, value) for name, value in refusal.details.items()}


def _worded(view: BookView, detail: int | str) -> int | str:
    if isinstance(detail, PersonId):
        return view.name(detail)
    return tag(detail) if isinstance(detail, EntryNumber) else detail
