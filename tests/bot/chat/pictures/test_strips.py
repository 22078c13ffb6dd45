from io import BytesIO
from random import Random

import pytest
from PIL import Image

from bot.chat.pictures.canvas import WIDTH, Canvas
from bot.chat.pictures.strips import encode, stack


def noise(height, seed):
    """Noise has every byte in it, those of the markers too."""
    canvas = Canvas(height, "en")
    pixels = Random(seed).randbytes(WIDTH * height * 3)
    canvas.put(Image.frombytes("RGB", (WIDTH, height), pixels), (0, 0))
    return canvas


@pytest.mark.parametrize("heights", [(16,), (5,), (16, 16), (80, 144, 144, 240), (96, 400, 37)])
def test_stacked_strips_are_the_file_that_the_encoder_makes_of_the_whole(heights):
    parts = [noise(height, seed) for seed, height in enumerate(heights)]
    whole = Canvas(sum(heights), "en")
    for index, part in enumerate(parts):
        whole.put(part.image, (0, sum(heights[:index])))
    expected = BytesIO()
    whole.image.save(expected, "JPEG", quality=85, restart_marker_rows=1)

    assert stack([encode(part) for part in parts]) == expected.getvalue()


def test_a_strip_that_would_shift_the_rows_below_it_is_refused():
    with pytest.raises(ValueError, match="multiple of 16"):
        stack([encode(noise(20, 0)), encode(noise(16, 1))])
