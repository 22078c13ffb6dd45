"""What a mahjong panel costs in CPU time, beside the cost of only encoding its picture.

    uv run python -m benchmarks.mahjong_panel

Each panel is of a different position. Warm is after other deals have been drawn.
"""

import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO
from random import Random

from PIL import Image

from bot.chat.screens.mahjong import SCREEN
from bot.chat.screens.protocol import Draft, Scene
from bot.wording.context import RenderContext
from games.mahjong import GAME
from games.mahjong.view import View
from games.protocol import Setup
from locales import LANGUAGES, voice

WARM_UP = 15
DEALS = 15


def panels(seeds: range) -> Iterator[tuple[View, RenderContext]]:
    """The panel of whoever is to move, at each step, with new names for each deal."""
    for seed in seeds:
        rng = Random(seed)
        names = tuple(f"{name}{seed}" for name in ("Ann", "老陈", "王阿姨", "Bartholomew"))
        context = RenderContext(voice(LANGUAGES[seed % len(LANGUAGES)]), names, hints=True)
        deck = rng.sample(GAME.pieces, len(GAME.pieces))
        state = GAME.start(Setup(GAME.presets["classic"], {"dealer": 0}), deck)
        while window := GAME.window(state):
            view = GAME.view(state, window.seats[0])
            yield view, context
            state = GAME.act(state, window.seats[0], GAME.players["basic"](view, rng))


def worded(view: View, context: RenderContext) -> Scene:
    SCREEN.keys(view, Draft(), context)
    return SCREEN.scene(view, context)


def milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000


def main() -> None:
    first, *others = (worded(*panel).picture for panel in panels(range(WARM_UP)))
    print(f"the first picture, cold: {milliseconds(first.render):.0f} ms")
    for picture in others:
        picture.render()

    words, pictures, encodings, sizes = [], [], [], []
    for panel in panels(range(WARM_UP, WARM_UP + DEALS)):
        words.append(milliseconds(partial(worded, *panel)))
        picture = worded(*panel).picture
        pictures.append(milliseconds(picture.render))
        jpeg = picture.render()
        sizes.append(len(jpeg))
        drawn = Image.open(BytesIO(jpeg)).copy()
        encodings.append(milliseconds(partial(drawn.save, BytesIO(), "JPEG", quality=85)))

    print(f"{len(sizes)} warm panels, {statistics.mean(sizes) / 1000:.0f} kB each")
    for name, times in (
        ("caption, text and keys", words),
        ("picture, drawn and encoded", pictures),
        ("baseline: encoding alone", encodings),
    ):
        p99 = statistics.quantiles(times, n=100)[-1]
        print(f"{name:28}mean {statistics.mean(times):5.2f} ms   p99 {p99:5.2f} ms")


if __name__ == "__main__":
    main()
