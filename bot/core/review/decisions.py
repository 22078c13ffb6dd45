"""Finds the decisions that a player made in a finished deal."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.core.errors import Refusal
from bot.core.finished_deals import FinishedDeal, replayed_states, with_its_table
from bot.core.positions import Position
from games.lookahead import Judging
from storage import deals
from storage.database import Queries
from storage.people import Person


class Choice(NamedTuple):
    """A decision with more than one possible move, and the move that was made."""

    number: int
    """How many moves of the deal came before it."""
    position: Position
    move: Any


@dataclass(frozen=True, slots=True)
class OwnDeal:
    """A finished deal, opened by one of its players."""

    finished: FinishedDeal
    person: Person
    judging: Judging[Any, Any]
    choices: dict[int, Choice]
    """By number, those that the person is known to have made."""
    made_by_others: int
    """How many more of their seat's were made by a time-out or autopilot, or maybe so."""

    @property
    def id(self) -> int:
        return self.finished.stored.id


async def open_own_deal(queries: Queries, deal_id: int, person: Person) -> OwnDeal:
    """Opens a scored deal to one of its players, and refuses everyone else alike."""

    stored = await deals.get(queries, deal_id)
    if stored is None or stored.outcome != "scored" or person.id not in stored.players:
        raise Refusal("review-not-yours")
    deal = await with_its_table(queries, stored)
    game, seat = deal.game, stored.players.index(person.id)
    if game.judging is None:
        raise Refusal("review-no-judge")
    moves, own = await deals.moves(queries, deal_id), await deals.made_by_owner(queries, deal_id)
    states = replayed_states(deal, moves)
    choices = []
    for number, (mover, text) in enumerate(moves):
        if mover == seat:
            position = Position(game, states[number], seat)
            if (move := game.judging.judged_move(position.view, game.read(text))) is not None:
                choices.append(Choice(number, position, move))
    made = {choice.number: choice for choice in choices if choice.number in own}
    return OwnDeal(deal, person, game.judging, made, len(choices) - len(made))
