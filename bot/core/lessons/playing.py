"""Makes a lesson's position with the game's own rules, and plays on from the learner's move."""

from collections.abc import Iterator

from bot.core import catalog
from bot.core.lessons.decks import STACKED
from bot.core.lessons.lesson import RIGHT, Lesson
from bot.core.positions import Position
from games.protocol import Setup

LEARNER = 0
"""The learner's seat."""


def position_of(game_name: str, lesson: Lesson) -> Position:
    """The position in which the learner must decide, with nobody else waited for."""
    game, seats = catalog.game(game_name), len(lesson.hands)
    rules = game.presets[game.default_preset]
    setup = Setup(rules, game.first_standing(rules, seats, lesson.dealer), seats)
    deck = STACKED[game_name](game.deck_for(rules, seats), lesson)
    position = Position(game, game.start(setup, deck), LEARNER)
    for move in lesson.moves:
        position = _scripted(position, move)
    return _others_pass(position)


def outcome(lesson: Lesson, after: Position, verdict: str) -> Iterator[Position]:
    """The position after the learner's move, and after each move that shows what comes of it."""
    position, game = after, after.game
    yield position
    for _ in range(lesson.replies):
        window = game.window(position.state)
        assert window
        seat = window.seats[0]
        position = position.with_move(seat, game.safe_move(game.view(position.state, seat)))
        yield position
    for move in lesson.then if verdict == RIGHT else ():
        position = _scripted(position, move)
        yield position


def _scripted(position: Position, move: str) -> Position:
    """Makes one of a lesson's moves. Of the others, whoever is then asked in secret passes."""
    seat, _, action = move.partition(" ")
    return _others_pass(position.with_move(int(seat), position.game.read(action)))


def _others_pass(position: Position) -> Position:
    for seat in position.others_asked():
        position = position.with_move(seat, position.game.read("pass"))
    return position
