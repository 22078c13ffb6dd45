"""Shows an exercise in a DM with the game's own picture and buttons, and takes its move."""

from cachetools import LRUCache
from markupsafe import Markup

from bot.chat.handlers.tables.buttons import open_button
from bot.chat.messages.button_data import pack
from bot.chat.messages.content import Button, Content, Keyboard, Style, rows
from bot.chat.routing.request import Request
from bot.chat.screens.lookup import screen_of
from bot.chat.screens.protocol import Draft, Redraft
from bot.core.errors import Refusal
from bot.core.positions import Position
from bot.runtime.workers import Workers
from bot.wording.context import RenderContext
from bot.wording.exercise_sources import open_exercise
from bot.wording.exercises import Exercise, Feedback, Learner, Link, exercise_page
from bot.wording.text import lines
from storage.people import Person

OPEN, MOVE = "try", "tm"
"""The routes of a button that opens an exercise, and of the game's own buttons in one."""

DRAFTS_KEPT = 1000


class ChatExercises:
    """Handles the buttons of exercises. As at a table, selected cards are not stored."""

    def __init__(self, ai_pool: Workers) -> None:
        self._ai_pool = ai_pool
        self._drafts: LRUCache[tuple[int, str], Draft] = LRUCache(DRAFTS_KEPT)

    async def open(self, request: Request) -> None:
        """Shows an exercise from its start. The data is its name, with colons between the words."""
        name = request.text.replace(":", "-")
        exercise = await self._exercise(request, name)
        self._drafts.pop((request.person.id, name), None)
        request.show(_task(request, name, exercise, Draft()))

    async def tap(self, request: Request) -> None:
        """Changes the draft or tries a move. The data is `name:the game's own data`."""
        name, _, data = request.text.partition(":")
        exercise, key = await self._exercise(request, name), (request.person.id, name)
        position, draft = exercise.position, self._drafts.get(key, Draft())
        meant = screen_of(position.game.name).tap(position.view, draft, data, exercise.context)
        if isinstance(meant, Redraft):
            self._drafts[key] = meant.draft
            request.show(_task(request, name, exercise, meant.draft))
            request.toast(meant.toast)
            return
        feedback = await exercise.attempt(meant.action)
        self._drafts.pop(key, None)
        request.show(_feedback(request, name, exercise, feedback))
        request.toast(meant.label)

    async def _exercise(self, request: Request, name: str) -> Exercise:
        if not request.chat.private:
            raise Refusal("button-unknown")
        learner = Learner(request.person, request.say, request.services.db, self._ai_pool)
        return await open_exercise(learner, name)


def link_button(link: Link) -> Button:
    """The button that leads where a link does."""
    style: Style | None = "primary" if link.is_main else None
    if isinstance(link.to, str):
        return Button(link.label, link.to.replace("-", ":"), style=style)
    return open_button(link.label, link.to, style=style)


def _link_rows(links: tuple[Link, ...]) -> Keyboard:
    main = rows((link_button(link) for link in links if link.is_main), 1)
    return main + rows((link_button(link) for link in links if not link.is_main), 2)


def _task(request: Request, name: str, exercise: Exercise, draft: Draft) -> Content:
    position = exercise.position
    own = screen_of(position.game.name).keys(position.view, draft, exercise.context)
    keyboard = tuple(
        tuple(Button(each.label, pack(MOVE, name, each.data), style=each.style) for each in row)
        for row in own
    )
    keyboard += ((link_button(exercise.back),),)
    return _message(request, exercise, position, exercise.task, keyboard)


def _feedback(request: Request, name: str, exercise: Exercise, feedback: Feedback) -> Content:
    say = request.say
    again = Link(say("exercise-again"), exercise_page(name), is_main=not feedback.is_good)
    text = say("exercise-good" if feedback.is_good else "exercise-bad", text=feedback.text)
    keyboard = _link_rows((again, *feedback.links, exercise.back))
    return _message(request, exercise, feedback.positions[-1], text, keyboard)


def _message(
    request: Request, exercise: Exercise, position: Position, text: str, keyboard: Keyboard
) -> Content:
    words = lines(Markup("<b>{}</b>").format(exercise.title), text)
    return position_message(request.person, position, exercise.context, words, keyboard)


def position_message(
    reader: Person, position: Position, context: RenderContext, words: Markup, keyboard: Keyboard
) -> Content:
    """The table, with these words in place of the line that says whose move it is."""
    screen = screen_of(position.game.name)
    scene = (screen.result if position.is_over else screen.scene)(position.view, context)
    # The words come last, to be next to the buttons.
    if position.is_over:
        caption, table = lines(scene.caption, words), scene.text
    else:
        caption, table = words, lines(*scene.text.split("\n")[1:])
    content = Content(caption, keyboard, scene.picture, lines(table, "", words))
    return content if reader.pictures else content.as_text()
