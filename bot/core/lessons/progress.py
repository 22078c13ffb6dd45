"""How far a person is with a game's lessons, and the table that the lessons end at."""

from typing import NamedTuple

from bot.core import catalog
from bot.core.errors import Refusal
from bot.core.lessons.lesson import RIGHT, Lesson, lessons_of
from bot.core.tables.commands import TableConfig
from storage import lessons
from storage.database import Database, Queries


class Progress(NamedTuple):
    """A game's lessons, and for each whether a person has done it."""

    lessons: tuple[Lesson, ...]
    done: tuple[bool, ...]

    @property
    def next_index(self) -> int | None:
        """The first lesson that is not done, if there is one."""
        return self.done.index(False) if False in self.done else None


def taught_games() -> list[str]:
    """The games that have lessons."""
    return [game for game in catalog.GAMES if lessons_of(game)]


def course(game: str) -> tuple[Lesson, ...]:
    """The lessons of a game. A client can send any name, so one without lessons is refused."""
    if game not in taught_games():
        raise Refusal("exercise-unknown")
    return lessons_of(game)


async def progress_of(queries: Queries, person_id: int, game: str) -> Progress:
    taught, done = course(game), await lessons.done(queries, person_id, game)
    return Progress(taught, tuple(lesson.name in done for lesson in taught))


async def note_try(db: Database, person_id: int, game: str, lesson: Lesson, verdict: str) -> None:
    """Remembers a lesson as done once its right move has been made."""
    if verdict == RIGHT:
        async with db.transaction() as tx:
            await lessons.mark_done(tx, person_id, game, lesson.name)


def first_hand(game: str) -> TableConfig:
    """A practice table with gentle computers, under the preset that the lessons teach."""
    course(game)
    return TableConfig(game, catalog.game(game).default_preset, gentle=True)
