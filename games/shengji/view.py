"""All that one seat, or the public, may know of a deal."""

from enum import Enum
from typing import NamedTuple

from games.protocol import Seat
from games.seats import seats_from
from games.shengji.actions import Declare, Pass
from games.shengji.cards import Card, Cards, points_in
from games.shengji.friends import FriendCall, dealers_side
from games.shengji.order import Order
from games.shengji.rules import Rules
from games.shengji.scoring import Outcome, Penalties, Tally
from games.shengji.sizes import TableSize
from games.shengji.standing import Standing


class Phase(Enum):
    """What is being decided."""

    DECLARING = "declaring"
    BURYING = "burying"
    COUNTERING = "countering"
    """炒底: whether to overcall after a burial, and take the kitty."""
    CALLING = "calling"
    PLAYING = "playing"
    OVER = "over"


class Declaration(NamedTuple):
    """A declaration that everyone has seen."""

    seat: Seat
    cards: Cards


class Trick(NamedTuple):
    """One trick, complete or not."""

    leader: Seat
    plays: tuple[Cards, ...]
    """The lead first, each sorted. Empty until the leader has led."""
    winner: Seat
    """Who is winning it so far."""
    seats: int

    @classmethod
    def led_by(cls, leader: Seat, seats: int) -> "Trick":
        """A trick to which nothing has been played."""
        return cls(leader, (), leader, seats)

    @property
    def points(self) -> int:
        return sum(map(points_in, self.plays))

    @property
    def by_seat(self) -> dict[Seat, Cards]:
        """In the order of play."""
        return dict(zip(seats_from(self.leader, self.seats), self.plays, strict=False))


class FailedThrow(NamedTuple):
    """甩牌失败: all of `shown` was tried, and only `led` was played."""

    seat: Seat
    trick: int
    """How many tricks had been completed."""
    shown: Cards
    led: Cards
    fine: int


class Revoke(NamedTuple):
    """出错牌: a play that lacked cards of the led suit. It was fined and taken back unseen."""

    seat: Seat
    trick: int
    """How many tricks had been completed."""
    withheld: int
    fine: int


class Pick(NamedTuple):
    """Choose this many cards of the hand: to bury, to lead (of one suit) or to follow."""

    least: int
    most: int


class View(NamedTuple):
    """A tuple, as one is made for every move, and a frozen dataclass takes five times as long."""

    rules: Rules
    standing: Standing
    """What this deal started from, with everyone's levels."""
    seat: Seat | None
    """Whose view this is. None for the public's."""
    window: int
    phase: Phase
    order: Order
    """The level and the ranking of the cards. Until there is a trump suit, that of `NO_TRUMP`."""
    declarations: tuple[Declaration, ...]
    """Each that has stood. The last stands now."""
    hand: Cards
    """Sorted, trumps first. It includes the kitty while burying. The public's is empty."""
    hand_sizes: tuple[int, ...]
    """By seat. While declaring, the cards dealt so far."""

    choices: tuple[Declare | Pass, ...] = ()
    """While this seat has yet to answer: its declarations, weakest first, and then `Pass`."""
    answer: Declare | Pass | None = None
    """This seat's own sealed answer in this round."""
    pick: Pick | None = None
    """Set when it is this seat's turn to bury or play."""

    turn: Seat | None = None
    """Who is to move. Always None while declaring, which is sealed."""
    dealer: Seat | None = None
    """None while declaring."""
    turned: Card | None = None
    """The kitty card that gave the trump suit, if nobody declared."""
    kitty: Cards = ()
    """For whoever last took it: the cards picked up, then those buried. For all at the end."""

    trick: Trick | None = None
    """The trick being played. None in the other phases."""
    tricks: tuple[Trick, ...] = ()
    """The completed tricks, the latest last."""
    faults: tuple[FailedThrow | Revoke, ...] = ()
    """The latest last."""
    points: int = 0
    """What those who are not among `dealers` have taken in tricks."""
    penalties: Penalties = Penalties()
    calls: tuple[FriendCall, ...] = ()

    tally: Tally | None = None
    """Set once the deal is over, as is `outcome`."""
    outcome: Outcome | None = None

    @property
    def level(self) -> str:
        return self.order.level

    @property
    def seats(self) -> int:
        return self.standing.seats

    @property
    def size(self) -> TableSize:
        return self.standing.size

    @property
    def due(self) -> bool:
        """Whether this seat has a move to make."""
        return bool(self.choices) or (self.seat is not None and self.seat == self.turn)

    @property
    def trump(self) -> str | None:
        """One of `SUITS` or `NO_TRUMP`. None until somebody declares or the declaring ends."""
        return self.order.trump if self.declarations or self.dealer is not None else None

    @property
    def declaration(self) -> Declaration | None:
        """The one that stands."""
        return self.declarations[-1] if self.declarations else None

    @property
    def dealers(self) -> tuple[Seat, ...]:
        """The seats known to be on the dealer's side: none while a first deal is being declared."""
        if self.dealer is not None:
            return dealers_side(self.standing, self.dealer, self.calls)
        return () if self.standing.first_deal else self.standing.group_of(self.standing.in_rotation)

    @property
    def attackers(self) -> tuple[Seat, ...]:
        """The other seats, but none while one of them may yet turn out to be a friend."""
        answered = self.calls and all(call.friend is not None for call in self.calls)
        dealers = self.dealers
        if dealers and (answered or self.outcome or not self.standing.personal):
            return tuple(seat for seat in range(self.seats) if seat not in dealers)
        return ()

    def points_of(self, seat: Seat) -> int:
        """What one player has taken in tricks, less their own fines."""
        taken = sum(trick.points for trick in self.tricks if trick.winner == seat)
        return taken - sum(fault.fine for fault in self.faults if fault.seat == seat)

    @property
    def total(self) -> int:
        """The attackers' points: tricks and penalties, and at the end the kitty."""
        return (self.tally or Tally(self.points, 0, 0, self.penalties)).total

    @property
    def lead(self) -> Cards:
        """What was led to the trick being played, if anything."""
        trick = self.trick
        return trick.plays[0] if trick and trick.plays else ()
