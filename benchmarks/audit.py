"""Replays every deal in a bot's database, to compare with what people saw and with the ledger."""

from dataclasses import dataclass, field
from typing import Any, TypeAlias

from benchmarks.rig import Rig
from bot.chat.screens.lookup import screen_of
from bot.chat.screens.protocol import Draft, Move
from bot.core import catalog
from bot.core.tables import deal_log
from bot.wording.context import RenderContext
from games.protocol import Result
from locales import voice
from storage import deals
from storage.database import open_database

Key: TypeAlias = tuple[int, int, int]
"""A deal, a window, and a person's id at Telegram."""


def check(holds: bool, otherwise: str) -> None:
    if not holds:
        raise AssertionError(otherwise)


@dataclass
class Played:
    windows: set[tuple[int, int]] = field(default_factory=set)
    views: dict[Key, tuple[str, Any]] = field(default_factory=dict)
    """The game and the view behind each move of a person's."""
    actions: dict[Key, str] = field(default_factory=dict)
    results: dict[int, tuple[tuple[int, ...], Result]] = field(default_factory=dict)
    """With the players, by deal."""

    def meaning(self, key: Key, data: str) -> tuple[str, str]:
        """The move that a button stood for, and the toast that confirms it."""
        name, view = self.views[key]
        move = screen_of(name).tap(view, Draft(), data, RenderContext(voice("en"), tuple("abcd")))
        assert isinstance(move, Move)
        return catalog.game(name).write(move.action), move.label


async def replay_all(rig: Rig, *, only_latest: bool = False) -> Played:
    """Raises `Illegal` if a log holds a move twice."""
    played = Played()
    users = dict(rig.sql("SELECT id, telegram_id FROM people WHERE telegram_id"))
    among = "WHERE deals.id IN (SELECT deal_id FROM tables)" if only_latest else ""
    found = rig.sql(
        f"SELECT deals.id, game FROM deals JOIN matches ON matches.id = match_id {among}"
    )
    async with open_database(rig.database, alone=False) as db:
        for deal_id, name in found:
            game, deal = catalog.game(name), await deals.get(db.reader, deal_id)
            assert deal
            moves = await deals.moves(db.reader, deal_id)
            states = list(deal_log.states(game, deal, moves))
            for number, state in enumerate(states):
                if (window := game.window(state)) is None:
                    played.results[deal_id] = deal.players, game.result(state)
                    continue
                played.windows.add((deal_id, window.id))
                for seat, action in moves[number : number + 1]:
                    if user := users.get(deal.players[seat]):
                        played.views[deal_id, window.id, user] = name, game.view(state, seat)
                        played.actions[deal_id, window.id, user] = action
    return played


def check_ledger(rig: Rig, played: Played) -> None:
    lines = [
        (deal, players[payer], players[payee], tai)
        for deal, (players, result) in played.results.items()
        for payer, payee, tai in result.payments
    ]
    nets = [
        (deal, person, net)
        for deal, (players, result) in played.results.items()
        for person, net in zip(players, result.net, strict=True)
    ]
    of_deals = "JOIN entries ON id = entry_id WHERE deal_id"
    stored_lines = rig.sql(f"SELECT deal_id, payer_id, payee_id, tai FROM entry_lines {of_deals}")
    stored_nets = rig.sql(f"SELECT deal_id, person_id, net FROM entry_seats {of_deals}")
    check(sorted(stored_lines) == sorted(lines), "the ledger's lines differ from the replay")
    check(sorted(stored_nets) == sorted(nets), "the ledger's scores differ from the replay")
    unbalanced = "SELECT 1 FROM balances GROUP BY chat_id, currency HAVING sum(amount)"
    check(not rig.sql(unbalanced), "balances do not sum to zero")
