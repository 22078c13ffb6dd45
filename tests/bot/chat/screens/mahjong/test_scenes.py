from random import Random

import pytest

from bot.chat.messages.content import TEXT_LIMIT, units
from bot.chat.pictures.canvas import WIDTH
from bot.chat.screens.mahjong import SCREEN
from bot.chat.screens.mahjong.hand import hand_runs, two_rows
from bot.chat.screens.protocol import CAPTION_ROOM
from games.mahjong import GAME
from games.mahjong.notation import read_tiles, write_tiles
from locales import LANGUAGES
from tests.support.mahjong import shuffle_hidden
from tests.support.mahjong_screens import after, context_for, dealt, image_of, played

READY = "123456789p123s45s11z"


def scene(state, seat, **options):
    return SCREEN.scene(GAME.view(state, seat), context_for(**options))


def punged():
    state = after(dealt("5m1f", "", "55m1s"), 0, "discard 5m")
    while (window := GAME.window(state)).seats != (2,) or state.claiming:
        seat = window.seats[0]
        state = after(state, seat, "pung 5m" if seat == 2 else "pass")
    return after(state, 2, "discard 1s")


def test_a_panel_leads_with_what_its_owner_must_do():
    start = dealt("5m", "", "55m")
    assert scene(start, 0).caption == "<b>Your turn. Tap a tile to discard.</b>"
    assert scene(start, 1).caption == "<b>Ann to play</b>"
    offered = after(start, 0, "discard 5m")
    assert scene(offered, 2).caption.startswith("<b>Ann discarded 5m. Claim it?</b>")


def test_the_text_form_tells_the_whole_table():
    text = scene(punged(), 0).text
    assert "Wilds: 9m, Red · 52 tiles left" in text
    assert "<b>Cy (West)</b> discarded 1s\npung 5m\nDiscards: 1s" in text
    assert "<b>Ann (East, dealer)</b> discarded 5m\nbonus Spring" in text
    assert "\nHand: <b>" in text


def test_the_board_does_not_show_that_a_claim_is_waited_for():
    waiting = after(dealt("1111z", "", "", READY.replace("11z", "22z")), 0, "discard 1z")
    asked = after(dealt("1z", "", "", "11z"), 0, "discard 1z")
    assert asked.claiming
    assert not waiting.claiming
    one, other = scene(waiting, None), scene(asked, None)
    assert (one.caption, one.text) == (other.caption, other.text)
    assert one.picture.render() == other.picture.render()


def test_nothing_hidden_changes_a_panel():
    for state, _, _ in played(1)[:-1:15]:
        other = shuffle_hidden(state, 2, Random(1))
        assert scene(state, 2, hints=True) == scene(other, 2, hints=True)


def test_a_concealed_kong_is_named_to_its_owner_alone():
    state = after(dealt("8888p"), 0, "kong 8p")
    assert "concealed kong 8p" in scene(state, 0).text
    assert "concealed kong" in scene(state, None).text
    assert "8p" not in scene(state, None).text


def test_the_caption_says_ready_only_with_hints():
    state = dealt("1m", READY.replace("11z", "66z"))
    assert "You are ready on 3s or 6s, 7 unseen" in scene(state, 1, hints=True).caption
    assert "ready" not in scene(state, 1).caption
    assert "ready" not in scene(state, None, hints=True).caption


def test_names_stay_text():
    shown = scene(punged(), None, names=("<b>", "A&B", "{x}", "<i>"))
    assert "&lt;b&gt; discarded 5m" in shown.caption
    assert "<b>A&amp;B (South)</b>" in shown.text
    assert "<i>" not in shown.text + shown.caption


def test_a_name_that_cannot_be_drawn_gives_way_to_the_wind():
    def picture(name):
        return scene(dealt(), None, names=("Ann", name, "Cy", "Di")).picture.render()

    assert picture("😀😀") == picture("South") != picture("Bo")


@pytest.mark.parametrize(
    ("hand", "rows"),
    [
        ("1234567m123456789p", ["1234567m", "123456789p"]),
        ("111222333777888m1z", ["111222333m", "777888m1z"]),
        ("123m9m1z", ["9123m1z"]),
    ],
)
def test_a_hand_breaks_where_it_parts_no_neighbours(hand, rows):
    laid = two_rows(hand_runs(tuple(sorted(read_tiles(hand))), frozenset(read_tiles("9m"))))
    assert [write_tiles(piece.tile for run in row for piece in run) for row in laid] == rows


