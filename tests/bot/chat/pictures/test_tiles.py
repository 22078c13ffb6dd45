import pytest
from PIL import ImageChops, ImageDraw

from bot.chat.pictures.canvas import FELT, WIDTH, Canvas
from bot.chat.pictures.tiles.rows import (
    Piece,
    draw_row,
    fitting_width,
    row_length,
    run_of,
    split_in_two,
)
from bot.chat.pictures.tiles.sprites import height_of, sprite
from games.mahjong.notation import read_tiles
from games.mahjong.tiles import FACES


def marks_on(tile):
    """How many separate patches of ink a face has."""
    face = sprite(tile, 160, False, FELT).crop((9, 8, 151, 198)).convert("L")
    ink = face.point(lambda grey: 255 * (grey < 170))
    patches = 0
    while (at := ink.tobytes().find(255)) >= 0:
        ImageDraw.floodfill(ink, (at % ink.width, at // ink.width), 0)
        patches += 1
    return patches


@pytest.mark.parametrize("rank", range(2, 10))
def test_a_dot_tile_has_as_many_dots_as_its_rank(rank):
    ring_and_centre = 2
    assert marks_on(*read_tiles(f"{rank}p")) == rank * ring_and_centre


@pytest.mark.parametrize("rank", [2, 3, 4, 5, 6, 7, 9])
def test_a_bamboo_tile_has_as_many_sticks_as_its_rank(rank):
    assert marks_on(*read_tiles(f"{rank}s")) == rank


def test_every_face_differs_from_every_other_at_a_phones_size():
    small = [sprite(tile, 20, False, FELT) for tile in (*FACES, None)]
    for index, one in enumerate(small):
        for other in small[:index]:
            assert ImageChops.difference(one, other).convert("L").getextrema()[1] > 60


def test_a_wild_is_gold():
    red, _, blue = sprite(0, 72, True, FELT).getpixel((36, 8))
    assert red - blue > 120
    assert min(sprite(0, 72, False, FELT).getpixel((36, 8))) > 230


@pytest.mark.parametrize("count", [1, 9, 17, 30])
def test_a_row_stays_in_its_room(count):
    runs = [run_of([0] * count), (), run_of([None] * 4)]
    canvas, width = Canvas(120, "en"), fitting_width(runs, 680, 72)
    draw_row(canvas, runs, 20, 60, width)
    left, _, right, _ = ImageChops.difference(canvas.image, Canvas(120, "en").image).getbbox()
    assert 20 <= left < right <= 20 + row_length(runs, width) <= WIDTH - 20


def test_two_rows_break_between_sets():
    sets = [run_of([0] * size) for size in (3, 3, 3, 3, 3, 2)]
    assert split_in_two(sets) == (sets[:3], sets[3:])


@pytest.mark.parametrize("width", [56, 60])
def test_the_names_under_neighbouring_tiles_do_not_run_together(width):
    names = ("East", "South", "West", "North", "Green", "Red")
    canvas = Canvas(140, "en", (0, 0, 0))
    draw_row(canvas, [tuple(Piece(0, note=name) for name in names)], 0, 50, width)
    below = 50 + height_of(width) // 2 + 2
    for edge in range(width, len(names) * width, width):
        assert canvas.image.crop((edge - 3, below, edge + 3, 140)).getbbox() is None
