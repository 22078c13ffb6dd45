"""What the page of a Shengji table is told."""

from random import Random

import msgspec
import pytest

from bot.web.games.shengji import SCREEN
from bot.wording.context import RenderContext
from games.protocol import Illegal
from games.shengji import GAME
from games.shengji.rules import EIGHTY, rules_of
from games.shengji.view import Phase
from locales import LANGUAGES, voice
from tests.games.shengji.positions import dealt, mover, play, position, public, random_deal, rounds
from tests.support.party import EIGHT_NAMES
from tests.support.shengji import shuffle_hidden

STANDARD = rules_of(GAME.presets["standard"])
HANDS = ("SA SK S9 S9 H3", "S3 S3 S4 D9 DK", "S2 S8 SJ HA HK", "S10 BJ LJ D2 D3")


def context(seats=4, language="en"):
    return RenderContext(voice(language), EIGHT_NAMES[:seats])


def scene(state, seat, language="en"):
    view = GAME.view(state, seat)
    return SCREEN.scene(view, context(view.seats, language))


def answer(state, seat, action):
    return SCREEN.answer(GAME.view(state, seat), action, context())


@pytest.mark.parametrize("seats", range(4, 9))
def test_every_scene_of_a_deal_is_small_and_tells_no_secret(seats):
    rng, language = Random(seats), LANGUAGES[seats % 3]
    for state in list(random_deal(seats, seats=seats))[:-1]:
        for seat in (None, mover(state).seat):
            shown = scene(state, seat, language)
            assert shown == scene(shuffle_hidden(state, seat, rng), seat, language)
            assert len(msgspec.json.encode(shown)) < 3000
            assert not any(each.hand for each in shown.seats)


def test_the_cards_that_cannot_follow_are_known_before_the_turn():
    state = play(position(*HANDS, rules=STANDARD), "S9 S9")
    due, waiting, last = (scene(state, seat).pick for seat in (1, 2, 3))
    assert (due.count, due.alike, due.required) == (2, 2, ("S3", "S3"))
    assert set(due.barred) == {"S4", "D9", "DK"}
    assert (set(waiting.barred), waiting.required) == ({"HA", "HK"}, ())
    assert last.barred == ()
    assert scene(play(state, "S3 S3", "S2 S8"), 3).pick.required == ("S10",)
    assert scene(state, 0).pick is None


def test_where_revokes_are_fined_the_page_does_not_follow_suit_for_the_player():
    state = play(position(*HANDS, rules=STANDARD._replace(revokes="penalty")), "S9 S9")
    pick = scene(state, 1).pick
    assert (pick.barred, pick.required) == ((), ())
    assert answer(state, 1, "play D9 DK").problem == ""
    (fault,) = scene(play(state, "D9 DK"), 2).faults
    assert (fault.seat, fault.shown, fault.fine) == (1, (), 20)


def test_a_choice_is_checked_on_the_turn_and_before_it():
    state = play(position(*HANDS, rules=STANDARD), "S9 S9")
    assert "Pairs follow pairs" in answer(state, 1, "play S3 S4").problem
    assert "Follow suit" in answer(state, 2, "play S2 HA").problem
    assert answer(state, 2, "play S2 S8").problem == ""
    assert "turn" in answer(state, 0, "play SA SK").problem
    with pytest.raises(Illegal):
        answer(state, 1, "play <b>")


def test_a_throw_gets_the_same_warning_whether_or_not_it_would_stand():
    stands, fails = position(*HANDS), position(*HANDS[:3], "SA BJ LJ D2 D3")
    assert not play(stands, "SA SK").faults
    assert answer(stands, 0, "play SA SK") == answer(fails, 0, "play SA SK")
    assert "may fail" in answer(stands, 0, "play SA SK").warning
    assert answer(stands, 0, "play S9 S9").warning == ""
    (fault,) = scene(play(fails, "SA SK"), None).faults
    assert (fault.shown, fault.fine) == (("SA", "SK"), 10)


def test_a_sealed_declaration_is_shown_to_its_owner_alone():
    state = dealt(EIGHTY, {0: "H7"})
    assert [offer.action for offer in scene(state, 0).offers[-2:]] == ["declare H7", "pass"]
    after = rounds(state, ["H7"])
    assert scene(after, 0).sealed == ("H7",)
    assert scene(after, 1) == scene(state, 1)


def test_what_is_suggested_and_hinted_is_legal_and_needs_no_warning():
    deal = list(random_deal(1, GAME.players["basic"], GAME.presets["friends"], seats=6))
    first = {mover(state).phase: mover(state) for state in reversed(deal[:-1])}
    burying, calling = (SCREEN.scene(first[p], context(6)) for p in (Phase.BURYING, Phase.CALLING))
    calls = [f"{call.card}#{call.ordinal}" for call in calling.calling.suggested]
    moves = [
        (first[Phase.BURYING], " ".join(("bury", *burying.pick.suggested))),
        (first[Phase.CALLING], " ".join(("call", *calls))),
        *((view, SCREEN.hint(view, context(6), None).action) for view in first.values()),
    ]
    for view, action in moves:
        checked = SCREEN.answer(view, action, context(6))
        assert (checked.problem, checked.warning) == ("", "")


def test_a_result_adds_up_and_shows_every_card():
    *_, state = random_deal(2)
    outcome, shown = public(state).outcome, scene(state, None)
    assert sum(line.points for line in shown.result.count) == outcome.points
    cards = [*shown.kitty, *(card for seat in shown.seats for card in seat.hand)]
    assert sorted(cards) == sorted(public(state).size.deck)
    assert shown.result.own == ""
    assert "You won" in scene(state, outcome.winners[0]).result.own
    assert scene(state, outcome.losers[0]).result.own == "You lost."


def test_a_replay_shows_every_hand_and_offers_no_move():
    before = position(*HANDS)
    views, earlier = ([GAME.view(s, n) for n in range(4)] for s in (play(before, "SA"), before))
    shown, caption = SCREEN.replay(views, earlier, [(0, GAME.read("play SA"))], 1, context())
    assert [seat.hand for seat in shown.seats] == [view.hand for view in views]
    assert (shown.kitty, shown.hand, shown.pick) == (before.kitty, [], None)
    assert caption.startswith("Ann plays")


def test_the_levels_are_stated_between_the_deals_of_a_match():
    new = GAME.first_standing(GAME.presets["eighty"], 4, 0)
    assert len(SCREEN.standing(new, context())) == 1
    levels, dealing = SCREEN.standing({**new, "level_1": "5", "first_deal": False}, context())
    assert levels == "Ann and Cy: level 2 · Bo and Di: level 5"
    assert dealing == "Bo and Di deal next, at level 5."
