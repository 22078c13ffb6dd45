"""Calling friends, and the screens of tables of five to eight."""

import re
from io import BytesIO

import pytest
from PIL import Image

from bot.chat.messages.content import TEXT_LIMIT, units
from bot.chat.screens.protocol import CAPTION_ROOM, DATA_ROOM, Draft
from bot.chat.screens.shengji import SCREEN
from bot.chat.screens.shengji.buttons import ROW_WIDTH, label_width
from bot.wording.context import RenderContext
from games.protocol import Illegal
from games.shengji import GAME
from games.shengji.coach import advise
from games.shengji.friends import FriendCall
from games.shengji.rules import FRIENDS
from games.shengji.standing import new_match
from games.shengji.view import Phase
from locales import LANGUAGES, voice
from tests.games.shengji.positions import mover, random_deal
from tests.support.party import EIGHT_NAMES

EVERY_EXTRA = dict.fromkeys(("rebury", "own_overcall", "level_gap", "keep_triples"), True)


@pytest.fixture
def dealer(panel):
    """The dealer of six, who must call two cards."""
    seat = panel("BJ SA S3 D4 C5")
    seat.context = RenderContext(voice("en"), EIGHT_NAMES[:6])
    seat.view = seat.view._replace(
        standing=new_match(FRIENDS, 6, 0),
        hand_sizes=(5,) * 6,
        phase=Phase.CALLING,
        pick=None,
        trick=None,
        kitty=("CK",) * 3,
    )
    return seat


def test_a_sensible_call_is_one_tap(dealer):
    assert dealer.labels == ["Call 1st ♦A, 1st ♣A", "Call something else…"]
    move = dealer.tap(dealer.labels[0])
    assert (GAME.write(move.action), move.warning) == ("call DA#1 CA#1", "")


def test_each_call_is_changed_by_its_copy_suit_and_rank(dealer):
    dealer.tap("Call something else…", "♠", "2nd", "1st ♣A", "10")
    assert not {"♥", "7", "4th"} & set(dealer.labels)
    assert GAME.write(dealer.tap("Call 2nd ♠A, 1st ♣10").action) == "call SA#2 C10#1"


def test_a_changed_call_survives_the_loss_of_the_draft(dealer):
    dealer.tap("Call something else…", "♠")
    king, dealer.draft = dealer.keys[dealer.labels.index("K")], Draft()
    dealer.send(king.data)
    assert dealer.labels[0] == "Call 1st ♠K, 1st ♣A"


def test_calling_a_buried_card_needs_a_second_thought_and_the_same_card_twice_is_refused(dealer):
    assert "short" in dealer.tap("Call something else…", "♣", "K", "Call 1st ♣K, 1st ♣A").warning
    with pytest.raises(Illegal, match="call-twice"):
        dealer.tap("A", "Call 1st ♣A, 1st ♣A")


@pytest.mark.parametrize("data", ["f", "e", "e2a1b1", "e0a1", "fa1b9", "fa1!1", "f11a1", "eéa1b1"])
def test_data_that_no_calling_button_carries_is_refused(dealer, data):
    with pytest.raises(Illegal):
        dealer.send(data)


def test_the_calls_stay_on_show_with_the_copies_played(dealer):
    trick = mover(list(random_deal(0, seats=6))[-2]).trick
    playing = dealer.view._replace(phase=Phase.PLAYING, trick=trick)
    pictures = set()
    for played, friend, told in [(0, None, "0 played"), (1, None, "1 played"), (2, 3, "by Di")]:
        calls = (FriendCall("SA", 2, played, friend), FriendCall("DA", 1, 1, 0))
        scene = SCREEN.scene(playing._replace(calls=calls), dealer.context)
        assert told in scene.caption
        assert told in scene.text
        pictures.add(scene.picture.render())
    assert len(pictures) == 3


@pytest.mark.parametrize(
    ("seats", "preset", "language"),
    list(zip((8, 8, 7), ("friends", "standard", "eighty"), LANGUAGES, strict=True)),
)
def test_a_large_table_fits_telegram_and_a_phone(seats, preset, language, caplog):
    context = RenderContext(voice(language), tuple(f"{'王' * 7}… ({n})" for n in range(seats)))
    *states, last = random_deal(1, rules=GAME.presets[preset] | EVERY_EXTRA, seats=seats)
    scenes = [SCREEN.result(GAME.view(last, 0), context)]
    for number, state in enumerate(states):
        view = mover(state)
        if view.phase in (Phase.DECLARING, Phase.PLAYING) and number % 9:
            continue
        hint, action = SCREEN.hint(view, Draft(), context), advise(view).action
        keys = SCREEN.keys(view, hint.draft, context)
        (marked,) = [key for row in keys for key in row if key.label.startswith("★")]
        made = SCREEN.tap(view, hint.draft, marked.data, context).action
        assert sorted(GAME.write(made).split()) == sorted(GAME.write(action).split())
        for row in keys:
            assert len(row) * max(label_width(key.label) for key in row) <= ROW_WIDTH
            assert all(len(key.data.encode()) <= DATA_ROOM for key in row)
        moved = GAME.act(state, view.seat, action)
        after, before = ([GAME.view(s, seat) for seat in range(seats)] for s in (moved, state))
        scenes += [
            SCREEN.scene(view, context),
            SCREEN.replay(after, before, [(view.seat, action)], context),
        ]
    for scene in scenes:
        assert units(scene.caption.striptags()) <= CAPTION_ROOM
        assert units(scene.text.striptags()) <= TEXT_LIMIT
        assert language == "en" or not re.search("[a-z]{2}", scene.text.striptags())
    for scene in scenes[::5]:
        assert Image.open(BytesIO(scene.picture.render())).height <= 1120
    assert not caplog.records
