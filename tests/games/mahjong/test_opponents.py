"""The guesses about what the opponents hold, wait for and would win."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from games.mahjong import GAME
from games.mahjong.actions import Verb
from games.mahjong.kernel.outlook import outlook_of
from games.mahjong.kernel.runs import BY_SEAT, TOP_RATE
from games.mahjong.melds import Meld, Shape
from games.mahjong.notation import read_tiles
from games.mahjong.opponents.guesses import guess
from games.mahjong.rules import HOUSE_RULES, PRESETS
from games.mahjong.tiles import BONUS, PLANTS
from games.mahjong.unseen import own_holding, unseen
from games.mahjong.view import SeatTiles
from games.protocol import Setup
from tests.games.mahjong.table import E, N, S, Table, W

pytestmark = pytest.mark.xdist_group("mahjong-kernel")

DOTS, BAMBOO = list(read_tiles("2345678p")), list(read_tiles("2345678s"))


def discards(seed, rules=PRESETS["classic"], seats=4, player="basic"):
    """Each discard of a deal: the view, the tile, and the state once all have answered it."""
    rng, waiting = Random(seed), None
    state = GAME.start(Setup(rules, {"dealer": 0}, seats), rng.sample(GAME.pieces, 144))
    while window := GAME.window(state):
        view = GAME.view(state, window.seats[0])
        move = GAME.players[player](view, rng)
        state = GAME.act(state, view.seat, move)
        waiting = (view, move.tile) if move.verb is Verb.DISCARD else waiting
        if waiting and (state.ending or not state.claiming):
            yield *waiting, state
            waiting = None


def laid(thrown, chows="", bonus=""):
    melds = tuple(Meld(Shape.CHOW, read_tiles(chow)) for chow in chows.split())
    return SeatTiles(16 - 3 * len(melds), melds, read_tiles(bonus), (), read_tiles(thrown))


def sixth_turn(south=None, north=None):
    """East's view, when each has thrown five tiles."""
    view = Table("111222333m567m11z66z7z", flips="9m8m").view(E)
    places = {
        E: view.places[E]._replace(discards=read_tiles("2z3z4z1s9s")),
        S: south or laid("2z3z4z1s9s"),
        W: laid("2z3z4z1p9p"),
        N: north or laid("2z3z4z1p9p"),
    }
    return replace(view, places=tuple(places.values()), wall=view.wall - 20)


def test_one_who_melds_dots_and_throws_bamboo_is_taken_to_collect_dots():
    usual = guess(sixth_turn())
    guesses = guess(sixth_turn(laid("5s4m6s3s7s", "123p 456p 678p")))
    assert guesses.danger[0, DOTS].sum() > 2 * guesses.danger[0, BAMBOO].sum()
    assert guesses.discards[1, 0, DOTS].sum() < guesses.discards[1, 0, BAMBOO].sum()
    assert guesses.mean_wins > usual.mean_wins
    assert guesses.paid > usual.paid


def test_the_last_copy_of_a_tile_that_all_have_thrown_is_likely_in_the_wall():
    in_wall = guess(sixth_turn(laid("2z3z4z1p9p"))).in_wall
    assert in_wall[list(read_tiles("19p"))].min() > 0.7 > in_wall[DOTS].max()


def test_a_tile_that_all_have_just_let_pass_is_safer_than_its_like():
    guesses = guess(sixth_turn(laid("2z3z4z1s5s", "123p 456p"), laid("2z3z4z1p5s", "234p 678p")))
    five, four, six = read_tiles("546s")
    assert 2 * guesses.danger[0, five] < min(guesses.danger[0, [four, six]])


def test_the_bonus_tiles_on_the_table_raise_what_a_loss_costs():
    rich = sixth_turn(laid("2z3z4z1s9s", "123p 456p", "1234f"))
    poor = sixth_turn(laid("2z3z4z1s9s", "123p 456p"))
    assert guess(rich).paid > guess(poor).paid + 15


def test_the_guesses_add_up_to_what_happens_between_strong_players():
    dangers, won, walls = [], [], []
    for seed in range(60):
        for view, tile, after in discards(seed, player="strong"):
            guesses = guess(view)
            dangers.append(guesses.danger[0, tile])
            won.append(bool(after.ending) and after.ending.giver == view.seat)
            walls.append(guesses.in_wall @ unseen(view) - view.wall)
    assert sum(dangers) == pytest.approx(sum(won), rel=0.3)
    assert np.mean(dangers, where=won) > 2 * np.mean(dangers)
    assert np.abs(walls).mean() < 2


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_under_any_rules_the_chances_are_chances_and_no_wild_or_bonus_tile_is_discarded(seats):
    for seed in range(6):
        rng = Random(seed)
        rules = {rule.key: rng.choice(rule.choices) for rule in HOUSE_RULES}
        for view, _, _ in list(discards(seed, rules, seats))[::4]:
            guesses, kept = guess(view), list(BONUS | view.wilds)
            assert all(np.isfinite(each).all() and np.min(each) >= 0 for each in guesses)
            assert max(guesses.danger.max(), guesses.in_wall.max(), guesses.wins.max()) <= 1
            assert not guesses.discards[..., kept].any()
            assert not guesses.danger[:, kept].any()


def outlook(view):
    holding = own_holding(view)
    return outlook_of(view, holding._replace(hand=holding.hand[:16]), 40, 0)


@pytest.mark.parametrize(("seat", "source"), [("south", BY_SEAT + 2), ("north", BY_SEAT)])
def test_the_outlook_expects_few_dots_from_the_very_seat_that_collects_them(seat, source):
    rates = outlook(sixth_turn(**{seat: laid("5s4m6s3s7s", "123p 456p 678p")}))["rate"]
    share = rates[1, BY_SEAT:, :][:, DOTS].sum(axis=1) / rates[1, BY_SEAT:].sum(axis=1)
    assert BY_SEAT + share.argmin() == source
    assert rates.max() == TOP_RATE


@pytest.mark.parametrize("least_tai", [0, 3])
def test_the_last_discard_of_a_deal_is_dangerous_too(least_tai):
    view = sixth_turn(laid("5s4m6s3s7s", "123p 456p 678p"))
    rules = view.rules._replace(share_out=False, least_tai=least_tai)
    view = replace(view, rules=rules, line=view.wall)
    assert outlook(view)["danger"][0] == pytest.approx(guess(view).danger[0])
    assert outlook(view)["paid_on"][0, DOTS].min() > 0


def test_the_outlook_has_no_tile_that_must_lie_face_down():
    view = sixth_turn(laid("2z3z4z1s9s", bonus="1f5z")._replace(fours=((),)))
    assert not outlook(view)["unseen"][list(PLANTS)].any()
