"""Shengji (升级), also called Eighty Points (八十分) and Tractor (拖拉机)."""

from games.lookahead import Expert, Judging
from games.protocol import Game
from games.shengji import actions, deal, questions, rules, standing
from games.shengji.contrast import judged_move
from games.shengji.players import basic, random_player, strong
from games.shengji.view import View

__all__ = ["GAME"]


def _load_expert() -> Expert[View, actions.Action]:
    from games.shengji.expert.search import load

    return load()


GAME: Game[deal.State, View, actions.Action] = Game(
    name="shengji",
    version=1,
    has_matches=True,
    presets=rules.PRESETS,
    house_rules=rules.HOUSE_RULES,
    seat_counts=deal.seat_counts,
    deck_for=deal.deck_for,
    sides_for=deal.sides_for,
    first_standing=standing.first_standing,
    can_continue=standing.can_continue,
    seat_newcomer=standing.seat_newcomer,
    add_seats=standing.add_seats,
    start=deal.start,
    window=deal.window,
    act=deal.act,
    view=deal.view,
    result=deal.result,
    write=actions.write,
    read=actions.read,
    safe_move=basic.safe_move,
    players={"random": random_player.move, "basic": basic.move, "strong": strong.move},
    load_expert=_load_expert,
    judging=Judging(judged_move, least_difference=0.03),
    questions=questions.QUESTIONS,
)
