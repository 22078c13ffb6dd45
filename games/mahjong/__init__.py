"""Taipao mahjong (台炮麻将): sixteen tiles, six wilds, counted in tai."""

from games.lookahead import Expert, Judging
from games.mahjong import deal, ending, play, visibility
from games.mahjong.actions import Action, read_action, write_action
from games.mahjong.contrast import judged_move
from games.mahjong.players.basic import basic, random, safe_move
from games.mahjong.players.strong import strong
from games.mahjong.questions import QUESTIONS
from games.mahjong.rules import HOUSE_RULES, PRESETS
from games.mahjong.state import State
from games.mahjong.view import View
from games.protocol import Game

__all__ = ["GAME"]


def _load_expert() -> Expert[View, Action]:
    from games.mahjong.players.expert import load

    return load()


GAME: Game[State, View, Action] = Game(
    name="mahjong",
    version=1,
    has_matches=False,
    presets=PRESETS,
    house_rules=HOUSE_RULES,
    seat_counts=deal.seat_counts,
    deck_for=deal.deck_for,
    sides_for=deal.sides_for,
    first_standing=deal.first_standing,
    start=deal.start,
    window=play.window,
    act=play.act,
    view=visibility.view,
    result=ending.result,
    write=write_action,
    read=read_action,
    safe_move=safe_move,
    players={"random": random, "basic": basic, "strong": strong},
    load_expert=_load_expert,
    judging=Judging(judged_move, least_difference=1.0),
    questions=QUESTIONS,
)
