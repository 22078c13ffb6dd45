"""Whole deals written out, so that a change of the rules shows as a diff.

A stored deal is replayed by this code, so raise `GAME.version` if a change of rules alters them.
To write them again: `uv run python -m tests.games.mahjong.test_playthrough`.
"""

from pathlib import Path
from random import Random

from games.mahjong import GAME
from games.mahjong.notation import write_meld, write_tiles
from games.protocol import Setup

PLAYTHROUGH = Path(__file__).with_name("playthrough.txt")
DEALS = [("classic", 7), ("folk", 121)]


def written(preset, seed):
    """Each decision: window, seat, wall/line, hand, any choices besides discards, and the move."""
    rng = Random(seed)
    deck = sorted(GAME.pieces, key=lambda _: rng.random())
    state = GAME.start(Setup(GAME.presets[preset], {"dealer": 1}), deck)
    yield f"{preset}, version {GAME.version}, seat 1 deals"
    yield " ".join(deck)
    while window := GAME.window(state):
        view = GAME.view(state, window.seats[0])
        move = GAME.players["basic"](view, rng)
        choices = [text for text in map(GAME.write, view.moves) if not text.startswith("discard")]
        hand = write_tiles(view.hand)
        position = f"{window.id:3} seat {view.seat} {view.wall}/{view.line} {hand:22}"
        yield f"{position} {GAME.write(move):11} {', '.join(choices)}".rstrip()
        state = GAME.act(state, view.seat, move)
    view = GAME.view(state, None)
    for seat, (place, count) in enumerate(zip(view.places, view.ending.counts, strict=True)):
        tiles = [write_tiles(view.ending.hands[seat]), *map(write_meld, place.melds)]
        lines = ", ".join(f"{line.name} {line.tai}" for line in count.lines)
        bonus = write_tiles(place.bonus)
        yield f"seat {seat}: {', '.join(tiles)} [{bonus}] {lines}; total {count.total}"
    result = GAME.result(state)
    yield f"net {result.net}, next {result.standing}\n"


def playthrough():
    return "\n".join(line for deal in DEALS for line in written(*deal))


def test_the_committed_deals_play_out_as_they_did():
    assert playthrough().splitlines() == PLAYTHROUGH.read_text("utf-8").splitlines()


if __name__ == "__main__":
    PLAYTHROUGH.write_text(playthrough(), "utf-8")
