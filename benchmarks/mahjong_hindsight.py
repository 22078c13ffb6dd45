"""Makes the examples for `mahjong_opponents`: what each discarder saw, and what was really so.

Every output of the network is a rate. So its truth is two numbers: how much of the thing there was,
and how many chances it had.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias

import numpy as np

from benchmarks.mahjong_self_play import Decision, play_deal
from games.compiled import Record
from games.mahjong import visibility
from games.mahjong.actions import PASS, WIN, Verb
from games.mahjong.count import Way
from games.mahjong.distance import distance, useful_tiles
from games.mahjong.kernel.runs import round_after
from games.mahjong.opponents.network import OF_SEAT, OF_TILES, ROUNDS, by_name
from games.mahjong.opponents.signs import SIGNS, SLOTS, opponents_of, signs_of, stake
from games.mahjong.payment import counted_base
from games.mahjong.players.payoffs import Payoffs
from games.mahjong.players.strong import MoveEvaluator
from games.mahjong.scoring import score
from games.mahjong.state import State, holding_at
from games.mahjong.tiles import PLAYING, Tile
from games.mahjong.unseen import unseen
from games.mahjong.view import Ending, Offer, View
from games.protocol import Seat

EXAMPLE = np.dtype(
    [
        ("signs", SIGNS),
        ("of_tiles", "f2", (2, sum(OF_TILES.values()), SLOTS)),
        ("of_seat", "f4", (2, sum(OF_SEAT.values()))),
    ]
)
"""One opponent as a discarder saw them, and the truth: first the amounts, then the chances."""
AMOUNT, CHANCES = range(2)

Truth: TypeAlias = dict[str, Record]
"""Parts of an example by the name of their output, each by `AMOUNT` or `CHANCES` and by round."""


class Turn(NamedTuple):
    """A discard that was made."""

    state: State
    view: View
    tile: Tile
    payments: Mapping[Seat, Mapping[Tile, int]]
    """For each opponent: the tiles on which they would have won, and what the discarder paid."""


def examples_of(seed: int) -> Record:
    """An example for each opponent at each discard of one deal."""
    decisions, last = play_deal(seed)
    turns = [_turn_of(each) for each in decisions if each.move.verb is Verb.DISCARD]
    assert last.ending
    count, at = sum(len(turn.payments) for turn in turns), 0
    examples = np.zeros(count, EXAMPLE)
    for number, turn in enumerate(turns):
        left = _natural(turn.view, unseen(turn.view))
        for seat, signs in zip(turn.payments, signs_of(turn.view), strict=True):
            example, at, usual = examples[at], at + 1, signs["usual_payment"]
            example["signs"] = signs
            truth = by_name(OF_TILES, example["of_tiles"]) | by_name(OF_SEAT, example["of_seat"])
            _note_hand(truth, turn, seat, left)
            discards = _note_turns(truth, turns[number:], seat, left, usual)
            _note_ending(truth, turn.view, last.ending, seat, discards, usual)
    return examples


def _turn_of(decision: Decision) -> Turn:
    state, view, (_, tile) = decision
    assert tile is not None
    totals = {seat: _wins_taken(state, seat, tile) for seat in opponents_of(view)}
    bases = {seat: score(state.rules, holding_at(state, seat)).tai for seat in totals}
    payments = {
        seat: {wait: _payment(view, seat, total, bases) for wait, total in totals[seat].items()}
        for seat in totals
    }
    return Turn(state, view, tile, payments)


def _wins_taken(state: State, seat: Seat, discard: Tile) -> dict[Tile, int]:
    """The discards of the player on turn on which `strong` would win, each with its total."""
    if distance(state.hands[seat], state.wilds) > 1:
        return {}
    view = replace(
        visibility.view(state, seat), offer=Offer(state.turn, discard), moves=(WIN, PASS)
    )
    least, payoffs = MoveEvaluator(view).value_of_playing_on(PASS), Payoffs(view, unseen(view))
    holding, waits = holding_at(state, seat), useful_tiles(view.hand, view.wilds)
    counts = {tile: score(state.rules, holding.plus(tile), Way.DISCARD) for tile in waits}
    return {
        tile: count.total
        for tile, count in counts.items()
        if count.wins and payoffs.for_win(count.total) >= least
    }


def _payment(view: View, winner: Seat, total: int, bases: Mapping[Seat, int]) -> int:
    """What the viewer pays if they have no base."""
    counted = {seat: counted_base(base, view.rules.least_base) for seat, base in bases.items()}
    return sum(stake(view, seat) * tai for seat, tai in (counted | {winner: total}).items())


def _natural(view: View, counts: Sequence[int] | Record) -> Record:
    """Counts by face, for only the tiles that can be discarded."""
    natural = np.zeros(SLOTS)
    tiles = [tile for tile in PLAYING if tile not in view.wilds]
    natural[tiles] = np.take(counts, tiles)
    return natural


def _note_hand(truth: Truth, turn: Turn, seat: Seat, left: Record) -> None:
    view, hand = turn.view, turn.state.hands[seat]
    truth["holds"][:, 0] = _natural(view, np.bincount(hand, minlength=SLOTS)), left
    hidden = unseen(view)
    truth["holds_wild"][AMOUNT] = sum(tile in view.wilds for tile in hand)
    truth["holds_wild"][CHANCES] = sum(hidden[tile] for tile in view.wilds)


def _note_turns(truth: Truth, turns: Sequence[Turn], seat: Seat, left: Record, usual: float) -> int:
    """Notes a seat's waits and discards from the first turn on. Counts the others' discards."""
    view, discards = turns[0].view, 0
    opponents, left = len(view.places) - 1, left.copy()
    may_discard = left + _natural(view, np.bincount(view.hand, minlength=SLOTS)) > 0
    for turn in turns:
        if turn.view.seat == view.seat:
            ahead = round_after(discards, opponents)
            truth["wins_on"][CHANCES, ahead] += may_discard
            for tile, payment in turn.payments[seat].items():
                truth["wins_on"][AMOUNT, ahead, tile] += may_discard[tile]
                truth["paid_on"][:, ahead, tile] += may_discard[tile] * np.r_[payment / usual, 1]
            continue
        if turn.view.seat == seat:
            ahead = min(ROUNDS - 1, discards // opponents)
            truth["discards"][CHANCES, ahead] += left / max(1, left.sum())
            truth["discards"][AMOUNT, ahead, turn.tile] += left[turn.tile] > 0
        left[turn.tile], discards = max(0, left[turn.tile] - 1), discards + 1
    return discards


def _note_ending(
    truth: Truth, view: View, ending: Ending, seat: Seat, discards: int, usual: float
) -> None:
    won = ending.winner == seat and ending.giver != view.seat
    rounds = [round_after(so_far, len(view.places) - 1) for so_far in range(discards + 1)]
    truth["wins"][CHANCES] = np.bincount(rounds, minlength=ROUNDS)
    truth["wins"][AMOUNT, rounds[-1]] = won
    truth["mean_wins"][:, 0] = won, discards + 1
    if won:
        bases = {other: ending.counts[other].tai for other in opponents_of(view)}
        truth["paid"][:, 0] = _payment(view, seat, ending.counts[seat].total, bases) / usual, 1
