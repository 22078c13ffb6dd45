"""What the page may ask of a score book. Amounts are whole points, or hundredths of a currency."""

from typing import Annotated, TypeAlias

from msgspec import Meta

from bot.web.wire import Id, Message, Record

Name: TypeAlias = Annotated[str, Meta(max_length=100)]
Number: TypeAlias = Annotated[int, Meta(gt=-(2**53), lt=2**53)]
Seat: TypeAlias = Annotated[int, Meta(ge=0, lt=8)]


class ShowBook(Message):
    """Asks for the book's title, and whether anything in it has changed."""


class ShowStandings(Message):
    """Asks for one ranking of a period, each by its chip's key. An unknown key means the first."""

    period: Name
    ranking: Name


class ShowHistory(Message):
    """Asks for a page of entries from this number back, or from the newest."""

    start: Id | None


class ShowEntry(Message):
    entry: Id


class Undo(Message):
    entry: Id


class PutBack(Message):
    """Records an undone entry again."""

    entry: Id


class TakeBack(Message):
    """Takes back a correction."""

    entry: Id


class ShowDebts(Message):
    """Asks for the plan for settling up, and for what waits for the viewer's answer."""


class Debt(Record):
    """What the viewer saw to be left of a transfer."""

    payer: Id
    payee: Id
    amount: Id
    currency: Name


class Pay(Message):
    """Reports that a transfer is paid: all that is left of it, or a part."""

    debt: Debt
    part: Id | None


class AnswerClaim(Message):
    """Confirms a reported payment, or else denies or withdraws it."""

    id: Id
    yes: bool


class AnswerProposal(Message):
    """Agrees to an entry that waits for the viewer, or drops it."""

    id: Id
    yes: bool


class ShowPaymentDetails(Message):
    """Asks how to pay someone whom the plan has the viewer pay."""

    payee: Id


class Remind(Message):
    payer: Id


class ShowPad(Message):
    """Asks for all that is needed to record something."""

    corrects: Id | None
    """The entry to start from, and to replace."""


class SeatPeople(Message):
    """Gives a real table this line-up, or opens one. Those beyond its seats are its bench."""

    table: Id | None
    game: Name
    seats: Id
    partners: Name
    people: Annotated[list[Id], Meta(max_length=32)]


class CloseTable(Message):
    table: Id


class SetLevels(Message):
    """Sets a Shengji table's levels by hand: each group's, as a place among the form's levels."""

    table: Id
    levels: Annotated[list[Id], Meta(max_length=8)]


class AddGuest(Message):
    """Adds a guest, unless the book has someone of that name."""

    name: Name


class MahjongInput(Message):
    """What has been entered of a hand of mahjong."""

    dealer: Seat
    drawn: bool
    winner: Seat | None
    tai: Number | None
    bases: Annotated[list[Number], Meta(max_length=4)]
    """By seat."""


class ShengjiInput(Message):
    """What has been entered of a deal of Shengji."""

    dealer: Seat | None
    """None until it is said, where more than one seat may have dealt."""
    friends: Annotated[list[Seat], Meta(max_length=8)] | None
    """Who joined the dealer, once that has been said."""
    points: Number | None
    last_jack: bool


Hand: TypeAlias = MahjongInput | ShengjiInput


class Slot(Record):
    """Where a hand will go: next at a table as the viewer saw it, or in an entry's place."""

    table: Id
    revision: Id
    corrects: Id | None


class PreviewHand(Message):
    slot: Slot
    hand: Hand


class RecordHand(Message):
    slot: Slot
    hand: Hand


class Net(Record):
    person: Id
    net: Number


class Nets(Record):
    """What each person gained in any game."""

    game: Name
    currency: Name
    """Empty for points at the stake."""
    nets: Annotated[list[Net], Meta(max_length=100)]
    corrects: Id | None


class PreviewNets(Message):
    nets: Nets


class RecordNets(Message):
    nets: Nets


BookRequest: TypeAlias = (
    ShowBook
    | ShowStandings
    | ShowHistory
    | ShowEntry
    | Undo
    | PutBack
    | TakeBack
    | ShowDebts
    | Pay
    | AnswerClaim
    | AnswerProposal
    | ShowPaymentDetails
    | Remind
    | ShowPad
    | SeatPeople
    | CloseTable
    | SetLevels
    | AddGuest
    | PreviewHand
    | RecordHand
    | PreviewNets
    | RecordNets
)


class AskBook(Message):
    """Takes a request to a chat's book."""

    chat: Id
    request: BookRequest
    insist: bool
    """Whether the viewer has said yes to the `BookQuestion` that this request got."""
