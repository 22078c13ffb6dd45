"""The judge calls only a clear difference a mistake."""

from random import Random

import pytest

from bot.core import catalog
from bot.core.positions import Position
from bot.core.review import judge
from bot.core.review.decisions import Choice
from games.lookahead import Analysis, Limit
from games.protocol import Setup


def choices_of(name, player, seed=0):
    """Seat 0's decisions in a deal in which everyone is this player."""
    game, rng, choices = catalog.game(name), Random(seed), []
    rules = game.presets[game.default_preset]
    state = game.start(
        Setup(rules, game.opening(rules, 0)), rng.sample(game.pieces, len(game.pieces))
    )
    while window := game.window(state):
        seat = window.seats[0]
        view = game.view(state, seat)
        move = game.players[player](view, rng)
        if seat == 0 and (judged := game.judging.judged_move(view, move)) is not None:
            choices.append(Choice(len(choices), Position(game, state, seat), judged))
        state = game.act(state, seat, move)
    return choices


CHOICES = choices_of("mahjong", "basic")
PLAYED = {choice.position.view: choice.move for choice in CHOICES}


def expert_who_finds(worth_of_played, noise):
    """Every move but the one that was played is worth 0."""

    async def analyse(view, seed, work, include):
        rng = Random(f"{seed} {run}")
        samples = {
            move: [rng.gauss(worth_of_played * (move == PLAYED[view]), noise) for _ in range(30)]
            for move in view.moves
        }
        return Analysis(max(samples, key=lambda move: sum(samples[move])), samples)

    run = Random(noise).random()
    return analyse


async def test_noise_is_not_called_a_mistake():
    """The best of a dozen equal moves seems to lead by some tai, in nearly every decision."""
    reviews = [await judge.review(CHOICES, expert_who_finds(0, noise)) for noise in range(10, 20)]
    assert sum(review.judged for review in reviews) > 80
    assert sum(len(review.findings) for review in reviews) <= 1


async def test_a_sure_but_small_difference_is_no_mistake():
    assert not (await judge.review(CHOICES, expert_who_finds(-0.8, 0.01))).findings


async def test_a_cost_is_not_inflated_by_picking_the_best_rival():
    review = await judge.review(CHOICES, expert_who_finds(-20, 10))
    costs = [-each.gain for each in review.mistakes]
    assert len(costs) == len(CHOICES)
    assert costs == sorted(costs, reverse=True)
    assert sum(costs) / len(costs) == pytest.approx(20, abs=1.5)


async def test_the_best_of_the_good_moves_are_praised():
    done = []
    review = await judge.review(CHOICES, expert_who_finds(5, 1), report=done.append)
    assert (len(review.good_moves), review.mistakes) == (judge.GOOD_MOVES, ())
    assert done == sorted(done)
    assert done[-1] == pytest.approx(1)


async def test_the_real_expert_finds_more_to_blame_in_random_play_than_in_strong():
    expert = catalog.game("mahjong").load_expert()

    async def analyse(view, seed, work, include):
        return expert(view, Limit(work), seed, include)

    careless, careful = [
        await judge.review(choices_of("mahjong", player, seed=1), analyse, work=5)
        for player in ("random", "strong")
    ]
    assert len(careless.mistakes) > len(careful.mistakes)
