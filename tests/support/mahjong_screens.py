"""Mahjong positions for the tests of the screen."""

from functools import cache
from io import BytesIO
from random import Random

from PIL import Image

from bot.wording.context import RenderContext
from games.mahjong import GAME
from games.mahjong.actions import read_action
from games.mahjong.notation import read_tiles, write_tile
from games.mahjong.tiles import BONUS, FULL_SET, without
from games.protocol import Setup
from locales import voice
from tests.support import mahjong

NAMES = ("Ann", "Bo", "Cy", "Di")


def context_for(language="en", names=NAMES, hints=False):
    return RenderContext(voice(language), names, hints)


def dealt(*hands, flips="9m7z", wall="", preset="classic", seats=4, **house_rules):
    """Ann deals. Hands that are short or left out are filled with tiles that are far apart."""
    given = [read_tiles(hand) for hand in (*hands, "", "", "", "")[:seats]]
    flipped, first = read_tiles(flips), read_tiles(wall)
    rest = without(FULL_SET, *flipped, *first, *(tile for hand in given for tile in hand))
    spare = [tile for tile in rest if tile not in BONUS and tile not in flipped]
    deck = list(flipped)
    for seat, hand in enumerate(given):
        hand = list(hand)
        while len(hand) < 16 + (seat == 0):
            hand.append(min(spare, key=lambda t: sum(max(0, 3 - abs(t - held)) for held in hand)))
            spare.remove(hand[-1])
        deck += hand
    deck += first
    left = sorted(without(FULL_SET, *deck), key=BONUS.__contains__)
    deck += (*left[10:], *left[:10])  # No bonus tile is near either end of the wall.
    rules = {**GAME.presets[preset], **house_rules}
    return GAME.start(Setup(rules, {"dealer": 0}, seats), list(map(write_tile, deck)))


def after(state, seat, move):
    return GAME.act(state, seat, read_action(move))


@cache
def played(seed, seats=4):
    """Each state of a deal with the seat and move that led to it. Odd seeds claim at random."""
    rng = Random(seed)
    rules = GAME.presets[("classic", "folk")[seed // 2 % 2]]
    state = GAME.start(Setup(rules, {"dealer": seed % seats}, seats), rng.sample(GAME.pieces, 144))
    choose = mahjong.legal if seed % 2 else GAME.players["basic"]
    steps = [(state, None, None)]
    while window := GAME.window(state):
        seat = window.seats[0]
        action = choose(GAME.view(state, seat), rng)
        state = GAME.act(state, seat, action)
        steps.append((state, seat, action))
    return steps


def image_of(picture):
    return Image.open(BytesIO(picture.render()))
