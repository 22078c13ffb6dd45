"""What a Shengji panel costs: taps a play, and CPU time a picture.

Each move of a computer player is made again by tapping only keys that the panel shows. The tap
that confirms an uncertain throw counts. The baseline selects every card and then taps Play.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from statistics import mean, median, quantiles
from time import process_time

from bot.chat.pictures.canvas import Canvas
from bot.chat.screens.protocol import Draft, Move, Redraft
from bot.chat.screens.shengji import SCREEN, selection
from bot.wording.context import RenderContext
from games.protocol import Illegal, Setup, Values
from games.shengji import GAME
from games.shengji.actions import Action, Call, Pass, Play
from games.shengji.view import View
from locales import voice

DEALS = {"basic": 200, "strong": 50, "random": 50}
"""The keys include what `basic` would play, so the other two show what other tastes cost."""
DRAWN_DEALS = 5
_PANEL_HEIGHT = 880
CONTEXT = RenderContext(voice("en"), ("Ann", "Bo", "Chen", "Dai"))


def moves(rules: Values, player: str, seed: int) -> Iterator[tuple[View, Action]]:
    """Every decision of one deal."""
    rng = Random(seed)
    deck = rng.sample(GAME.pieces, len(GAME.pieces))
    state = GAME.start(Setup(rules, GAME.opening(rules, seed % 4)), deck)
    while window := GAME.window(state):
        view = GAME.view(state, window.seats[0])
        action = GAME.players[player](view, rng)
        yield view, action
        state = GAME.act(state, window.seats[0], action)


def _shown(view: View, draft: Draft) -> list[str]:
    return [key.data for row in SCREEN.keys(view, draft, CONTEXT) for key in row]


def _finishing(view: View, draft: Draft, action: Action) -> int:
    """The taps that make the move with one of the keys now shown, or 0 if none does."""
    wanted = sorted(GAME.write(action).split())
    for data in _shown(view, draft):
        with suppress(Illegal):
            move = SCREEN.tap(view, draft, data, CONTEXT)
            if isinstance(move, Move) and sorted(GAME.write(move.action).split()) == wanted:
                return 1 + bool(move.warning)
    return 0


def _after(view: View, draft: Draft, data: str) -> Draft:
    assert data in _shown(view, draft), data
    redraft = SCREEN.tap(view, draft, data, CONTEXT)
    assert isinstance(redraft, Redraft)
    return redraft.draft


def taps_for(view: View, action: Action) -> int:
    """Fails if the keys cannot make this move."""
    if taps := _finishing(view, Draft(), action):
        return taps
    assert not isinstance(action, Pass | Call)
    draft = _after(view, Draft(), selection.OPEN)
    have, wanted = set(selection.selected(view, draft) or ()), set(selection.copies(action.cards))
    toggles = [selection.DESELECT + copy for copy in have - wanted]
    toggles += [selection.SELECT + copy for copy in wanted - have]
    for data in toggles:
        draft = _after(view, draft, data)
    finishing = _finishing(view, draft, action)
    assert finishing
    return 1 + len(toggles) + finishing


def _taps(preset: str, player: str) -> None:
    taps, baseline, others, rows = [], [], [], Counter[int]()
    for seed in range(DEALS[player]):
        for view, action in moves(GAME.presets[preset], player, seed):
            if isinstance(action, Play):
                taps.append(taps_for(view, action))
                baseline.append(len(action.cards) + 1)
                rows[len(SCREEN.keys(view, Draft(), CONTEXT))] += 1
            else:
                others.append(taps_for(view, action))
    print(
        f"{preset:9}{player:7}{len(taps):6} plays: {mean(taps):.3f} taps a play"
        f" (baseline {mean(baseline):.2f}), {taps.count(1) / len(taps):.1%} at one tap;"
        f" declaring and burying {mean(others):.2f};"
        f" rows of keys: median {median(rows.elements()):.0f}, most {max(rows)}"
    )


def _pictures() -> None:
    rules = GAME.presets["standard"]
    views = [view for seed in range(DRAWN_DEALS) for view, _ in moves(rules, "basic", seed)]
    for state in ("cold", "warm"):
        times, blanks, sizes = [], [], []
        for view in views:
            started = process_time()
            sizes.append(len(SCREEN.scene(view, CONTEXT).picture.render()))
            SCREEN.keys(view, Draft(), CONTEXT)
            drawn = process_time()
            Canvas(_PANEL_HEIGHT, "en").jpeg()
            times.append(1000 * (drawn - started))
            blanks.append(1000 * (process_time() - drawn))
        print(
            f"{state} panel with its text and keys: first {times[0]:.0f} ms,"
            f" median {median(times):.1f} ms, p99 {quantiles(times, n=100)[-1]:.1f} ms,"
            f" {mean(sizes) / 1000:.0f} kB (baseline, bare felt: {median(blanks):.1f} ms)"
        )


def main() -> None:
    _pictures()
    for preset in ("eighty", "standard"):
        for player in DEALS:
            _taps(preset, player)


if __name__ == "__main__":
    main()
