"""What people can ask of a table. A front end turns each tap or message into one of these."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from games.protocol import Seat
from storage.tables import Length


class Place(NamedTuple):
    """Where a table stands: a chat by our own id, and a topic in it or 0. It holds one table."""

    chat_id: int
    topic: int = 0


@dataclass(frozen=True, slots=True)
class TableConfig:
    """The table that someone wants to open."""

    game: str
    preset: str | None = None
    """None plays by the chat's own rules."""
    seats: int | None = None
    """None starts with the usual number for those rules, and adds seats as people come."""
    replaces: int | None = None
    """A practice table whose hand its player has agreed to give up for this one."""
    length: Length | None = None
    """None plays until the table is ended."""
    gentle: bool = False
    """Whether the computers are `basic`, for a beginner, whatever the chat has chosen."""


@dataclass(frozen=True, slots=True)
class Join:
    """Take a seat or wait for one, or take one's own back from autopilot. A wish may move one."""

    partner: Seat | None = None
    """The seat of the player whom one wants as a partner."""
    seat: Seat | None = None
    """The free seat that one wants, such as an absent player's."""


@dataclass(frozen=True, slots=True)
class Leave:
    """Give up one's seat or place in the queue. In mid-hand, autopilot first finishes the hand."""


@dataclass(frozen=True, slots=True)
class ComeBack:
    """Take one's seat back from autopilot, even after asking to leave."""


@dataclass(frozen=True, slots=True)
class ShowUp:
    """Be at the table again after missing turns or blocking the bot. A leaver still leaves."""


@dataclass(frozen=True, slots=True)
class DrawPartners:
    """Shuffle the seats."""


@dataclass(frozen=True, slots=True)
class NewMatch:
    """Turn down the unfinished match that a new table was offered."""


@dataclass(frozen=True, slots=True)
class Ready:
    """Be ready for the next hand, which is dealt once everyone is."""

    after: int
    """The id of the deal that has just ended, so that an old button starts nothing."""


@dataclass(frozen=True, slots=True)
class Deal:
    """Deal now, with computers in the empty seats."""

    after: int | None = None
    """As in `Ready`, with 0 before the first deal. None deals whatever came before."""
    with_computers: bool = True
    """False takes the free seats away instead."""


@dataclass(frozen=True, slots=True)
class Pause:
    """Stop play and the deadlines."""


@dataclass(frozen=True, slots=True)
class Resume:
    """Play on after a pause."""


@dataclass(frozen=True, slots=True)
class VoteEnd:
    """End the table, or vote to where that needs the other players."""

    during: int | None = None
    """The id of the deal that the vote was proposed in. None votes in whichever is in play."""


@dataclass(frozen=True, slots=True)
class DeclineEnd:
    """Refuse to end the table, which clears the votes."""

    during: int


@dataclass(frozen=True, slots=True)
class FreeSeat:
    """Free the seat of someone who has missed a turn, or vote to where that needs the others."""

    person_id: int


@dataclass(frozen=True, slots=True)
class Nudge:
    """In a slow game, have the player whose open turn it is reminded."""


@dataclass(frozen=True, slots=True)
class Invite:
    """Let someone without Telegram sit at the table. Any earlier link of theirs stops working."""

    name: str
    secret: str = field(repr=False)
    """What their link carries."""


@dataclass(frozen=True, slots=True)
class Withdraw:
    """Make a guest's link stop working. In mid-hand, autopilot finishes their hand."""

    person_id: int


@dataclass(frozen=True, slots=True)
class Move:
    """Make a move. It names the decision that it answers, so a late one does nothing."""

    deal: int
    window: int
    action: Any


Command: TypeAlias = (
    Join
    | Leave
    | ComeBack
    | ShowUp
    | DrawPartners
    | NewMatch
    | Ready
    | Deal
    | Pause
    | Resume
    | VoteEnd
    | DeclineEnd
    | FreeSeat
    | Nudge
    | Invite
    | Withdraw
    | Move
)