@pytest.mark.parametrize(("seed", "language"), list(enumerate(LANGUAGES)))
def test_every_step_of_a_deal_fits_telegram(seed, language, caplog):
    steps, style = (
        played(seed),
        context_for(language, tuple(f"{'名' * 7}{n}" for n in range(4)), True),
    )
    views = [GAME.view(steps[0][0], seat) for seat in range(4)]
    for number, (state, mover, action) in enumerate(steps):
        before, views = views, [GAME.view(state, seat) for seat in range(4)]
        scenes = (
            SCREEN.scene(views[number % 4], style),
            SCREEN.replay(views, before, [(mover, action)] if action else [], style),
        )
        for shown in scenes:
            assert units(shown.caption) <= CAPTION_ROOM
            assert units(shown.text) <= TEXT_LIMIT // 2
            assert shown.text.count("</") <= 20
            if number == len(steps) - 2:
                width, height = image_of(shown.picture).size
                assert width == WIDTH
                assert height <= WIDTH * 5 // 4
    assert not caplog.records


def test_a_replay_shows_every_hand_and_the_move():
    state = dealt("123m", "456m", "123p", "456p")
    views = [GAME.view(state, seat) for seat in range(4)]
    assert SCREEN.replay(views, views, [], context_for()).caption == "<b>The tiles as dealt</b>"
    shown = SCREEN.replay(views, views, [(0, GAME.read("discard 1m"))], context_for())
    assert shown.caption == "<b>Ann discarded 1m</b>"
    assert shown.text.count("Hand: ") == 4


def replayed(state, *moves):
    """The caption of the step that these moves make, line by line."""
    seats, moves = range(len(state.hands)), [(seat, GAME.read(move)) for seat, move in moves]
    before = [GAME.view(state, seat) for seat in seats]
    for seat, move in moves:
        state = GAME.act(state, seat, move)
    views = [GAME.view(state, seat) for seat in seats]
    caption = SCREEN.replay(views, before, moves, context_for()).caption
    return [line.striptags() for line in caption.split("\n")]


@pytest.mark.parametrize(
    ("answers", "caption"),
    [
        ("chow 456s,pass", ["Cy passed on 6s", "Bo chowed 456s"]),
        ("chow 456s,pung 6s", ["Bo called “Chow 456s”, but Cy had priority", "Cy punged 6s"]),
        ("pass,pung 6s", ["Bo passed up a win on 6s", "Cy punged 6s"]),
        ("pass,pass", ["Bo passed up a win on 6s", "Cy passed on 6s"]),
        ("win,pung 6s", ["Cy called “Pung 6s”, but Bo had priority", "Bo wins on 6s from Ann"]),
    ],
)
def test_a_replay_tells_every_answer_to_a_discard(answers, caption):
    state = after(dealt("6s", READY, "66s"), 0, "discard 6s")
    assert replayed(state, *zip((1, 2), answers.split(","), strict=True)) == caption


@pytest.mark.parametrize(
    ("preset", "ending"),
    [
        ("folk", "The wall is down to the line: the hand is drawn"),
        ("classic", "Nobody wins in the share-out: the hand is drawn"),
    ],
)
def test_a_replay_says_that_the_hand_is_drawn(preset, ending):
    state = dealt("1111z", preset=preset)
    state = state._replace(wall=state.wall[: state.line])
    assert replayed(state, (0, "discard 1z")) == ["Ann discarded East", ending]


@pytest.mark.parametrize("seats", [2, 3])
def test_a_small_table_is_drawn_with_more_rows_of_discards(seats, caplog):
    state, style = dealt(seats=seats), context_for(names=("Ann", "Bo", "Cy")[:seats], hints=True)

    def heights(discards):
        laid = [each._replace(discards=tuple(range(discards))) for each in state.places]
        views = [GAME.view(state._replace(places=tuple(laid)), seat) for seat in range(seats)]
        scenes = SCREEN.scene(views[0], style), SCREEN.replay(views, views, [], style)
        assert "North)" not in scenes[0].text
        return [image_of(shown.picture).height for shown in scenes]

    assert heights(19) == [height + 64 * seats for height in heights(18)]
    assert not caplog.records


def test_a_panel_says_why_a_complete_hand_cannot_win():
    state = after(dealt("6s", READY, least_tai=50), 0, "discard 6s")
    assert scene(state, 1).caption.endswith("short of the 50 tai needed to win.")
    assert "short" not in scene(state, 2).text + scene(state, None).text


@pytest.mark.parametrize(
    ("least", "line"),
    [
        (21, "You are ready on 3s or 6s (21 tai, only self-drawn), with 7 unseen."),
        (22, "You are one tile from complete, but short of the tai needed to win."),
    ],
)
def test_the_ready_line_heeds_the_least_tai(least, line):
    state = dealt("1m", READY, least_tai=least)
    assert scene(state, 1, hints=True).caption.endswith(line)


def test_a_panel_of_four_leaves_a_short_screen_room_for_its_buttons():
    state = played(1)[-2][0]
    panel = SCREEN.scene(GAME.view(state, 0), context_for())
    assert image_of(panel.picture).height <= 832
