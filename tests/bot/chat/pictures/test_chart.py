from io import BytesIO

import pytest
from PIL import Image

from bot.chat.pictures.canvas import GOLD
from bot.chat.pictures.chart import Series, draw_chart, fitted_names, spread, ticks


@pytest.mark.parametrize(
    ("low", "high", "marks"),
    [(0, 0, [0, 1]), (-94, 141, [-100, -50, 0, 50, 100, 150]), (-1, 7, [-2, 0, 2, 4, 6, 8])],
)
def test_the_scale_is_round_and_spans_the_scores(low, high, marks):
    assert list(ticks(low, high)) == marks


def test_labels_of_close_scores_move_apart_and_stay_inside():
    assert spread([0, 0, 95, 100], gap=10, top=0, bottom=100) == [0, 10, 90, 100]


def test_the_leaders_line_ends_at_the_top():
    series = (Series("🌸", 1, (0, -5, 10)), Series("阿宝", 2, (0, 5, -10)))
    image = Image.open(BytesIO(draw_chart("Title", "hands", series, "en")))
    assert image.getpixel((430, 100)) == pytest.approx(GOLD, abs=30)


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Ann", "Alexandrina"], ["Ann", "Alexandr…"]),
        (["Alexander (1)", "Alexander (2)"], ["Alex… (1)", "Alex… (2)"]),
        (["Alexandrina", "Alexandrine"], ["Alexa… #1", "Alexa… #2"]),
    ],
)
def test_names_that_are_cut_stay_apart(names, shown):
    series = [Series(name, rank, (0,)) for rank, name in enumerate(names, 1)]
    assert fitted_names(series, lambda name: len(name) <= 9) == shown
