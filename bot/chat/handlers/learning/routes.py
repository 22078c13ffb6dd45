"""The commands and buttons of lessons and exercises."""

from bot.chat.handlers.learning import exercises
from bot.chat.routing.routes import Routes
from bot.runtime.workers import Workers


def learning_routes(ai_pool: Workers) -> Routes:
    shown = exercises.ChatExercises(ai_pool)
    return Routes(taps={exercises.OPEN: shown.open, exercises.MOVE: shown.tap})
