import json
from dataclasses import replace
from random import Random

import pytest

from bot.core import catalog
from bot.simulate import duplicate, estimate
from tests.support import duel
from tests.support.command import PAIZHUO, apart, paizhuo

ONE_BASIC = "basic,random,random,random"
BASIC_PAIR = "basic,random,basic,random"


def simulated(*arguments):
    result = paizhuo("simulate", *arguments, "--jobs", "1", "--json")
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout)


def spied(monkeypatch, name):
    """The setup and deck of every deal that is started."""
    game, started = catalog.game(name), []

    def start(setup, deck):
        started.append((setup, deck))
        return game.start(setup, deck)

    monkeypatch.setattr(catalog, "game", lambda _: replace(game, start=start))
    return started


def test_everyone_sits_everywhere_and_partners_stay_partners():
    games = map(catalog.game, ("mahjong", "shengji"))
    mahjong, shengji = (duplicate.rotations(game.sides) for game in games)
    assert mahjong == [(0, 1, 2, 3), (1, 2, 3, 0), (2, 3, 0, 1), (3, 0, 1, 2)]
    assert shengji == [(0, 1, 2, 3), (1, 0, 3, 2)]


@pytest.mark.parametrize(
    ("arguments", "seats"),
    [("", 2), ("--rules crowd", 7), ("--players basic,random,random", 3)],
)
def test_the_rules_or_the_listed_players_set_the_seats_and_the_deck(monkeypatch, arguments, seats):
    duel.install(monkeypatch)
    started = spied(monkeypatch, "duel")
    report = simulated("duel", "--deals", "42", *arguments.split())
    assert (len(report["net"]), report["deals"], report["decks"]) == (seats, 42, 42 // seats)
    assert {(setup.seats, len(deck)) for setup, deck in started} == {(seats, 5 * seats + 2)}
    assert sum(report["net"]) == 0
    assert sum(report["wins"]) >= 42


@pytest.mark.parametrize("name", catalog.GAMES)
def test_every_preset_is_simulated_at_every_size(name):
    game = catalog.game(name)
    for preset, rules in game.presets.items():
        for seats in game.seat_counts(rules):
            players = ",".join(["basic"] * seats)
            report = simulated(name, "--rules", preset, "--deals", "1", "--players", players)
            assert report["deals"] == len(game.sides_for(rules, seats))
            assert (len(report["net"]), sum(report["net"])) == (seats, 0)


def test_deals_are_rounded_up_so_that_each_deck_goes_right_round(monkeypatch):
    started = spied(monkeypatch, "mahjong")
    report = simulated("mahjong", "--deals", "5", "--players", ONE_BASIC)
    assert (report["deals"], report["decks"]) == (8, 2)
    assert started == [started[0]] * 4 + [started[4]] * 4
    assert started[0] != started[4]
    assert report["net_per_deal_interval"] == [None] * 4
    assert report["wins"][0] > max(report["wins"][1:])
    assert sum(report["net"]) == 0


def test_a_match_goes_on_and_results_follow_the_listed_players(monkeypatch):
    started = spied(monkeypatch, "shengji")
    report = simulated("shengji", "--deals", "12", "--players", "random,basic,random,basic")
    assert {setup.standing["first_deal"] for setup, _ in started} == {True, False}
    assert report["wins"][:2] == report["wins"][2:]
    assert report["wins"][0] + report["wins"][1] == 12
    low, high = report["net_per_deal_interval"][1]
    assert 0 < low < report["net"][1] / 12 < high
    assert report["deals_per_second"] > 0


def test_equal_players_who_never_guess_come_out_exactly_level():
    report = simulated("mahjong", "--deals", "4", "--players", "basic,basic,basic,basic")
    assert report["net"] == [0, 0, 0, 0]


@pytest.mark.parametrize("name", catalog.GAMES)
def test_the_seed_alone_decides_the_result(name):
    deals = 2 * len(catalog.game(name).sides)
    arguments = (name, "--deals", str(deals), "--players", "strong,basic,random,basic")
    here = simulated(*arguments, "--seed", "7")
    process = apart(*PAIZHUO, "simulate", *arguments, "--seed", "7", "--jobs", "2", "--json")
    assert json.loads(process.stdout) | {"deals_per_second": 0} == here | {"deals_per_second": 0}


@pytest.mark.xdist_group("mahjong-kernel")
def test_the_expert_plays_the_same_for_the_same_seed_and_work():
    arguments = ("mahjong", "--deals", "4", "--players", "Expert,basic", "--work", "2")
    first, second = (simulated(*arguments) | {"deals_per_second": 0} for _ in range(2))
    assert first == second
    assert first["players"] == ["expert", "basic"]


def test_another_seed_deals_other_decks(monkeypatch):
    started = spied(monkeypatch, "shengji")
    for seed in "12":
        simulated("shengji", "--deals", "1", "--players", BASIC_PAIR, "--seed", seed)
    assert started[0][1] != started[2][1]


def test_what_people_type_means_the_clean_form():
    report = simulated(
        "Shengji",
        "--rules",
        " STANDARD",
        "--deals",
        "２",
        "--players",
        "Basic， random、ｂａｓｉｃ random",
    )
    assert (report["rules"], report["players"]) == ("standard", BASIC_PAIR.split(","))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess", "not one of mahjong, shengji"),
        ("mahjong --rules eighty", "not one of classic, folk"),
        ("mahjong --players basic", "needs 2, 3 or 4 players, and 1 is listed"),
        ("mahjong --players basic,basic,basic,best", "'best' is not one of"),
        ("mahjong --deals 0", "--deals"),
        ("mahjong --jobs 0", "--jobs"),
    ],
)
def test_a_bad_argument_is_named(arguments, cause):
    result = paizhuo("simulate", *arguments.split())
    assert result.exit_code == 2
    assert cause in result.stderr


def test_the_interval_is_students():
    # The standard deviation is the root of 2.5, and the tables give t = 2.776 for four degrees.
    mean, margin = estimate.per_deal([1, 2, 3, 4, 5], replays=1)
    assert (mean, margin) == (3, pytest.approx(2.776 * 0.5**0.5, rel=0.003))


def test_replays_that_all_agree_add_no_confidence():
    decks = [Random(seed).randint(-9, 9) for seed in range(30)]
    fourfold = estimate.per_deal([4 * net for net in decks], replays=4)
    assert fourfold == pytest.approx(estimate.per_deal(decks, replays=1))


def test_winning_every_deal_is_not_certainty():
    assert estimate.rate([2] * 10, replays=2) == (1, pytest.approx(0.3085, abs=1e-4))
