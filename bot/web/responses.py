"""What the server sends to the page. `npm run check` holds its JavaScript to these types."""

from typing import Literal, TypeAlias

from bot.web.book.responses import BookAnswer
from bot.web.games.catalog import GameAnswer, Scene
from bot.web.games.protocol import Hint
from bot.web.requests import Command, Reaction
from bot.web.wire import Message, Record


class Control(Record):
    """A button that gives a command."""

    label: str
    command: Command
    place: Literal["main", "more", "menu"]
    """The next thing to do, a choice beside it, or an item of the table's menu."""
    confirm: str
    """What to ask before giving it, or nothing."""


class Chair(Record):
    """One seat of a table as it is now."""

    name: str
    kind: Literal["user", "guest", "computer", "empty"]
    side: int | None
    """Which side it is on, counted from 1. None where nobody has a known partner."""
    note: str
    """Such as whose guest they are, or that autopilot has the seat."""
    away: bool
    ready: bool
    controls: list[Control]


class Player(Record):
    """Whoever has one seat in a deal."""

    name: str
    kind: Literal["user", "guest", "computer"]
    away: bool
    total: int | None
    """Their running score at the table. None in a game of levels."""


class ShownDeal(Record):
    """A deal as one viewer may know it."""

    id: int
    players: list[Player]
    seat: int | None
    """The viewer's seat in this deal."""
    window: int | None
    """The decision that the viewer is asked to make now."""
    running: bool
    over: bool
    hints: bool
    turn_seconds: int
    """The time for an ordinary turn. 0 is no limit."""
    code: str
    """The start of the hash of its deck."""
    scene: Scene | None


class TableState(Record):
    """All that one viewer is shown of a table."""

    id: int
    game: str
    has_screen: bool
    """False for a game that is played by buttons only."""
    title: str
    subtitle: str
    book: int | None
    """The chat whose book it is scored in. A guest is not told."""
    seat: int | None
    chairs: list[Chair]
    deal: ShownDeal | None
    banner: str
    """What holds up play or waits for the viewer's answer, if anything."""
    notes: list[str]
    """The standing, the queue, and who is waited for."""
    controls: list[Control]
    can_invite: bool
    can_rematch: bool
    closed: bool


class TableLink(Record):
    """An open table in a list."""

    id: int
    game: str
    title: str
    players: str
    is_own: bool
    is_asked: bool
    """Whether it waits for the viewer's move."""


class BookLink(Record):
    chat: int
    title: str


class GameLink(Record):
    game: str
    name: str


class PageLink(Record):
    """A button that opens a page."""

    label: str
    page: str
    is_main: bool


class Places(Message):
    """A person's tables and books, and the games that they can practise."""

    tables: list[TableLink]
    books: list[BookLink]
    games: list[GameLink]
    courses: list[PageLink]


class Done(Message):
    """The request has been carried out."""

    note: str
    """What to tell the viewer, if the table itself will not show it."""


class Opened(Message):
    """The table to go to."""

    table: int


class ReplayStep(Message):
    """One position of a finished deal, with every hand shown."""

    game: str
    step: int
    last_step: int
    players: list[Player]
    seat: int | None
    caption: str
    scene: Scene


class CourseShown(Message):
    """A game's lessons, and last the first hand."""

    title: str
    about: str
    links: list[PageLink]


class ExerciseShown(Message):
    """A position to try, and what to do in it."""

    game: str
    title: str
    task: str
    players: list[Player]
    seat: int
    window: int
    scene: Scene


class ExerciseTried(Message):
    """What is said of a move in an exercise, and each position that followed it."""

    is_good: bool
    text: str
    scenes: list[Scene]
    links: list[PageLink]


class Deck(Message):
    """A finished deal's salt and deck, whose SHA-256 begins with the code."""

    code: str
    text: str
    notation: str


class ReviewedDecision(Record):
    """A mistake or a good move, with the position as the viewer saw it."""

    is_mistake: bool
    when: str
    worth: str
    worse: str
    better: str
    reason: str
    retry_page: str | None
    scene: Scene


class AccuracyWeek(Record):
    label: str
    percent: int


class ReviewShown(Record):
    """The review of one deal, and the viewer's accuracy in all their reviews of its game."""

    game: str
    title: str
    accuracy: str
    notes: list[str]
    players: list[Player]
    seat: int
    decisions: list[ReviewedDecision]
    overall: str
    weeks: list[AccuracyWeek]


class ReviewProgress(Record):
    title: str
    text: str
    done: float
    """From 0 to 1."""


class ReviewState(Message):
    """A review's progress, or else the review."""

    progress: ReviewProgress | None
    review: ReviewShown | None


class InviteLink(Message):
    url: str


Answer: TypeAlias = (
    Done
    | Places
    | Opened
    | Hint
    | GameAnswer
    | ReplayStep
    | CourseShown
    | ExerciseShown
    | ExerciseTried
    | Deck
    | ReviewState
    | InviteLink
    | BookAnswer
)


class Welcome(Message):
    """The socket is verified."""

    language: str
    start: str
    """The page that the launch data or the link names, or nothing."""
    is_guest: bool
    version: str
    """Changes with the page's files, so that a page from before an upgrade can reload."""


class Goodbye(Message):
    """Why the socket is being closed for good. The page must not reconnect by itself."""

    text: str


class Pong(Message):
    """Answers a `Ping`."""


class Reply(Message):
    id: str
    answer: Answer


class Refused(Message):
    """A request has changed nothing."""

    id: str
    text: str


class TableShown(Message):
    """The whole state of the watched table. It is sent only when it differs from the last."""

    table: TableState
    seconds: int
    """The time that the viewer was given for their decision, or 0."""
    seconds_left: float | None


class Reacted(Message):
    seat: int
    reaction: Reaction


class Reminded(Message):
    """Someone has nudged the viewer, or half of their time has passed."""

    text: str


ServerFrame: TypeAlias = (
    Welcome | Goodbye | Pong | Reply | Refused | TableShown | Reacted | Reminded
)
