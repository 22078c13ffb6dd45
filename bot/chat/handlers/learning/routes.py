"""The commands and buttons of lessons and exercises."""

from bot.chat.handlers.learning import courses, exercises
from bot.chat.handlers.menus.buttons import LEARN
from bot.chat.routing.routes import Routes
from bot.runtime.workers import Workers


def learning_routes(ai_pool: Workers) -> Routes:
    shown = exercises.ChatExercises(ai_pool)
    return Routes(
        commands={"learn": courses.by_command},
        taps={LEARN: courses.by_button, exercises.OPEN: shown.open, exercises.MOVE: shown.tap},
        links={LEARN: courses.by_button},
    )
