"""Everyone whom a chat's book may name."""

from dataclasses import dataclass

from bot.chat.messages.names import labels
from locales import Say
from storage import people
from storage.book import guests
from storage.book.guests import Guest
from storage.database import Queries
from storage.people import Person


@dataclass(frozen=True, slots=True)
class Roster:
    people: dict[int, Person]
    guests: dict[int, Guest]
    present: frozenset[int]
    """The users who have not left the chat."""
    names: dict[int, str]

    def owner(self, person: int) -> int:
        """Whose record this is: the claimer's, for a claimed guest."""
        guest = self.guests.get(person)
        return (guest and guest.claimed_by) or person

    def identities(self, person: int) -> list[int]:
        """A person, and the guests whom they have claimed."""
        return [person, *(guest.id for guest in self.guests.values() if guest.claimed_by == person)]

    def name(self, person: int) -> str:
        return self.names[self.owner(person)]

    def is_guest(self, person: int) -> bool:
        return self.owner(person) in self.guests

    def speaker(self, person: int) -> int:
        """Whose word counts for this person: for a guest, whoever recorded them."""
        return self.guests[person].host_id if self.is_guest(person) else self.owner(person)

    def humans(self) -> list[int]:
        """Users, leavers too, and the guests whom nobody has claimed."""
        return [person for person in self.names if self.people[person].kind != "computer"]

    def available(self) -> list[int]:
        """Those who can be seated."""
        return [person for person in self.names if person in self.present or person in self.guests]


async def load(queries: Queries, chat_id: int, asker: Person, say: Say) -> Roster:
    known = await guests.of_chat(queries, chat_id)
    everyone = await people.by_id(queries, [*await people.computer_ids(queries), *known])
    everyone |= {p.id: p for p in (*await people.seen_in(queries, chat_id, leavers=True), asker)}
    present = frozenset(p.id for p in (*await people.seen_in(queries, chat_id), asker))
    claimed = {guest.id for guest in known.values() if guest.claimed_by}
    owners = [everyone[person] for person in sorted(everyone.keys() - claimed)]
    shown = labels(owners, say)
    # The first of two namesakes gets a number too, or nobody could tell that there is a second.
    taken = set(shown)
    names = {
        person.id: f"{name} (1)" if f"{name} (2)" in taken else name
        for person, name in zip(owners, shown, strict=True)
    }
    return Roster(everyone, known, present, names)
