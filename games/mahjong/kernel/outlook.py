"""Works out a view's outlook, from imagined deals and from the guesses about the opponents."""

from dataclasses import replace

import numpy as np

from games.compiled import Record
from games.mahjong.holding import Holding
from games.mahjong.kernel.encoding import bits, deal_record, player_record, repeated, rules_record
from games.mahjong.kernel.forecast import TALLY, play_deals
from games.mahjong.kernel.imagining import CLUES, MOST_ROUNDS
from games.mahjong.kernel.records import DICE, MOST_MOVES, PLAYER
from games.mahjong.kernel.runs import BY_SEAT, DISCARDED, DRAWN, OUTLOOK, TOP_RATE, round_after
from games.mahjong.kernel.shapes import shape_tables
from games.mahjong.opponents.guesses import Guesses, guess
from games.mahjong.opponents.network import ROUNDS
from games.mahjong.state import holding_of
from games.mahjong.tiles import BONUS_GROUPS, FACES, Tiles
from games.mahjong.unseen import unseen
from games.mahjong.view import SeatTiles, View
from games.seats import seat_after

_TURNS_PER_DISCARD, _TURNS_PER_MELD = 1.35, 0.9
"""The turns that an imagined hand plays, fitted so that it is as near as that of `strong` is."""
_WINS_TAKEN = 0.9
"""Scales the imagined wins to those of `strong`, which passes up small ones."""
_WORTH_OF_GUESSES = 250
"""The guesses weigh as much as this many imagined deals, where the two are averaged."""
_MOST_WINS_GUESSED = 1.5
"""Under a least tai, how many times as many wins as in the imagined deals the guesses may expect.

The imagined deals know exactly which hands reach it. After the last draw they have no wins to show.
"""
_ROUNDS_AVERAGED = 3
"""Over how many coming rounds the rates of all opponents' discards are taken together."""


def outlook_of(view: View, holding: Holding, deals: int, seed: int) -> Record:
    """The outlook from a view. The viewer watches so many imagined deals, with 16 tiles held."""
    outlook, opponents = np.zeros(1, OUTLOOK)[0], len(view.places) - 1
    outlook["opponents"], outlook["wall"] = opponents, view.wall - view.line
    outlook["per_total"] = 2 * opponents if view.seat == view.dealer else opponents + 1
    left, guesses = unseen(view), guess(view)
    places = tuple(laid._replace(fours=_fours(view, laid, left)) for laid in view.places)
    outlook["unseen"] = left
    tally = _play_imagined(replace(view, places=places), holding, deals, seed)
    _fill_rates(outlook, guesses)
    _fill_losses(view, outlook, guesses, tally)
    return outlook


def _fill_rates(outlook: Record, guesses: Guesses) -> None:
    """Fills in how readily each tile is drawn and discarded."""
    rates = np.zeros(outlook["rate"].shape)
    rates[:, DRAWN] = guesses.in_wall
    rates[:, BY_SEAT : BY_SEAT + outlook["opponents"]] = guesses.discards[:, ::-1]
    for now in range(ROUNDS):
        rates[now, DISCARDED] = guesses.discards[now : now + _ROUNDS_AVERAGED].sum(axis=(0, 1))
    outlook["rate"] = np.ceil(TOP_RATE * (rates / np.maximum(1e-9, rates.max(2, keepdims=True))))


def _fill_losses(view: View, outlook: Record, guesses: Guesses, tally: Record) -> None:
    """Fills in when another is likely to win, and what that costs."""
    playing, wins = np.cumsum(tally["ended"][::-1])[::-1], tally["won"].sum()
    trust = 1.0
    if view.rules.least_tai and view.wall > view.line:
        trust = min(1.0, _MOST_WINS_GUESSED * wins / playing.sum() / guesses.mean_wins)
    for name in ("danger", "paid_on", "per_base_on"):
        outlook[name] = trust * getattr(guesses, name)
    outlook["waits"] = outlook["danger"].sum(axis=1)
    rounds = [round_after(discards, len(view.places) - 1) for discards in range(MOST_MOVES)]
    won = _WINS_TAKEN * tally["won"] + _WORTH_OF_GUESSES * trust * guesses.wins[rounds]
    outlook["lasts"] = np.cumprod([1, *(1 - won / (playing + _WORTH_OF_GUESSES))[:-1]])
    for name in ("paid", "per_base"):
        guessed = _WORTH_OF_GUESSES * trust * getattr(guesses, name)
        outlook[name] = (tally[name] + guessed) / max(1, wins + _WORTH_OF_GUESSES * trust)


def _play_imagined(view: View, holding: Holding, count: int, seed: int) -> Record:
    """Imagines deals and plays them from the next seat's draw. Returns their tally."""
    assert view.seat is not None
    left, seated = unseen(view), []
    clues = np.zeros(1, CLUES)[0]
    for seat, laid in enumerate(view.places):
        melds = tuple(meld for meld in laid.melds if meld.tiles)
        seated.append(holding_of(view.flips, view.wind(seat), (), laid._replace(melds=melds)))
        if seat != view.seat:
            turns = _TURNS_PER_DISCARD * len(laid.discards) + _TURNS_PER_MELD * len(laid.melds)
            clues["turns"][seat] = min(MOST_ROUNDS, round(turns))
            clues["face_down_kongs"][seat] = len(laid.melds) - len(melds)
            clues["discarded"] += len(laid.discards)
    for ago in range(MOST_ROUNDS):
        clues["passed"][ago] = bits(
            laid.discards[-1 - ago] for laid in view.places if ago < len(laid.discards)
        )
    seated[view.seat] = holding
    wall = tuple(tile for tile in FACES for _ in range(left[tile]))
    deal = deal_record(view.places, view.dealer, wall, holding.hand)
    deal["watcher"], deal["turn"] = view.seat, seat_after(view.seat, len(seated))
    deals, tally = repeated(deal, count)[:, 0], np.zeros(1, TALLY)[0]
    players = repeated(
        np.array([player_record(view.rules, each) for each in seated], PLAYER), count
    )
    rules, dice = rules_record(view.rules, view.flips), np.array([(seed,)], DICE)[0]
    play_deals(shape_tables(), rules, clues, deals, players, dice, tally)
    return tally


def _fours(view: View, laid: SeatTiles, left: list[int]) -> tuple[Tiles, ...]:
    """A seat's dealt fours. For one that is face down, takes a whole group out of `left`."""
    fours = [group for group in laid.fours if group]
    for group in BONUS_GROUPS.values():
        whole = sum(left[tile] for tile in set(group) - view.wilds) == len(group)
        if whole and len(fours) < len(laid.fours):
            fours.append(group)
            for tile in group:
                left[tile] -= 1
    return tuple(fours)
