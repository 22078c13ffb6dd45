"""Opens a finished deal: its deck, and its replay with every hand shown."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

from bot.core import catalog
from bot.core.errors import Refusal
from bot.core.tables import deal_log
from games.protocol import AnyGame, Decision, Illegal, Seat
from storage import chats, deals, matches, people
from storage.chats import Chat
from storage.database import Queries
from storage.deals import StoredDeal
from storage.people import Person


@dataclass(frozen=True, slots=True)
class FinishedDeal:
    """A scored deal that its reader may see in full."""

    game: AnyGame
    stored: StoredDeal
    players: tuple[Person, ...]

    @property
    def deck_hash(self) -> str:
        return deal_log.deck_hash(self.stored)

    @property
    def salted_deck(self) -> str:
        return deal_log.salted_deck(self.stored)


@dataclass(frozen=True, slots=True)
class ReplayStep:
    """One position in a replay, with the move that led to it if that was an open one."""

    number: int
    last_number: int
    views: tuple[Any, ...]
    """By seat."""
    seat: Seat | None
    action: Any


class _Position(NamedTuple):
    state: Any
    seat: Seat | None = None
    action: Any = None


async def open_deal(
    queries: Queries, deal_id: int, reader: Person, is_member: Callable[[Chat], Awaitable[bool]]
) -> FinishedDeal:
    """Opens a scored deal to one of its players or a member of its group. Refuses all else."""
    deal = await deals.get(queries, deal_id)
    if deal is None or deal.outcome != "scored":
        raise Refusal("review-unknown")
    match = await matches.get(queries, deal.match_id)
    if not (reader.id in deal.players or await is_member(await chats.get(queries, match.chat_id))):
        raise Refusal("review-unknown")
    known = await people.by_id(queries, deal.players)
    return FinishedDeal(catalog.game(match.game), deal, tuple(known[each] for each in deal.players))


async def replay_step(queries: Queries, deal: FinishedDeal, number: int) -> ReplayStep:
    """The step of a replay with this number, or the last if there are fewer."""
    try:
        positions = _positions(deal, await deals.moves(queries, deal.stored.id))
    except Illegal:
        raise Refusal("review-spoilt") from None
    last = len(positions) - 1
    state, seat, action = positions[min(number, last)]
    views = tuple(deal.game.view(state, each) for each in range(len(deal.players)))
    return ReplayStep(min(number, last), last, views, seat, action)


def _positions(deal: FinishedDeal, moves: list[tuple[int, str]]) -> list[_Position]:
    """The position after each public event. All the answers in a sealed window make one."""
    game = deal.game
    states = list(deal_log.states(game, deal.stored, moves))
    positions = [_Position(states[0])]
    for (before, after), (seat, text) in zip(pairwise(states), moves, strict=True):
        window, next_window = game.window(before), game.window(after)
        if window and window.decision is not Decision.SEALED:
            positions.append(_Position(after, seat, game.read(text)))
        elif not (window and next_window) or window.id != next_window.id:
            positions.append(_Position(after))
    return positions
