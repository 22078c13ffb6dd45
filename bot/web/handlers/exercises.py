"""Lists a game's lessons, shows an exercise, and takes its move."""

from bot.core.positions import Position
from bot.web import requests
from bot.web.games.catalog import GameAnswer, Scene, screen_of
from bot.web.handlers.caller import Caller
from bot.web.responses import CourseShown, ExerciseShown, ExerciseTried, PageLink, Player
from bot.wording.exercise_sources import open_exercise
from bot.wording.exercises import Exercise, Learner, Link
from bot.wording.lessons import course_of


async def course(caller: Caller, request: requests.AskCourse) -> CourseShown:
    await caller.check_user()
    shown = await course_of(caller.services.db.reader, caller.person.id, request.game, caller.say)
    links = list(map(page_link, (*shown.lessons, shown.first_hand)))
    return CourseShown(shown.title, shown.about, links)


async def show(caller: Caller, request: requests.AskExercise) -> ExerciseShown:
    exercise = await _exercise(caller, request.name)
    position = exercise.position
    players = [
        Player(name, "computer" if seat in exercise.computers else "user", away=False, total=None)
        for seat, name in enumerate(exercise.context.names)
    ]
    window = position.game.window(position.state)
    assert window
    return ExerciseShown(
        game=position.game.name,
        title=exercise.title,
        task=exercise.task,
        players=players,
        seat=position.seat,
        window=window.id,
        scene=_scene(exercise, position),
    )


async def try_move(caller: Caller, request: requests.TryMove) -> ExerciseTried:
    exercise = await _exercise(caller, request.name)
    feedback = await exercise.attempt(exercise.position.game.read(request.action))
    scenes = [_scene(exercise, position) for position in feedback.positions]
    links = list(map(page_link, feedback.links))
    return ExerciseTried(feedback.is_good, feedback.text, scenes, links)


async def ask_game(caller: Caller, request: requests.AskExerciseGame) -> GameAnswer:
    exercise = await _exercise(caller, request.name)
    position = exercise.position
    screen = screen_of(position.game.name)
    answer: GameAnswer = screen.answer(position.view, request.question, exercise.context)
    return answer


def page_link(link: Link) -> PageLink:
    page = link.to if isinstance(link.to, str) else f"first-{link.to.game}"
    return PageLink(link.label, page, link.is_main)


async def _exercise(caller: Caller, name: str) -> Exercise:
    # A guest's link is for one table. Its deals check their reader themselves.
    if name.startswith("lesson"):
        await caller.check_user()
    services = caller.services
    learner = Learner(caller.person, caller.say, services.db, services.ai_pool)
    return await open_exercise(learner, name)


def _scene(exercise: Exercise, position: Position) -> Scene:
    return screen_of(position.game.name).scene(position.view, exercise.context)
