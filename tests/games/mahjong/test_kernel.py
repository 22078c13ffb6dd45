"""Holds the compiled kernel to the plain rules."""

from random import Random

import pytest
from numba import njit

from games.mahjong import GAME
from games.mahjong.actions import PASS, WIN, Action, Verb
from games.mahjong.count import Way
from games.mahjong.extras import GREENS
from games.mahjong.holding import Holding, validate
from games.mahjong.kernel import hands
from games.mahjong.kernel.counting import base_tai, complete_tai, winning_total
from games.mahjong.kernel.encoding import player_record, rules_record
from games.mahjong.kernel.known_deals import KnownDeals
from games.mahjong.kernel.shapes import shape_tables
from games.mahjong.melds import KONGS, Shape, meld_of, spell
from games.mahjong.notation import write_tile
from games.mahjong.rules import HOUSE_RULES, PRESETS, rules_of
from games.mahjong.scoring import score
from games.mahjong.tiles import BONUS, FULL_SET, GREEN, PLAYING, WINDS, chows_with, kind, wilds_of
from games.protocol import Decision, Illegal, Setup

pytestmark = pytest.mark.xdist_group("mahjong-kernel")

DEALS = 400
LIKE_TILES = [(), (), GREENS, (*WINDS, GREEN, 0), range(9), range(18, 34), range(0, 34, 3), BONUS]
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
    liked = rng.choice(LIKE_TILES)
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
        [deal] = KnownDeals([state]).play()
        ending = replayed(state, deal).ending
        winner = -1 if ending.winner is None else ending.winner
        assert (deal["winner"], tuple(deal["net"][:seats])) == (winner, ending.net), seed
        lines |= {line.name for count in ending.counts for line in count.lines}
    assert len(lines) > 20


def complete_holding(rng):
    """Five sets and a pair out of a few tiles, some melded, with wilds for some of the rest."""
    flips = (rng.choice(FULL_SET),) * 2 if rng.random() < 0.2 else tuple(rng.sample(FULL_SET, 2))
    wilds = [tile for tile in FULL_SET if tile in wilds_of(flips)]
    wilds = [tile for tile in set(wilds) for _ in range(wilds.count(tile) - flips.count(tile))]
    faces = [tile for tile in rng.choice(LIKE_TILES) or PLAYING if tile in PLAYING] or PLAYING
    chows, melded = rng.choice([0, 0.5]), rng.choice([0, 0.3, 0.9])
    melds, hand = [], [rng.choice(faces)] * 2
    for low in rng.choices(faces, k=5):
        is_chow = low in chows_with(low) and rng.random() < chows
        if rng.random() < melded:
            melds.append(meld_of(Shape.CHOW if is_chow else rng.choice([Shape.PUNG, *KONGS]), low))
        else:
            hand += spell(Shape.CHOW if is_chow else Shape.PUNG, low)
    rng.shuffle(hand)
    held = wilds[: rng.randint(0, min(len(wilds), len(hand)))]
    hand = tuple(sorted(held + hand[len(held) :]))
    return Holding(flips, rng.choice(WINDS), hand, tuple(melds))


@njit
def counted(shapes, rules, player):
    complete = complete_tai(shapes, rules, player)
    return winning_total(rules, player, complete, rules.self_draw, True), base_tai(rules, player)


def test_a_hand_is_counted_as_by_the_plain_rules():
    lines = set()
    for seed in range(3000):
        rng = Random(seed)
        rules, holding = rules_of(any_rules(rng)), complete_holding(rng)
        try:
            validate(rules._replace(chows=True), holding)
        except Illegal:
            continue
        count = score(rules, holding, Way.SELF)
        records = rules_record(rules, holding.flips), player_record(rules, holding)
        total, base = counted(shape_tables(), *records)
        assert (total, base) == (count.total if count.wins else -1, score(rules, holding).tai), seed
        lines |= {line.name for line in count.lines}
    assert lines > {"all-green", "four-winds", "wild-set", "lone-tile", "spare-twin", "pig-floor"}
