import pytest
from markupsafe import Markup

from bot.chat.messages.content import units
from bot.chat.pictures.canvas import WIDTH
from bot.chat.screens.mahjong import SCREEN
from bot.chat.screens.protocol import CAPTION_ROOM
from bot.wording.mahjong.counts import count_lines
from bot.wording.text import gain
from games.mahjong import GAME
from games.mahjong.count import Count, ScoreItem
from games.mahjong.notation import read_tiles
from games.protocol import Setup
from locales import LANGUAGES, voice
from tests.support.mahjong_screens import after, context_for, dealt, image_of, played


def result(state, **options):
    return SCREEN.result(GAME.view(state, None), context_for(**options))


def won():
    """Bo wins a half flush with a wild on Ann's second discard."""
    state = dealt("6p1m666z", "12345789p45p22233z9m", "7z", wall="4z4z4z")
    for seat, move in ((0, "1m"), (1, "4z"), (2, "4z"), (3, "4z"), (0, "6p")):
        state = after(state, seat, f"discard {move}")
        while state.claiming and move != "6p":
            state = after(state, GAME.window(state).seats[0], "pass")
    while window := GAME.window(state):
        state = after(state, window.seats[0], "win" if window.seats[0] == 1 else "pass")
    return state


def test_a_win_is_itemised_and_paid():
    assert result(won()).caption.replace("\u00a0", " ").split("\n") == [
        "<b>Bo wins on 6p from Ann</b> · <b>10 tai</b>",
        "<blockquote expandable>+2  财神 Wilds (9m)",
        "+1  台字刻子 Value pung (South)",
        "+7  混一色 Half flush",
        "Ann dealt, so pays and gets double.",
        "Losers also settle the difference of their bases.",
        "Ann pays Bo: 20 = 10 × 2",
        "Cy pays Bo: 10",
        "Di pays Bo: 10",
        "Ann pays Cy: 4 = (3 − 1) × 2",
        "Di pays Ann: 2 = (1 − 0) × 2",
        "Di pays Cy: 3 = 3 − 0",
        "Ann: base 1 (台字刻子 Value pung 1)",
        "Cy: base 3 (财神 Wilds 3)",
        "<b>Ann −22 · Bo +40</b>",
        "<b>Cy −3 · Di −15</b></blockquote>",
    ]


@pytest.mark.parametrize(
    ("name", "tiles", "english", "chinese"),
    [
        ("wilds", "57f", "Wilds (Plum, Bamboo)", "财神（梅、竹）"),
        ("wilds", "999m", "Wilds (9m ×3)", "财神（9万 ×3）"),
        ("whites", "5z", "Whites", "白板"),
        ("whites", "55z", "Whites ×2", "白板 ×2"),
        ("seasons", "13f", "Seasons (Spring, Autumn)", "春夏秋冬（春、秋）"),
        ("seasons", "1234f", "Seasons", "春夏秋冬"),
        ("dealt-four", "5555z", "Four dealt (White ×4)", "起手四花（白 ×4）"),
        ("kong", "7777z", "Exposed kong (Red)", "明杠（中）"),
    ],
)
def test_a_line_of_the_count_names_its_tiles_once(name, tiles, english, chinese):
    count = Count(False, (ScoreItem(name, 3, read_tiles(tiles)),), 3, 3)
    assert count_lines(count, voice("en"))[0].endswith(f" {english}")
    assert count_lines(count, voice("zh-Hans")) == [f"+3  {chinese}"]


def test_the_text_form_opens_every_hand_and_says_what_a_wild_stood_for():
    text = result(won()).text
    assert "(wild as 3p) 4p 5p" in text
    assert "<b>Cy (West)</b>\nwild Red | " in text


def test_doubling_is_shown():
    state = after(dealt("123456789p123s456s11z"), 0, "win")
    assert "<b>35 tai, doubled to 70</b>" in result(state).caption
    assert "<b>共 35 台，翻倍算 70 台</b>" in result(state, language="zh-Hans").caption


def test_a_wild_win_is_drawn_without_a_reading():
    shown = result(after(dealt("999m7z"), 0, "win"))
    assert "+13  杀猪 Pig" in shown.caption
    assert image_of(shown.picture).width == WIDTH


@pytest.mark.parametrize(("seed", "language"), list(enumerate(LANGUAGES * 2)))
def test_results_fit_a_caption_with_the_longest_names(seed, language, caplog):
    state, names = played(seed)[-1][0], tuple(f"Bartholomew Ku… ({n})" for n in range(4))
    shown = result(state, language=language, names=names)
    assert units(Markup(shown.caption.replace("\n", "_")).striptags()) <= CAPTION_ROOM
    assert image_of(shown.picture).height <= 736, "It would not fit a short screen"
    if state.ending.winner is None:
        assert shown.caption.startswith(("<b>黄牌", "<b>黃牌"))
    else:
        for name, net in zip(names, state.ending.net, strict=True):
            assert f"{name} {gain(net)}".replace(" ", "\u00a0") in shown.text
    assert not caplog.records


def test_the_standing_names_the_dealer():
    assert SCREEN.standing({"dealer": 2}, context_for()) == "Cy deals next."


def test_two_players_have_no_bases_to_settle():
    state = after(dealt("123456789p123s456s11z", "9m", seats=2), 0, "win")
    caption = result(state, names=("Ann", "Bo")).caption.replace("\u00a0", " ")
    assert "Bo pays Ann: 140 = 70 × 2" in caption
    assert "base" not in caption


def test_a_base_that_is_too_small_is_shown_as_nothing():
    state = after(dealt("123456789p123s456s11z", "9m", "7z", seats=3, least_base=3), 0, "win")
    caption = result(state, names=("Ann", "Bo", "Cy")).caption.replace("\u00a0", " ")
    assert "A base under 3 counts as 0." in caption
    assert "Bo pays Cy: 3 = 3 − 0" in caption


def test_a_table_that_has_lost_the_dealers_seat_names_the_one_who_will_deal():
    standing = {"dealer": 3}
    state = GAME.start(Setup(GAME.presets["classic"], standing, 2), GAME.pieces)
    assert state.dealer == 1
    assert SCREEN.standing(standing, context_for(names=("Ann", "Bo"))) == "Bo deals next."
