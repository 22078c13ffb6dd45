"""The refusals that a front end may want to treat apart, and the details that it must word."""

from bot.core.errors import Refusal
from storage.book.claims import Claim
from storage.book.entry import Entry


class PersonId(int):
    """A detail of a refusal that the front end shows as this person's name."""


class EntryNumber(int):
    """A detail of a refusal that the front end shows as it shows an entry's number."""


class AlreadyHandled(Refusal):
    """A command with this key has been carried out before."""


class OutOfDate(Refusal):
    """What the actor was looking at has changed, so the front end should show it afresh."""


class PossibleDuplicate(Refusal):
    """The same hand or payment was just recorded as `entry`. The actor may insist on a second."""

    def __init__(self, entry: Entry) -> None:
        super().__init__("book-changed")
        self.entry = entry


class LargerClaim(Refusal):
    """`claim` needs an answer: it is more than the receiver saw, or in another currency."""

    def __init__(self, claim: Claim) -> None:
        super().__init__("book-changed")
        self.claim = claim
