import pytest

from games.protocol import Decision, Window
from games.shengji import GAME
from games.shengji.actions import Bury, Declare, Pass, Play
from games.shengji.cards import parse
from games.shengji.rules import EIGHTY, STANDARD
from games.shengji.standing import Standing
from games.shengji.view import Phase
from tests.games.shengji.positions import FIRST_DEAL, dealt, public, refused, rounds

ALL_PASS = ("", "", "", "")
SPADE, SPADES = {0: "S7"}, {0: "S7", 1: "S7"}
CLUB, CLUBS = {2: "C7"}, {2: "C7", 3: "C7"}
LITTLE, BIG = {4: "LJ", 5: "LJ"}, {6: "BJ", 7: "BJ"}


def later(last_dealer, *, dealers_won):
    return Standing(("7", "7"), last_dealer, dealers_won, first_deal=False)


def test_the_cards_come_in_batches_of_8_8_and_9_and_all_four_are_asked():
    state = dealt(EIGHTY)
    for number, size in enumerate((8, 16, 25)):
        assert GAME.window(state) == Window(number, (0, 1, 2, 3), Decision.SEALED)
        assert len(GAME.view(state, 2).hand) == size
        state = rounds(state, ALL_PASS)
    assert GAME.window(state) == Window(3, (0,), Decision.LONG)


def test_dealing_starts_with_the_last_dealer():
    state = dealt(EIGHTY, standing=later(3, dealers_won=True))
    assert [state.hand(seat)[0] for seat in (3, 0, 1, 2)] == list(state.deck[:4])


def test_a_sealed_answer_shows_to_nobody_else():
    before = dealt(EIGHTY, SPADE)
    state = GAME.act(before, 0, Declare(("S7",)))
    assert GAME.window(state) == Window(0, (1, 2, 3), Decision.SEALED)
    for seat in (1, 2, 3, None):
        assert GAME.view(state, seat) == GAME.view(before, seat)
    assert (GAME.view(state, 0).answer, GAME.view(state, 0).choices) == (Declare(("S7",)), ())
    with refused("answered"):
        GAME.act(state, 0, Pass())


def test_a_card_of_a_later_batch_cannot_be_declared_yet():
    with refused("not-held", card="D7"):
        GAME.act(dealt(EIGHTY, {8: "D7"}), 0, Declare(("D7",)))


@pytest.mark.parametrize(
    ("rules", "cards"),
    [(EIGHTY, "S7 S7"), (EIGHTY, "LJ LJ"), (STANDARD, "LJ"), (STANDARD, "S7 C7"), (STANDARD, "")],
)
def test_what_is_no_declaration(rules, cards):
    with refused("no-declaration"):
        GAME.act(dealt(rules, SPADES | CLUB | LITTLE), 0, Declare(parse(cards)))


@pytest.mark.parametrize(
    "rules", [EIGHTY, STANDARD._replace(overcalls=False), EIGHTY._replace(overcalls=True)]
)
def test_where_nothing_can_overcall_the_rest_is_dealt_at_once(rules):
    view = public(rounds(dealt(rules, {}, SPADE), ("", "S7", "", "")))
    assert (view.phase, view.trump, view.dealer) == (Phase.BURYING, "S", 1)
    assert view.hand_sizes == (25, 33, 25, 25)


def test_of_equal_declarations_the_one_dealt_first_stands_and_the_other_stays_secret():
    state = rounds(dealt(EIGHTY, CLUB, {}, {}, SPADE), ("C7", "", "", "S7"))
    assert public(state).declarations == ((3, ("S7",)),)


@pytest.mark.parametrize(("first_seat", "trump"), [(0, "S"), (1, "C")])
def test_cards_of_one_turn_were_dealt_from_the_first_seat_on(first_seat, trump):
    standing = FIRST_DEAL._replace(last_dealer=first_seat)
    state = dealt(EIGHTY, {2: "S7"}, {}, CLUB, standing=standing)
    assert public(rounds(state, ("S7", "", "C7", ""))).trump == trump


def test_a_pair_is_dealt_when_its_second_card_is():
    state = dealt(STANDARD, {0: "S7", 7: "S7"}, CLUBS)
    assert public(rounds(state, ("S7 S7", "C7 C7", "", ""))).trump == "C"


def test_the_strongest_of_a_batch_stands():
    state = rounds(dealt(STANDARD, SPADE, CLUBS, LITTLE), ("S7", "C7 C7", "LJ LJ", ""))
    assert (public(state).declaration, public(state).trump) == ((2, ("LJ", "LJ")), "NT")


