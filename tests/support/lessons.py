"""Tries moves in the lessons."""

from bot.core.lessons.lesson import lessons_of
from bot.core.lessons.playing import outcome, position_of

TRIES = {
    "mahjong": {
        "sets": {
            "partial": "discard 6m",
            "pair": "discard 2s",
            "wrong": "discard 1m",
            "right": "discard 4z",
        },
        "winning": {"wrong": "discard 8m", "right": "win"},
        "pung": {"wrong": "pass", "right": "pung 7z"},
        "chow": {"breaks": "chow 567s", "wrong": "pass", "right": "chow 345s"},
        "kong": {"wrong": "discard 4z", "right": "kong 9p"},
        "wilds": {"wrong": "pass", "right": "win"},
        "tai": {"mixed": "discard 5p", "wrong": "discard 7z", "right": "discard 9s"},
        "paying": {"wrong": "pass", "right": "win"},
    },
    "shengji": {
        "following": {"wrong": "play SJ", "right": "play SA"},
        "points": {"five": "play D5", "wrong": "play D8", "right": "play DK"},
        "trumps": {"wrong": "play CA", "right": "play H3"},
        "declaring": {"short": "declare S2", "wrong": "pass", "right": "declare H2"},
        "kitty": {
            "trump": "bury C2 S4 C3 C4 C6 D3 D4 D6",
            "points": "bury S10 S4 C3 C4 C6 D3 D4 D6",
            "wrong": "bury SA S4 C3 C4 C6 D3 D4 D6",
            "right": "bury S3 S4 C3 C4 C6 D3 D4 D6",
        },
        "pairs": {"wrong": "play SA SK", "right": "play SQ SQ"},
        "tractors": {
            "apart": "play DK DK D9 D9",
            "wrong": "play SA",
            "right": "play SQ SQ SJ SJ",
        },
        "throws": {"failed": "play SA SA S9", "wrong": "play SA SA", "right": "play SA SK SA"},
    },
}
"""By game and lesson: a move for each verdict, the right one last."""


class Tried:
    """A lesson's position. Called with a move, it gives its verdict and the last view shown."""

    def __init__(self, game, name):
        self.lesson = next(each for each in lessons_of(game) if each.name == name)
        self.position = position_of(game, self.lesson)
        self.view = self.position.view

    def __call__(self, move):
        verdict = self.lesson.verdict(move)
        after = self.position.after(self.position.game.read(move))
        *_, last = outcome(self.lesson, after, verdict)
        return verdict, last.view
