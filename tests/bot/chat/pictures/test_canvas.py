import pytest

from bot.chat.pictures.canvas import FELT, RED, Canvas, legible


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("王阿姨", "王阿姨"),
        ("José 🎉", "José"),
        ("Алексей", "Алексей"),
        ("𝓐𝓷𝓷", "Ann"),
        ("007", "007"),
        ("😀😀", ""),
        ("😀 (2)", ""),
        ("\u2068محمد\u2069 A", ""),
    ],
)
def test_a_name_is_drawn_as_itself_or_not_at_all(name, drawn):
    assert legible(name) == drawn


def test_a_plate_fills_its_box_but_for_the_corners():
    canvas = Canvas(100, "en")
    canvas.plate((10, 10, 90, 50), RED)
    inside, outside = [(10, 30), (89, 30), (50, 10), (50, 49)], [(10, 10), (90, 30), (50, 50)]
    assert {canvas.image.getpixel(at) for at in inside} == {RED}
    assert {canvas.image.getpixel(at) for at in outside} == {FELT}


def test_text_is_measured_as_it_is_written():
    canvas = Canvas(100, "en")
    assert canvas.measure("Ann 王", 26) == canvas.write((0, 50), "Ann 王", 26) > 50