def test_overcalls_go_up_the_ladder_a_partners_too_and_the_last_declarer_deals():
    state = rounds(
        dealt(STANDARD, SPADE, LITTLE, CLUBS, BIG),
        ("S7", "", "", ""),
        ("", "", "C7 C7", ""),
        ("", "LJ LJ", "", ""),
        ("", "", "", "BJ BJ"),
    )
    view = public(state)
    assert [seat for seat, _ in view.declarations] == [0, 2, 1, 3]
    assert (view.phase, view.trump, view.dealer) == (Phase.BURYING, "NT", 3)


def test_an_equal_declaration_overturns_nothing():
    state = rounds(dealt(STANDARD, SPADE, CLUB), ("S7", "", "", ""))
    with refused("weak-declaration"):
        GAME.act(state, 1, Declare(("C7",)))


def test_the_declarer_may_raise_to_the_pair_and_change_it_in_no_other_way():
    state = rounds(dealt(STANDARD, SPADES | CLUBS | BIG), ("S7", "", "", ""))
    assert GAME.view(state, 0).choices == (Declare(("S7", "S7")), Pass())
    with refused("own-declaration"):
        GAME.act(state, 0, Declare(("BJ", "BJ")))
    assert GAME.view(rounds(state, ("S7 S7", "", "", "")), 0).choices == (Pass(),)


def test_a_declarer_who_was_overturned_may_overcall_in_turn():
    state = rounds(
        dealt(STANDARD, SPADE | LITTLE, CLUBS), ("S7", "", "", ""), ("", "C7 C7", "", "")
    )
    assert public(rounds(state, ("LJ LJ", "", "", ""))).declaration.seat == 0


def test_after_the_last_batch_rounds_go_on_until_nobody_raises():
    state = rounds(dealt(STANDARD, SPADE, CLUBS), ALL_PASS, ALL_PASS, ("S7", "", "", ""))
    state = rounds(state, ("", "C7 C7", "", ""))
    assert (public(state).phase, public(state).hand_sizes) == (Phase.DECLARING, (25,) * 4)
    assert public(rounds(state, ALL_PASS)).dealer == 1


@pytest.mark.parametrize(
    ("dealers_won", "declarer", "dealer"),
    [(True, 0, 0), (True, 2, 2), (True, 1, 2), (True, 3, 0), (False, 1, 1), (False, 2, 3)],
)
def test_in_eighty_the_kitty_goes_to_the_declarer_or_else_the_next_of_the_dealers(
    dealers_won, declarer, dealer
):
    hands = [SPADE if seat == declarer else {} for seat in range(4)]
    state = dealt(EIGHTY, *hands, standing=later(0, dealers_won=dealers_won))
    assert public(rounds(state, ["S7" if hand else "" for hand in hands])).dealer == dealer


@pytest.mark.parametrize(("dealers_won", "dealer"), [(True, 1), (False, 0)])
def test_in_standard_the_kitty_goes_round_whoever_declares(dealers_won, dealer):
    state = dealt(STANDARD, {}, {}, BIG, standing=later(3, dealers_won=dealers_won))
    assert public(rounds(state, ("", "", "BJ BJ", ""))).dealer == dealer


@pytest.mark.parametrize(("dealers_won", "level"), [(True, "9"), (False, "4")])
def test_a_deal_is_played_at_the_dealers_level(dealers_won, level):
    standing = Standing(("4", "9"), 1, dealers_won, first_deal=False)
    assert public(dealt(EIGHTY, standing=standing)).level == level


@pytest.mark.parametrize(
    ("standing", "dealer"),
    [
        (FIRST_DEAL._replace(last_dealer=2), 2),
        (later(2, dealers_won=True), 0),
        (later(2, dealers_won=False), 3),
    ],
)
def test_if_nobody_declares_the_first_kitty_card_that_is_no_joker_gives_the_suit(standing, dealer):
    state = rounds(dealt(EIGHTY, standing=standing, kitty="BJ LJ C9 S4"), *[ALL_PASS] * 3)
    view = public(state)
    assert (view.turned, view.trump, view.dealer) == ("C9", "C", dealer)


def test_the_dealer_buries_any_eight_and_leads():
    state = rounds(dealt(EIGHTY, {}, SPADE), ("", "S7", "", ""))
    hand = GAME.view(state, 1).hand
    with refused("bury-size", played=7):
        GAME.act(state, 1, Bury(hand[:7]))
    with refused("wrong-move", phase="burying"):
        GAME.act(state, 1, Play(hand[:1]))
    with refused("not-your-turn"):
        GAME.act(state, 3, Bury(hand[:8]))
    state = GAME.act(state, 1, Bury(hand[:8]))
    assert GAME.window(state) == Window(2, (1,), Decision.TURN)
    assert [GAME.view(state, seat).kitty for seat in (1, 3, None)] == [hand[:8], (), ()]
