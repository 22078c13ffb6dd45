"""What the page is told of a score book. Every string is plain text in the viewer's language."""

from typing import Literal, TypeAlias

from bot.web.book.requests import Debt, MahjongInput, Nets, ShengjiInput, Slot
from bot.web.wire import Message, Record


class Gain(Record):
    """A gain or a loss, as a number and in words."""

    value: int
    text: str


class Chip(Record):
    """One of several things to choose from."""

    key: str
    label: str


class BookSummary(Message):
    title: str
    version: str
    """Differs whenever something in the book does."""
    waiting: int
    """How many questions wait for the viewer's answer."""
    is_playing: bool
    """Whether the viewer is at a real table that has been used this evening."""


class BookChanged(Message):
    """A command has been carried out."""

    note: str
    subject: int | None
    """The entry, the table or the person that it has made."""


class BookQuestion(Message):
    """Nothing has changed yet. If the viewer says yes, the page sends the request again."""

    lines: list[str]
    yes: str


class Ranked(Record):
    """One player's line in a ranking."""

    person: int
    rank: int
    name: str
    plain_name: str
    """Without the mark of a guest."""
    is_own: bool
    total: Gain
    record: str
    running: list[int]
    """Their total at the start and after each step. Empty if the chart has no room for them."""


class Ranking(Record):
    key: str
    title: str
    players: list[Ranked]
    steps: str
    """What the chart's steps are: hands or sessions."""
    unit: int
    """How many of the totals' units are shown as one."""


class Paragraph(Record):
    title: str
    lines: list[str]


class Standings(Message):
    periods: list[Chip]
    period: str
    heading: list[str]
    rankings: list[Chip]
    ranking: Ranking | None
    levels: list[Paragraph]


class ListedEntry(Record):
    number: int
    day: str
    """As in 2026-10-31, in the book's time zone."""
    caption: str
    headline: str
    own: list[Gain]
    """What it gave or cost the viewer."""
    undone: bool


class EntryPage(Message):
    entries: list[ListedEntry]
    older: int | None
    today: str


class EntryDetails(Message):
    """One entry in full, and what the viewer may do to it."""

    title: str
    time: str
    lines: list[str]
    notes: list[str]
    undone: bool
    deal: int | None
    """The deal to replay."""
    actions: list[Literal["Undo", "PutBack", "TakeBack", "Correct"]]


class Transfer(Record):
    """An unpaid transfer of the plan."""

    debt: Debt
    payer: str
    payee: str
    amount: Gain
    """Its value is a gain or a loss only for its own payee or payer."""
    note: str
    role: Literal["pay", "receive", "none"]
    unreported: Gain
    """How much of it nobody has reported as paid."""
    can_remind: bool


class Waiting(Record):
    """A reported payment or a proposed entry, with the labels of the viewer's answers."""

    request: Literal["AnswerClaim", "AnswerProposal"]
    id: int
    lines: list[str]
    yes: str | None
    no: str


class Balance(Record):
    name: str
    is_own: bool
    amount: Gain


class Debts(Message):
    own: list[Gain]
    """The viewer's balance in each currency, as a sentence."""
    waiting: list[Waiting]
    transfers: list[Transfer]
    balances: list[list[Balance]]
    """By currency."""


class HowToPay(Message):
    details: list[str]
    note: str


class MahjongForm(Message):
    hand: MahjongInput
    """What to start from."""


class LevelGroup(Record):
    """Those who share a level: a side, or one player."""

    seats: list[int]
    level: int
    """Its place among the form's levels."""


class ShengjiForm(Message):
    hand: ShengjiInput
    """What to start from."""
    levels: list[str]
    """Those of a match, from the lowest."""
    groups: list[LevelGroup]
    most_friends: int
    """0 where partners are fixed."""
    points: list[int]
    """Those that get a key."""
    target: int
    """The points with which the attackers win."""


class Sitter(Record):
    """Whoever has a seat at a real table. A free seat's person is 0."""

    person: int
    name: str
    total: Gain
    """In the open session."""


class TablePad(Record):
    """A real table, ready for a hand."""

    slot: Slot
    title: str
    game: str
    partners: str
    seats: list[Sitter]
    bench: list[int]
    notes: list[str]
    form: MahjongForm | ShengjiForm | None
    """None while a seat is free."""
    last: ListedEntry | None


class Member(Record):
    id: int
    name: str


class TableShape(Record):
    seats: int
    partners: str
    label: str


class TableGame(Record):
    """A game that can be recorded at a real table."""

    game: str
    name: str
    shapes: list[TableShape]
    usual: TableShape


class Pad(Message):
    tables: list[TablePad]
    """The likeliest first."""
    table_games: list[TableGame]
    people: list[Member]
    """The likeliest players first."""
    games: list[Chip]
    currencies: list[Chip]
    nets: Nets
    """What the form for nets starts from."""


class HandPreview(Message):
    """What a hand would do. The lists are empty while something is missing."""

    lines: list[str]
    gains: list[Gain]
    """By seat."""
    asks_jack: bool
    """Whether it matters if a J took the last trick."""


class NetLine(Record):
    person: int
    net: Gain
    rest: Gain
    """The net with which this person would bring the sum to zero."""
    worth: str
    """What their points are in money."""


class NetsPreview(Message):
    lines: list[NetLine]
    excess: int
    note: str
    can_record: bool


BookAnswer: TypeAlias = (
    BookSummary
    | BookChanged
    | BookQuestion
    | Standings
    | EntryPage
    | EntryDetails
    | Debts
    | HowToPay
    | Pad
    | HandPreview
    | NetsPreview
)
