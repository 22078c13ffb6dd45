"""Who is asking for something, as far as the front end has verified it."""

from dataclasses import dataclass

from storage.people import Person


@dataclass(frozen=True, slots=True)
class Actor:
    """A person whom a front end has authenticated. What it has not checked is False."""

    person: Person
    is_member: bool = False
    """Is in the group that the request is about."""
    is_admin: bool = False
    """Is an admin of that group."""
    anonymous: bool = False
    """Speaks as the group or as a channel, and so is not named."""
    in_app: bool = False
    """Acts from the Mini App, which shows them their hand without a DM."""
