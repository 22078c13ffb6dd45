"""Holds the compiled kernel to the plain rules."""

from random import Random

import pytest

from games.mahjong import GAME
from games.mahjong.actions import PASS, WIN, Action, Verb
from games.mahjong.count import LINES
from games.mahjong.extras import GREENS
from games.mahjong.kernel import hands
from games.mahjong.kernel.position import play_known
from games.mahjong.notation import write_tile
from games.mahjong.rules import HOUSE_RULES, PRESETS
from games.mahjong.tiles import BONUS, FULL_SET, GREEN, WINDS, kind
from games.protocol import Decision, Setup

pytestmark = pytest.mark.xdist_group("mahjong-kernel")

DEALS = 1200
VERBS = {hands.DISCARD: Verb.DISCARD, hands.CHOW: Verb.CHOW, hands.PUNG: Verb.PUNG}


def any_rules(rng):
    """A preset, or house rules all changed at random."""
    if rng.random() < 0.3:
        return rng.choice(list(PRESETS.values()))
    rules = {rule.key: rng.choice(rule.choices[:21]) for rule in HOUSE_RULES}
    return rules | {"least_tai": rng.choice([0, 0, 25, 60]), "cap": rng.choice([0, 0, 0, 90])}


def any_deck(rng):
    """A shuffled deck, often with like tiles near the top, so that rare hands come up."""
    flips = rng.sample(FULL_SET, 2) if rng.random() < 0.8 else [rng.randrange(34)] * 2
    rest = list(FULL_SET)
    for flip in flips:
        rest.remove(flip)
    liked = rng.choice(
        [(), (), GREENS, (*WINDS, GREEN, 0, 1), range(9), range(18, 34), range(0, 34, 3), BONUS]
    )
    wild_lead, lead = rng.choice([0, 0, 0.6, 0.95]), rng.choice([0.7, 0.9, 0.99])

    def depth(tile):
        is_wild = kind(tile) in map(kind, flips)
        return rng.random() * (1 - (wild_lead if is_wild else lead * (tile in liked)))

    return [write_tile(tile) for tile in (*flips, *sorted(rest, key=depth))]


def replayed(state, deal):
    """Makes the kernel's moves in the plain engine, which refuses any that is illegal."""
    moves = [
        (seat, WIN if move == hands.WIN else Action(VERBS.get(move, Verb.KONG), tile), move)
        for seat, move, tile in deal["moves"][: deal["move_count"]].tolist()
    ]
    while window := GAME.window(state):
        seat, action, move = moves[0] if moves else (None, None, None)
        if window.decision is not Decision.SEALED:
            assert action == WIN or WIN not in state.moves[seat]
            state, moves = GAME.act(state, seat, action), moves[1:]
            continue
        claims = move in (hands.CHOW, hands.PUNG, hands.CLAIMED_KONG) or (
            action == WIN and WIN in state.moves[seat]
        )
        answers = {asked: WIN if WIN in state.moves[asked] else PASS for asked in window.seats} | (
            {seat: action} if claims else {}
        )
        for asked, answer in answers.items():
            state = GAME.act(state, asked, answer)
        moves = moves[claims:]
    # A share-out and a pig that must win end the deal without a move.
    assert [action for _, action, _ in moves] in ([], [WIN])
    return state


def test_a_playout_is_legal_takes_every_win_and_is_paid_as_by_the_plain_rules():
    lines = set()
    for seed in range(DEALS):
        rng = Random(seed)
        seats = rng.choice([2, 3, 4])
        setup = Setup(any_rules(rng), {"dealer": rng.randrange(seats)}, seats)
        state = GAME.start(setup, any_deck(rng))
        [deal] = play_known([state])
        ending = replayed(state, deal).ending
        winner = -1 if ending.winner is None else ending.winner
        assert (deal["winner"], tuple(deal["net"][:seats])) == (winner, ending.net), seed
        lines |= {line.name for count in ending.counts for line in count.lines}
    assert lines == set(LINES)
