from itertools import pairwise

import pytest

from benchmarks.shengji_taps import CONTEXT, moves, taps_for
from bot.chat.screens.protocol import DATA_ROOM, Draft, Redraft
from bot.chat.screens.shengji import SCREEN, selection
from bot.chat.screens.shengji.buttons import CARDS_PER_ROW, ROW_WIDTH, label_width
from bot.chat.screens.shengji.wrapping import wrap_suits
from bot.wording.context import RenderContext
from games.protocol import Illegal
from games.shengji import GAME
from games.shengji.actions import Bury, Play
from games.shengji.cards import FACES
from games.shengji.coach import Reason, advise
from locales import LANGUAGES, voice

HAND = "BJ H7 H3 SA SK SK S8 S8 S6 S6 C10 C4"
DEALERS_HAND = (
    "BJ LJ H7 S7 HA HK H9 H9 H4 H2 SA SA SK SQ S10 S9 S5 S4 S3 CA CJ C10 C8 C6 C3 C2"
    " DA DK DQ D9 D8 D4 D2"
)


def refusal(action):
    with pytest.raises(Illegal) as caught:
        action()
    return CONTEXT.say(caught.value.key, **caught.value.details)


def test_a_leader_has_every_single_pair_and_tractor_at_one_tap(panel):
    lead = panel(HAND)
    assert {"🃏Big", "♥7", "♠K", "♣4", "♠KK", "♠66", "♠88 66", "Throw…"} <= set(lead.labels)
    move = lead.tap("♠88 66")
    assert move.action == Play(("S8", "S8", "S6", "S6"))
    assert move.gives_up_pieces
    assert not move.warning


def test_a_follower_is_offered_only_the_led_suit(panel):
    assert panel(HAND, "C9").labels == ["♣10", "♣4"]


def test_where_revokes_are_fined_every_card_is_offered(panel):
    follow = panel("BJ SA C4", "C9", revokes="penalty")
    assert follow.labels == ["🃏Big", "♠A", "♣4"]
    assert follow.tap("♠A").action == Play(("SA",))


def test_a_forced_play_is_the_only_key(panel):
    assert panel(HAND, "C9 C9").labels == ["Play ♣10 4"]
    assert panel(HAND, "SQ SQ SJ SJ", preset="standard").labels == ["Play ♠88 66"]


def test_when_the_legal_follows_are_few_each_has_a_key(panel):
    assert panel("HA CK C9 C4", "C2 C2").labels == ["♣K 9", "♣K 4", "♣9 4"]


def test_a_follow_too_long_for_a_label_is_left_to_be_selected(panel):
    ranks = ("A", "K", "Q", "J", "10", "9", "8", "6", "5", "4", "3", "2")
    hand = " ".join(suit + rank for suit in "CDH" for rank in ranks[:8]) + " BJ"
    lead = " ".join(f"S{rank} S{rank}" for rank in ranks)
    assert panel(hand, lead).labels == ["Other…"]


def test_selecting_twice_is_selecting_once(panel):
    lead = panel(HAND)
    lead.tap("Throw…")
    first, second = lead.send("+SK"), lead.send("+SK")
    assert first == second
    assert lead.labels[0] == "Play ♠K"
    lead.tap("♠K")
    assert lead.labels[0] == "Play ♠KK"
    assert lead.send("-SK") == lead.send("-SK")
    assert lead.labels[0] == "Play ♠K"


def test_selecting_moves_no_key(panel):
    lead = panel(HAND)
    lead.tap("Throw…")
    before = lead.labels[1:]
    lead.tap("♠A", "♣4")
    assert [label.removeprefix("✓") for label in lead.labels[1:]] == before


def test_the_last_cards_of_the_led_suit_start_selected(panel):
    follow = panel(HAND, "CA CK CK")
    follow.tap("Other…")
    assert [label for label in follow.labels if "✓" in label] == ["✓♣10", "✓♣4"]
    assert follow.labels[0] == "Select 1 more"


def test_an_illegal_choice_names_the_rule(panel):
    follow = panel(HAND, "CA CK CK")
    follow.tap("Other…", "Clear", "♠A", "♠K", "♠K")
    assert refusal(lambda: follow.tap("Play ♠A KK")).startswith("You still hold 2 clubs")


@pytest.mark.parametrize(
    ("penalty", "named"),
    [
        ("beating", "10 points for each card that beats it"),
        ("returned", "10 points for each card taken back"),
        ("none", "no penalty"),
    ],
)
def test_an_uncertain_throw_warns_of_its_penalty(panel, penalty, named):
    lead = panel(HAND, throw_penalty=penalty)
    assert named in lead.tap("Throw…", "♠A", "♠8", "Play ♠A 8").warning


def test_a_certain_throw_needs_no_warning(panel):
    assert not panel(HAND).tap("Throw…", "♠A", "♠K", "♠K", "Play ♠A KK").warning


def test_the_suggested_kitty_is_one_tap_and_can_be_changed(panel):
    bury = panel(DEALERS_HAND, bury=True)
    suggested = bury.tap(bury.labels[0]).action
    assert isinstance(suggested, Bury)
    bury.tap("Change these…")
    assert bury.tap(bury.labels[0]).action == suggested
    assert len(SCREEN.keys(bury.view, bury.draft, CONTEXT)) == 7
    bury.tap("🃏Big")
    assert bury.labels[0] == "Deselect 1"
    assert refusal(lambda: bury.tap("Deselect 1")) == "Bury 8 cards, not 9."
    bury.send(f"-{suggested.cards[-1]}")
    assert bury.tap(bury.labels[0]).action == Bury(("BJ", *suggested.cards[:-1]))


