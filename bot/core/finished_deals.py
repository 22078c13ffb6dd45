"""Opens a finished deal: its result, its deck, and its replay with every hand shown."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

from bot.core import catalog
from bot.core.errors import Refusal
from bot.core.tables import deal_log
from games.protocol import AnyGame, Illegal, Seat, Values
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
    chat: Chat
    players: tuple[Person, ...]

    @property
    def rules(self) -> Values:
        return deal_log.rules_of(self.game, self.stored)

    @property
    def deck_hash(self) -> str:
        return deal_log.deck_hash(self.stored)

    @property
    def salted_deck(self) -> str:
        return deal_log.salted_deck(self.stored)


@dataclass(frozen=True, slots=True)
class ReplayStep:
    """One position in a replay, and how it came about."""

    number: int
    last_number: int
    views: tuple[Any, ...]
    """By seat."""
    before: tuple[Any, ...]
    """The views of the step before. At the first step they are the same as `views`."""
    moves: tuple[tuple[Seat, Any], ...]
    """One open move, or every answer in a sealed window. Empty at the first step."""


class _Position(NamedTuple):
    state: Any
    moves: tuple[tuple[Seat, Any], ...] = ()


async def open_deal(
    queries: Queries, deal_id: int, reader: Person, is_member: Callable[[Chat], Awaitable[bool]]
) -> FinishedDeal:
    """Opens a scored deal to one of its players or a member of its group. Refuses all else."""
    deal = await deals.get(queries, deal_id)
    if deal is None or deal.outcome != "scored":
        raise Refusal("finished-unknown")
    finished = await with_its_table(queries, deal)
    if not (reader.id in deal.players or await is_member(finished.chat)):
        raise Refusal("finished-unknown")
    return finished


async def with_its_table(queries: Queries, deal: StoredDeal) -> FinishedDeal:
    """A scored deal with its game, chat and players. The caller checks who may see it."""
    match = await matches.get(queries, deal.match_id)
    chat = await chats.get(queries, match.chat_id)
    known = await people.by_id(queries, deal.players)
    players = tuple(known[each] for each in deal.players)
    return FinishedDeal(catalog.game(match.game), deal, chat, players)


async def final_view(queries: Queries, deal: FinishedDeal, reader: Person) -> Any:
    """The end of a deal, from the reader's seat if they played in it."""
    seat = deal.stored.players.index(reader.id) if reader.id in deal.stored.players else None
    return deal.game.view((await _positions(queries, deal))[-1].state, seat)


async def replay_step(queries: Queries, deal: FinishedDeal, number: int) -> ReplayStep:
    """The step of a replay with this number, or the last if there are fewer."""
    positions = await _positions(queries, deal)
    last = len(positions) - 1
    number = min(number, last)
    views, before = (
        tuple(deal.game.view(positions[at].state, seat) for seat in range(len(deal.players)))
        for at in (number, max(number - 1, 0))
    )
    return ReplayStep(number, last, views, before, positions[number].moves)


def replayed_states(deal: FinishedDeal, moves: Sequence[tuple[Seat, str]]) -> list[Any]:
    """The first state, and the one after each move. Refuses a deal whose rules have changed."""
    try:
        states = list(deal_log.states(deal.game, deal.stored, moves))
    except Illegal:
        raise Refusal("finished-spoilt") from None
    if deal.game.window(states[-1]):
        raise Refusal("finished-spoilt")
    return states


async def _positions(queries: Queries, deal: FinishedDeal) -> list[_Position]:
    """The position after each public event. All the answers in a sealed window make one."""
    game, moves = deal.game, await deals.moves(queries, deal.stored.id)
    states = replayed_states(deal, moves)
    positions, since_last = [_Position(states[0])], []
    for (before, after), (seat, text) in zip(pairwise(states), moves, strict=True):
        since_last.append((seat, game.read(text)))
        window, next_window = game.window(before), game.window(after)
        if not (window and next_window) or window.id != next_window.id:
            positions.append(_Position(after, tuple(since_last)))
            since_last.clear()
    return positions
