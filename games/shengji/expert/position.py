"""One decision, as the kernel sees it: imagines deals, and plays moves out on them."""

from typing import Any

import numpy as np

from games.shengji.actions import Bury, Call, Play
from games.shengji.cards import without
from games.shengji.counting import count_cards
from games.shengji.expert.encoding import deals_for, pile_of, players_with, set_calls, table_for
from games.shengji.expert.layout import layout_for
from games.shengji.friends import FriendCall
from games.shengji.kernel.imagining import imagine
from games.shengji.kernel.playout import play_out
from games.shengji.kernel.records import KITTY, MOST_CARDS, MOST_COPIES, MOST_SEATS
from games.shengji.kernel.weights import PlayoutWeights
from games.shengji.players.calling import calls
from games.shengji.view import View

_WARM_UP = 8
"""The first imagined deals are dropped, as the unseen cards begin in order."""


class Position:
    """The view of a seat that is to bury, call or play."""

    def __init__(self, view: View, seed: int) -> None:
        count = count_cards(view)
        self.view = view
        self.players = players_with(PlayoutWeights())
        self._tables = table_for(view.rules, view.order, view.seats)
        self._deals = deals_for(view, count)
        self._layouts, self._clues = layout_for(view, count)
        self._rng = np.random.default_rng(abs(seed))
        trick = view.trick.plays if view.trick else ()
        self._given = len(trick)
        self._plays = np.zeros((MOST_SEATS * MOST_CARDS + 1, MOST_COPIES), "i8")
        for row, cards in enumerate(trick):
            self._plays[row] = pile_of(view.order, cards)
        self.imagine(_WARM_UP)

    def imagine(self, deals: int) -> Any:
        """So many more imagined deals, each with a pile for every seat and the kitty."""
        hands = np.empty((deals, KITTY + 1, MOST_COPIES), "i8")
        imagine(self._tables, self._layouts, self._clues, self._rng, hands)
        return hands

    def play_out(self, move: Bury | Call | Play, hands: Any) -> tuple[Any, Any]:
        """For each imagined deal, the attackers' final points and whether this seat is one.

        A play of no cards leaves this move to the kernel too.
        """
        view, order, called = self.view, self.view.order, self.view.calls
        self._plays[self._given] = pile_of(order, move.cards if isinstance(move, Play) else ())
        if isinstance(move, Call):
            called = tuple(FriendCall(*each) for each in move.called)
        elif isinstance(move, Bury):
            after = view._replace(hand=without(view.hand, move.cards), kitty=move.cards)
            hands = hands.copy()
            hands[:, view.seat] = pile_of(order, after.hand)
            hands[:, KITTY] = pile_of(order, after.kitty)
            if view.standing.personal:
                called = tuple(FriendCall(*each) for each in calls(after))
        set_calls(self._deals[0], order, called)
        results = np.empty((len(hands), 2), "i8")
        play_out(self._tables, self._deals, self.players, hands, self._plays, self._given, results)
        return results[:, 0], results[:, 1] >> view.seat & 1 == 0

    @property
    def last_playout(self) -> Any:
        """The piles that were played after the move, and then rows that mean nothing."""
        return self._plays[self._given + 1 :]