def test_a_card_chosen_ahead_is_offered_first(panel):
    seat = panel(HAND, due=False)
    seat.tap("Choose ahead…", "♠A")
    waiting = seat.keys
    seat.turn("S9", due=False)
    assert seat.keys == waiting
    seat.turn("S9")
    assert seat.labels[0] == "Play ♠A"
    seat.tap("♠6")
    assert seat.tap("Play ♠6").action == Play(("S6",))


def test_a_card_chosen_ahead_is_dropped_if_the_lead_rules_it_out(panel):
    seat = panel(HAND, due=False)
    seat.tap("Choose ahead…", "♠A")
    seat.turn("C9")
    assert seat.labels == ["♣10", "♣4"]
    assert "cannot be played" in refusal(lambda: seat.send("+SK"))


def test_nothing_is_played_out_of_turn(panel):
    seat = panel(HAND, due=False)
    seat.tap("Choose ahead…", "♠A")
    for data in (selection.COMMIT, selection.pack(("SA",)), selection.PASS):
        assert refusal(lambda data=data: seat.send(data)) == "It is not your turn."


@pytest.mark.parametrize("data", ["", "m", "m!", "mzz", "+", "+D2", "+SA'", "-é", "*SA", "pass"])
def test_data_that_no_key_carries_is_refused(panel, data):
    selecting = panel(HAND)
    selecting.send("open")
    assert refusal(lambda: selecting.send(data))


def test_any_hand_fits_a_keys_data():
    assert selection.unpack(selection.pack(FACES)) == FACES
    assert len(selection.pack(FACES[:33])) <= DATA_ROOM


def test_rows_keep_suits_whole_where_they_can():
    assert wrap_suits(["aaaaa", "bb", "ccc"], 6) == [tuple("aaaaa"), tuple("bbccc")]
    assert wrap_suits(["aaaaaaaa"], 6) == [tuple("aaaa"), tuple("aaaa")]
    assert wrap_suits([], 6) == []


def test_every_move_of_a_rough_deal_can_be_made_with_the_keys(deals):
    for steps in deals:
        for (state, _, _), (_, seat, action) in pairwise(steps):
            view = GAME.view(state, seat)
            if isinstance(action, Bury | Play):
                action = type(action)(view.order.sort(action.cards))
            assert taps_for(view, action) >= 1


def test_basics_plays_take_few_taps():
    taps = [
        taps_for(view, action)
        for rules in GAME.presets.values()
        for seed in range(2)
        for view, action in moves(rules, "basic", seed)
        if isinstance(action, Play)
    ]
    assert sum(taps) / len(taps) <= 1.3


def test_no_key_shifts_while_others_play_and_none_makes_a_move(deals):
    drafts = (Draft(), selection.selecting(()))
    for (before, _, _), (after, mover, _) in pairwise(deals[2]):
        for seat in {0, 1} - {mover}:
            old, new = GAME.view(before, seat), GAME.view(after, seat)
            if old.dealer is None or new.pick or new.outcome:
                continue
            for draft in drafts:
                keys = SCREEN.keys(new, draft, CONTEXT)
                assert keys == SCREEN.keys(old, draft, CONTEXT)
                for key in (key for row in keys[:2] for key in row):
                    assert key.lasting
                    assert isinstance(SCREEN.tap(new, draft, key.data, CONTEXT), Redraft)


@pytest.mark.parametrize("language", LANGUAGES)
def test_keyboards_fit_a_phone(deals, language):
    context = RenderContext(voice(language), CONTEXT.names)
    for (state, _, _), (_, seat, _) in list(pairwise(deals[1]))[::2]:
        view = GAME.view(state, seat)
        everything = selection.selecting(selection.copies(view.hand))
        for draft in (
            SCREEN.hint(view, Draft(), context).draft,
            selection.selecting(()),
            everything,
        ):
            keys = SCREEN.keys(view, draft, context)
            assert 1 <= len(keys) <= 7
            for row in keys:
                assert len(row) <= CARDS_PER_ROW
                assert len(row) * max(label_width(key.label) for key in row) <= ROW_WIDTH
                assert all(len(key.data.encode()) <= DATA_ROOM for key in row)


def test_a_hint_marks_the_key_that_makes_the_coachs_move(deals):
    for (state, _, _), (_, seat, _) in list(pairwise(deals[3]))[::3]:
        view = GAME.view(state, seat)
        hint = SCREEN.hint(view, selection.selecting(()), CONTEXT)
        keys = [key for row in SCREEN.keys(view, hint.draft, CONTEXT) for key in row]
        (marked,) = [key for key in keys if key.label.startswith("★")]
        made = SCREEN.tap(view, hint.draft, marked.data, CONTEXT).action
        assert sorted(GAME.write(made).split()) == sorted(GAME.write(advise(view).action).split())
        assert 0 < len(hint.toast) <= 200


def test_a_hint_out_of_turn_keeps_the_draft(panel):
    seat = panel(HAND, due=False)
    seat.tap("Choose ahead…", "♠A")
    assert SCREEN.hint(seat.view, seat.draft, CONTEXT) == Redraft(
        seat.draft, "It is not your turn."
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_has_its_words(language):
    assert [r for r in Reason if f"shengji-hint-{r.value}" not in voice(language)] == []
