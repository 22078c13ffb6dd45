"""What each mahjong lesson says of its position is true."""

from games.mahjong import GAME
from games.mahjong.distance import is_complete
from games.mahjong.notation import read_tiles, write_meld, write_tile, write_tiles
from games.mahjong.tiles import PLAYING
from locales import voice
from tests.support.lessons import Tried


def lesson(name):
    return Tried("mahjong", name)


def says(key, *phrases):
    return all(phrase in voice("en")(f"mahjong-lesson-{key}") for phrase in phrases)


def waits(view):
    tiles = (tile for tile in PLAYING if tile not in view.wilds)
    return write_tiles(t for t in tiles if is_complete(tuple(sorted((*view.hand, t))), view.wilds))


def moves(view):
    return [GAME.write(move) for move in view.moves]


def offer(view):
    return view.offer.seat, write_tile(view.offer.tile)


def melds(view):
    return [write_meld(meld) for meld in view.places[0].melds]


def items(view, seat=0):
    return {item.name: item.tai for item in view.ending.counts[seat].lines}


def test_only_the_north_wind_leaves_a_ready_hand():
    tried = lesson("sets")
    results = [tried(move) for move in moves(tried.view)]
    assert [(verdict, waits(view)) for verdict, view in results if waits(view)] == [
        ("right", "58m")
    ]
    assert says("sets-right", "North", "a 5m or an 8m")


def test_the_drawn_tile_completes_the_hand():
    tried = lesson("winning")
    assert write_tile(tried.view.drawn) == "8m"
    assert tried.view.hand == tuple(sorted(read_tiles("123m 678m 456p 999p 789s 22s")))
    assert says("winning-wrong", "123m, 678m, 456p, 999p, 789s and the pair 22s")
    assert tried("win")[1].ending.winner == 0


def test_a_pung_is_claimed_out_of_turn():
    tried = lesson("pung")
    assert offer(tried.view) == (2, "7z")
    assert write_tiles(tried.view.hand).count("7z") == 1
    assert tried.view.hand[-2:] == read_tiles("77z")
    _, view = tried("pung 7z")
    assert (melds(view), view.turn) == (["pung 777z"], 0)


def test_one_of_three_chows_keeps_a_set_in_the_hand():
    tried = lesson("chow")
    assert offer(tried.view) == (3, "5s")
    left = {move: write_tiles(tried(move)[1].hand[-4:-1]) for move in moves(tried.view)[:-1]}
    assert left == {"chow 345s": "678s", "chow 456s": "378s", "chow 567s": "348s"}


def test_the_kong_draws_a_flower_and_then_its_replacement():
    tried = lesson("kong")
    assert write_tile(tried.view.drawn) == "9p"
    _, view = tried("kong 9p")
    assert melds(view) == ["concealed 9999p"]
    assert (write_tiles(view.places[0].bonus), write_tile(view.drawn)) == ("1f", "8m")
    assert says("kong-right", f"worth {view.rules.concealed_terminal} tai", "Spring", "an 8m")


def test_the_wild_stands_for_the_missing_tile():
    tried = lesson("wilds")
    assert (offer(tried.view), write_tiles(tried.view.flips)) == ((2, "6p"), "8s3z")
    assert write_tiles(tile for tile in tried.view.hand if tile in tried.view.wilds) == "8s"
    assert read_tiles("5p")[0] not in tried.view.hand
    _, view = tried("win")
    assert read_tiles("456p") in [group.means for group in view.ending.counts[0].reading]


def test_the_half_flush_is_doubled_and_the_other_wait_would_not_be():
    tried = lesson("tai")
    _, view = tried("discard 9s")
    count = view.ending.counts[0]
    assert items(view) == {"seasons": 1, "value-pung": 1, "hard-hand": 7, "half-flush": 7}
    assert (view.ending.giver, write_tile(view.ending.tile)) == (1, "5p")
    assert says("tai-right", "base of 2", f"That is {count.tai}, doubled to {count.total}")
    assert says("tai-task", f"{view.rules.doubles_at} or more")
    assert says("tai-mixed", f"{count.tai - view.rules.half_flush} tai")
    for move in moves(tried.view):
        verdict, after = tried(move)
        assert verdict == "right" or (verdict == "mixed") == (waits(after) == "9s")


def test_the_payments_are_those_that_the_lesson_names():
    tried = lesson("paying")
    east, south, west = 1, 2, 3
    assert (tried.view.dealer, offer(tried.view)) == (east, (south, "8m"))
    _, view = tried("win")
    paid = {(payer, payee): tai for payer, payee, tai in view.ending.payments}
    assert paid == {(east, 0): 18, (south, 0): 9, (west, 0): 9, (south, west): 3, (east, west): 6}
    assert items(view, west) == {"seasons": 3}
    assert says("paying-right", "9 each", "dealer 18", "3 from Bot 2 and 6 from the dealer")
