"""Everyone whom a chat's book may name: users, guests and computer players."""

from dataclasses import dataclass, field

from storage import people
from storage.book import guests, nicknames
from storage.book.guests import Guest
from storage.database import Queries
from storage.people import Person


@dataclass(frozen=True, slots=True)
class Roster:
    """The people of one book, by id."""

    people: dict[int, Person]
    guests: dict[int, Guest]
    present: frozenset[int]
    """The users who have not left the chat."""
    nicknames: dict[str, int] = field(default_factory=dict)
    """Each nickname, and to whom it was given."""

    def owner(self, person: int) -> int:
        """Whose record this person's hands count in: their own, or a claimed guest's claimer's."""
        guest = self.guests.get(person)
        return (guest and guest.claimed_by) or person

    def owners(self) -> list[int]:
        """Everyone but the claimed guests, in the order in which the bot met them."""
        return [person for person in sorted(self.people) if self.owner(person) == person]

    def identities(self, person: int) -> list[int]:
        """A person, and the guests whom they have claimed."""
        return [person, *(guest.id for guest in self.guests.values() if guest.claimed_by == person)]

    def nicknames_of(self, person: int) -> list[str]:
        """A person's nicknames, with those of the guests whom they have claimed."""
        return [name for name, given in self.nicknames.items() if self.owner(given) == person]

    def is_guest(self, person: int) -> bool:
        """Whether this is a guest whom nobody has claimed."""
        return self.owner(person) in self.guests

    def is_human(self, person: int) -> bool:
        return person in self.people and self.people[person].kind != "computer"

    def representative(self, person: int) -> int:
        """Who acts for this person: they themselves, or for a guest whoever recorded them."""
        owner = self.owner(person)
        return self.guests[owner].host_id if owner in self.guests else owner

    def humans(self) -> list[int]:
        """The users, also those who have left, and the guests whom nobody has claimed."""
        return list(filter(self.is_human, self.owners()))

    def available(self) -> list[int]:
        """Those who are offered a seat at a real table."""
        return [who for who in self.owners() if who in self.present or who in self.guests]

    def unclaimed_guests(self) -> list[int]:
        return [guest.id for guest in self.guests.values() if not guest.claimed_by]


async def load_roster(queries: Queries, chat_id: int, actor: Person) -> Roster:
    """Reads a chat's people. The actor is among them, even if not yet seen in the chat."""
    known = await guests.of_chat(queries, chat_id)
    everyone = await people.by_id(queries, [*await people.computer_ids(queries), *known])
    everyone |= {p.id: p for p in (*await people.seen_in(queries, chat_id, leavers=True), actor)}
    present = frozenset(p.id for p in (*await people.seen_in(queries, chat_id), actor))
    return Roster(everyone, known, present, await nicknames.of_chat(queries, chat_id))
