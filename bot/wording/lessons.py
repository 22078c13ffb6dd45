"""Words the lessons: their list, and each one as an exercise."""

from typing import Any, NamedTuple

from bot.core.errors import Refusal
from bot.core.lessons import playing
from bot.core.lessons.lesson import RIGHT
from bot.core.lessons.progress import course, first_hand, note_try, progress_of, taught_games
from bot.core.positions import Position
from bot.wording.context import RenderContext
from bot.wording.exercises import Exercise, Feedback, Learner, Link, exercise_page
from bot.wording.names import label
from locales import Say
from storage.database import Queries


class Course(NamedTuple):
    """A game's lessons as one person is shown them. The main link is what they should do next."""

    title: str
    about: str
    lessons: list[Link]
    first_hand: Link


async def course_links(queries: Queries, person_id: int, say: Say) -> list[Link]:
    """A link to each game's lessons, which says how many of them a person has done."""
    links = []
    for game in taught_games():
        done = (await progress_of(queries, person_id, game)).done
        text = say("learn-game", game=say(f"{game}-name"), done=sum(done), count=len(done))
        links.append(Link(text, _course_page(game)))
    return links


async def course_of(queries: Queries, person_id: int, game: str, say: Say) -> Course:
    progress = await progress_of(queries, person_id, game)
    links = [
        Link(
            say("learn-done", title=_title(game, index, say)) if done else _title(game, index, say),
            _lesson_page(game, index),
            is_main=index == progress.next_index,
        )
        for index, done in enumerate(progress.done)
    ]
    hand = Link(say("learn-first-hand"), first_hand(game), is_main=progress.next_index is None)
    return Course(say(f"{game}-name"), say(f"{game}-lessons"), links, hand)


async def exercise(learner: Learner, words: list[str]) -> Exercise:
    """The lesson that a game and a number name."""
    game, number = words if len(words) == 2 else ("", "")
    numbered = {str(index + 1): index for index in range(len(course(game)))}
    if number not in numbered:
        raise Refusal("exercise-unknown")
    index, say = numbered[number], learner.say
    lesson = course(game)[index]

    async def judge(action: Any, after: Position) -> Feedback:
        verdict = lesson.verdict(after.game.write(action))
        await note_try(learner.db, learner.person.id, game, lesson, verdict)
        return Feedback(
            verdict == RIGHT,
            say(f"{game}-lesson-{lesson.name}-{verdict}"),
            tuple(playing.outcome(lesson, after, verdict)),
            (_onward(game, index + 1, say),) if verdict == RIGHT else (),
        )

    others = range(playing.LEARNER + 1, len(lesson.hands))
    names = (label(learner.person, say), *(say("name-computer", number=seat) for seat in others))
    return Exercise(
        position=playing.position_of(game, lesson),
        context=RenderContext(say, names),
        computers=frozenset(others),
        title=_title(game, index, say),
        task=say(f"{game}-lesson-{lesson.name}-task"),
        back=Link(say("learn-all"), _course_page(game)),
        judge=judge,
    )


def _onward(game: str, index: int, say: Say) -> Link:
    """The link to the lesson with this index, or after the last to a first hand."""
    if index < len(course(game)):
        return Link(say("learn-next"), _lesson_page(game, index), is_main=True)
    return Link(say("learn-first-hand"), first_hand(game), is_main=True)


def _title(game: str, index: int, say: Say) -> str:
    name = say(f"{game}-lesson-{course(game)[index].name}")
    return say("learn-numbered", number=index + 1, title=name)


def _course_page(game: str) -> str:
    return f"learn-{game}"


def _lesson_page(game: str, index: int) -> str:
    return exercise_page(f"lesson-{game}-{index + 1}")
