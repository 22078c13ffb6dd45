"""What the page may send. `npm run check` holds its JavaScript to these types."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from bot.web.book.requests import AskBook
from bot.web.wire import Id, Message, Record

Secret: TypeAlias = Annotated[str, Meta(min_length=16, max_length=64)]
Text: TypeAlias = Annotated[str, Meta(max_length=400)]

Reaction: TypeAlias = Literal["praise", "laugh", "wow", "cry", "hurry", "thanks"]

CommandName: TypeAlias = Literal[
    "Join",
    "Leave",
    "ComeBack",
    "DrawPartners",
    "NewMatch",
    "Ready",
    "Deal",
    "Pause",
    "Resume",
    "VoteEnd",
    "DeclineEnd",
    "FreeSeat",
    "Nudge",
    "Withdraw",
]


class Hello(Message):
    """A socket's first frame from inside Telegram."""

    launch_data: str


class GuestHello(Message):
    """A socket's first frame from a guest's link."""

    link: Text
    browser: Secret
    """A secret that this browser has made and keeps."""
    language: Annotated[str, Meta(max_length=35)]


class Ping(Message):
    """Says that the page is alive, and whether it is in sight. It is answered with a `Pong`."""

    visible: bool


class ListPlaces(Message):
    """Asks for the viewer's tables and books."""


class Watch(Message):
    """Asks for a table's state, now and at each change. None stops that."""

    table: Id | None


class Practise(Message):
    """Opens a table against computers, or finds the one that is in play."""

    game: Text


class Rematch(Message):
    """Opens a table like one that has ended, or joins the one that someone else has opened."""

    table: Id


class Command(Record):
    """One of the table service's commands, with its fields by name."""

    name: CommandName
    fields: dict[str, Id | bool | None]


class Execute(Message):
    """Gives a command, as one of the table's controls has it."""

    table: Id
    command: Command


class Move(Message):
    """Makes a move, written as in the deal log."""

    table: Id
    deal: Id
    window: Id
    action: Text


class AskHint(Message):
    """Asks what the coach would do."""

    table: Id
    deal: Id
    window: Id


class AskGame(Message):
    """Asks the game about the viewer's own view, such as whether some cards may be played."""

    table: Id
    question: Text


class AskReplay(Message):
    """Asks for one step of a finished deal."""

    deal: Id
    step: Id


class AskDeck(Message):
    """Asks for the deck of a finished deal, to check against its code."""

    deal: Id


class AskReview(Message):
    """Asks for the review of the viewer's own decisions in a finished deal, and so begins it."""

    deal: Id
    wait: bool
    """Whether to answer only once it has got further, if it is still being made."""


class React(Message):
    """Shows a reaction at the viewer's seat."""

    table: Id
    reaction: Reaction


class Invite(Message):
    """Asks for a link that seats a guest."""

    table: Id
    name: Text


class AskCourse(Message):
    """Asks for a game's lessons, and which of them the viewer has done."""

    game: Text


class FirstHand(Message):
    """Opens the table that a game's lessons end at, or finds the one that is in play."""

    game: Text


class AskExercise(Message):
    """Asks for a position to try, such as a lesson's."""

    name: Text


class TryMove(Message):
    """Tries a move in an exercise, written as in the deal log."""

    name: Text
    action: Text


class AskExerciseGame(Message):
    """Asks the game about an exercise's position, as `AskGame` does at a table."""

    name: Text
    question: Text


Request: TypeAlias = (
    ListPlaces
    | Watch
    | Practise
    | Rematch
    | Execute
    | Move
    | AskHint
    | AskGame
    | AskReplay
    | AskDeck
    | AskCourse
    | FirstHand
    | AskReview
    | AskExercise
    | TryMove
    | AskExerciseGame
    | React
    | Invite
    | AskBook
)


class Call(Message):
    """A request, which gets a `Reply` or a `Refused` with the same id."""

    id: Secret
    """Random. A request that is sent again with the same id changes nothing again."""
    request: Request


FirstFrame: TypeAlias = Hello | GuestHello
ClientFrame: TypeAlias = Ping | Call
