"""What the mahjong page is sent."""

from random import Random

import msgspec
import pytest

from bot.web.games.mahjong import SCREEN
from games.mahjong import GAME
from games.protocol import Illegal
from tests.support import mahjong, tile_art
from tests.support.mahjong_screens import after, context_for, dealt, played

ONE_FROM_READY = "123456m23478p555s9s11z"


def scene(state, seat, language="en", hints=True):
    return SCREEN.scene(GAME.view(state, seat), context_for(language, hints=hints))


def waits_of(ready):
    return [tile for group in ready.waits for tile in group.tiles]


def test_a_hand_has_its_wilds_first_and_they_cannot_be_discarded():
    hand = scene(dealt("12m7z9m"), 0).hand
    assert hand.tiles[:4] == ["9m", "7z", "1m", "2m"]
    assert set(hand.tiles) - set(hand.discards) == {"9m", "7z"}


def test_each_claim_shows_the_set_that_it_makes():
    shown = scene(after(dealt("5m", "34555m"), 0, "discard 5m"), 1)
    assert [(call.action, "".join(call.tiles)) for call in shown.hand.calls] == [
        ("kong 5m", "5m5m5m5m"),
        ("pung 5m", "5m5m5m"),
        ("chow 345m", "3m4m5m"),
        ("pass", ""),
    ]
    assert (shown.latest.seat, shown.latest.tile, shown.turn) == (0, "5m", None)


def test_a_discard_that_leaves_the_hand_ready_comes_with_its_waits():
    state = dealt(ONE_FROM_READY)
    hand = scene(state, 0).hand
    assert [(each.discard, waits_of(each)) for each in hand.ready] == [("9s", ["6p", "9p"])]
    assert (hand.unseen["6p"], hand.unseen["5s"]) == (4, 1)
    assert scene(state, 0, hints=False).hand.ready == []

    [waiting] = scene(after(state, 0, "discard 9s"), 0).hand.ready
    assert (waiting.discard, waiting.waits) == (None, hand.ready[0].waits)


def test_a_win_has_its_total_and_a_warning_for_any_other_move():
    state = dealt("123456m234789p555s11z")
    hand = scene(state, 0).hand
    total = after(state, 0, "win").ending.counts[0].total
    assert (hand.calls[0].action, hand.calls[0].total) == ("win", total)
    assert f"total of {total} tai" in hand.warning
    assert scene(dealt(), 0).hand.warning == ""


def test_a_complete_hand_is_told_why_it_cannot_win():
    hand = scene(dealt("123456m234789p555s11z", least_tai=50), 0).hand
    assert hand.calls == []
    assert "short of the 50 tai" in hand.note


def test_only_its_owner_sees_a_concealed_kong():
    state = after(dealt("1111m"), 0, "kong 1m")
    assert scene(state, 0).seats[0].melds[0].tiles == ["1m"] * 4
    assert scene(state, 1).seats[0].melds[0].tiles == [""] * 4
    assert scene(state, None).hand is None


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_scene_offers_the_legal_moves_and_nothing_hidden(seats):
    rng = Random(0)
    for state, _, _ in played(1, seats)[:-1:3]:
        for seat in (None, *range(seats)):
            shown = scene(state, seat)
            assert shown == scene(mahjong.shuffle_hidden(state, seat, rng), seat)
            assert len(msgspec.json.encode(shown)) < 3000
            if hand := shown.hand:
                offered = [call.action for call in hand.calls]
                offered += [f"discard {tile}" for tile in hand.discards]
                assert tuple(map(GAME.read, offered)) == GAME.view(state, seat).moves


def test_the_result_adds_up_and_shows_every_hand():
    state = played(4)[-1][0]
    shown, ending = scene(state, None), state.ending
    assert [len(seat.shown) for seat in shown.seats] == list(map(len, state.hands))
    for outcome, count, net in zip(shown.result.outcomes, ending.counts, ending.net, strict=True):
        assert (sum(line.tai for line in outcome.lines), outcome.net) == (count.tai, net)
    assert sum(" pays " in line and ":" in line for line in shown.result.payments) == len(
        ending.payments
    )


def test_a_replay_opens_every_hand_and_marks_the_draw():
    before = dealt("1z", wall="2z")
    state = after(before, 0, "discard 1z")
    views, earlier = ([GAME.view(each, seat) for seat in range(4)] for each in (state, before))
    shown, caption = SCREEN.replay(views, earlier, [(0, GAME.read("discard 1z"))], 0, context_for())
    assert caption == "Ann discarded East"
    assert [len(seat.shown) for seat in shown.seats] == [16, 17, 16, 16]
    assert [seat.drawn for seat in shown.seats] == [None, "2z", None, None]
    assert (shown.hand, shown.left) == (None, scene(before, 0).left - 1)


def test_the_hint_names_a_move_and_its_reason():
    view = GAME.view(dealt(ONE_FROM_READY), 0)
    hint = SCREEN.hint(view, context_for(), None)
    assert hint.action == "discard 9s"
    assert "ready on 6p or 9p" in hint.reason
    with pytest.raises(Illegal):
        SCREEN.answer(view, "anything", context_for())


def test_the_pages_tiles_are_those_of_the_chat():
    assert tile_art.FILE.read_text("utf-8") == tile_art.tiles_svg()
