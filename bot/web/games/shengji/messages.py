"""What the page of a Shengji table is sent. Cards are written as in the deal log."""

from typing import Literal

from bot.web.wire import Message, Record
from games.protocol import Seat
from games.shengji.cards import Cards


class ShengjiSeat(Record):
    """What is known of one player."""

    side: Literal["dealers", "attackers", "unknown"]
    level: str
    points: int
    """What they have taken in tricks, less their fines."""
    hand: Cards
    """Empty, except in a replay. In a result, all the cards that they played."""


class ShengjiTrick(Record):
    """A trick, complete or not."""

    number: int
    """Counted from 0."""
    leader: Seat
    plays: list[Cards]
    """By seat."""
    winner: Seat
    points: int


class ShengjiFault(Record):
    """A failed throw or a revoke."""

    number: int
    """Counted from 0 in each deal."""
    seat: Seat
    shown: Cards
    """The whole throw. A revoke shows nothing."""
    fine: int
    text: str


class ShengjiCall(Record):
    """A called copy of a card, and what has come of it."""

    card: str
    ordinal: int
    played: int
    friend: Seat | None


class ShengjiDeclaration(Record):
    """The cards that give the trump suit."""

    seat: Seat | None
    """None for a card that was turned from the kitty."""
    cards: Cards


class ShengjiOffer(Record):
    """A declaration that the viewer may make, or with no cards a pass."""

    action: str
    label: str
    cards: Cards


class ShengjiPick(Record):
    """What the viewer must bury or play: now, or once their turn in this trick comes."""

    verb: Literal["bury", "play"]
    count: int | None
    """None for a lead, which may be of any size."""
    alike: int
    """How many identical cards go together in the lead, so that one tap can select them."""
    barred: Cards
    """The cards of the hand that cannot be part of it."""
    required: Cards
    """Cards that must be part of it."""
    suggested: Cards
    """A sensible burial."""
    worth: dict[str, int]
    """While burying, the points of each card of the hand that has any."""


class ShengjiCalling(Record):
    """What the dealer chooses their calls from."""

    suggested: list[ShengjiCall]
    suits: list[Cards]
    """The cards that can be called, suit by suit."""
    copies: int


class ShengjiCountLine(Record):
    label: str
    points: int


class ShengjiResult(Record):
    """Who won a deal, and why."""

    own: str
    """Whether the viewer won. Empty for an onlooker."""
    winners: tuple[Seat, ...]
    headline: str
    count: list[ShengjiCountLine]
    total: ShengjiCountLine
    reasons: list[str]
    levels: list[str]


class ShengjiScene(Message):
    """A deal as one viewer may know it."""

    phase: Literal["declaring", "burying", "countering", "calling", "playing", "over"]
    step: int
    """Changes with each public event."""
    status: str
    title: str
    """The trump suit and the level, in words."""
    trump: str | None
    """A suit or `NT`. None until it is declared."""
    level: str
    trumps: Cards
    points: int
    """The attackers', or those of everyone not yet known to be on the dealer's side."""
    target: int
    has_friends: bool
    """Whether partners are called, so that each player has a level and points of their own."""
    seats: list[ShengjiSeat]
    dealer: Seat | None
    turn: Seat | None
    declaration: ShengjiDeclaration | None
    calls: list[ShengjiCall]
    trick: ShengjiTrick | None
    last_trick: ShengjiTrick | None
    faults: list[ShengjiFault]
    """The latest, of this trick and the last."""
    kitty_size: int
    kitty: Cards
    """For whoever took it: the cards picked up, and then those buried. For all at the end."""
    kitty_points: int
    hand: list[Cards]
    """The viewer's cards, by the suit that they are played as."""
    sealed: Cards
    """The viewer's declaration of this round, which the others have not seen."""
    offers: list[ShengjiOffer]
    pick: ShengjiPick | None
    calling: ShengjiCalling | None
    result: ShengjiResult | None


class ShengjiAnswer(Message):
    """What would come of a move, as far as the viewer can know."""

    problem: str
    """Why it would be refused, or nothing."""
    warning: str
    """Why to think again before making it, or nothing."""
    is_throw: bool
