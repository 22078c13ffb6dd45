import re
from io import BytesIO
from itertools import pairwise
from random import Random

import pytest
from PIL import Image

from bot.chat.messages.content import TEXT_LIMIT, units
from bot.chat.pictures import cards
from bot.chat.pictures.strips import stack
from bot.chat.screens.protocol import CAPTION_ROOM
from bot.chat.screens.shengji import SCREEN
from bot.chat.screens.shengji.card_canvas import CardCanvas, legible_names
from bot.chat.screens.shengji.lower_strips import hand_strip
from bot.wording.context import RenderContext
from games.protocol import Setup
from games.shengji import GAME
from games.shengji.cards import FACES, parse, without
from games.shengji.rules import EIGHTY, STANDARD
from games.shengji.scoring import Penalties, Tally, outcome_of
from games.shengji.standing import Standing
from games.shengji.view import FailedThrow, Phase, Revoke, Trick
from locales import LANGUAGES, voice

CONTEXT = RenderContext(voice("en"), ("Ann", "Bo", "Chen", "Dai"))
ODD_NAMES = ("<b>&", "🐱" * 7 + "…", "\u2068שלום\u2069", "王" * 7 + "… (2)")


def plain(markup):
    return markup.striptags().translate({0xFE0E: None, 0xFE0F: None})


def trick(leader, winner, *plays):
    return Trick(leader, tuple(map(parse, plays)), winner, 4)


def replayed(steps, context=CONTEXT):
    """Each step of a deal's replay, with the views after it."""
    last, moves = steps[0][0], []
    for state, seat, action in steps:
        moves += [(seat, action)] if action else []
        if not moves or GAME.view(state, None).window != GAME.view(last, None).window:
            seats = range(len(context.names))
            views, before = ([GAME.view(each, seat) for seat in seats] for each in (state, last))
            yield SCREEN.replay(views, before, moves, context), views
            last, moves = state, []


def finished(deals, rules, levels, tally, seat=None):
    view = GAME.view(deals[0][-1][0], seat)
    outcome = outcome_of(rules, Standing(levels, 0, True, False), 0, tally.total)
    return SCREEN.result(
        view._replace(rules=rules, tally=tally, outcome=outcome, dealer=0), CONTEXT
    )


def test_the_text_says_all_that_the_picture_shows(panel):
    view = panel("BJ H7 H3 SA S10 S10 C4", "S9").view._replace(
        trick=trick(2, 3, "S5", "SK"),
        tricks=(trick(1, 2, "C3", "CA", "C10", "C2"),),
        kitty=parse("D2 D3 D4 D5 D6 D8 D9 DJ"),
        points=35,
        penalties=Penalties(dealers=10),
    )
    assert [plain(line) for line in SCREEN.scene(view, CONTEXT).text.splitlines() if line] == [
        "Your turn: follow ♠5",
        "♥ Hearts trump, level 7",
        "Dealers: Ann and Chen, at level 7",
        "Attackers: Bo and Dai, at level 4",
        "Dealer: Ann",
        "Attackers' points: 45 of 80",
        "This trick (15 points, Dai is winning)",
        "Chen: ♠5",
        "Dai: ♠K",
        "Last trick (10 points, won by Chen) Bo: ♣3 · Chen: ♣A · Dai: ♣10 · Ann: ♣2",
        "Your hand (7)",
        "Trumps: 🃏Big ♥7 3",
        "♠A 10 10",
        "♣4",
        "Kitty (5 points): ♦J 9 8 6 5 4 3 2",
    ]


@pytest.mark.parametrize(
    ("fault", "told"),
    [
        (
            FailedThrow(3, 0, parse("SA S9"), ("S9",), 30),
            "Dai's throw of ♠A 9 failed, so only ♠9 is led. Penalty: 30 points.",
        ),
        (Revoke(1, 0, 2, 20), "Bo revoked, holding back 2 of the led suit"),
    ],
)
def test_a_fault_is_told_until_its_trick_has_left_the_table(panel, fault, told):
    view = panel("SK S2", "S9").view
    done = trick(1, 2, "C3", "CA", "C10", "C2")
    for tricks, shown in ((0, True), (1, True), (2, False)):
        clean = view._replace(tricks=(done,) * tricks)
        scene = SCREEN.scene(clean._replace(faults=(fault,)), CONTEXT)
        assert (told in plain(scene.caption)) == shown
        assert (scene.picture.render() != SCREEN.scene(clean, CONTEXT).picture.render()) == shown


@pytest.mark.parametrize("lead", ["S5", "SA SK SQ SJ S10 S9 S8 S6 S5"])
def test_the_winning_tag_keeps_clear_of_the_buried_kitty(panel, lead):
    view = panel("S2", due=False).view._replace(kitty=parse("D2 D3 D4 D5 D6 D8 D9 DJ"))
    kitty_and_margin = (540, 376, 720, 500)
    waiting, winning = (
        Image.open(BytesIO(SCREEN.scene(shown, CONTEXT).picture.render())).crop(kitty_and_margin)
        for shown in (view, view._replace(trick=trick(1, 1, lead), turn=2))
    )
    assert waiting.tobytes() == winning.tobytes()


def test_a_previous_trick_too_long_for_the_picture_is_in_the_caption(panel):
    plays = [" ".join(suit + rank for rank in "AKQJ98") for suit in "SSCD"]
    view = panel("SK S2").view._replace(tricks=(trick(0, 0, *plays),))
    assert "Dai: ♦A K Q J 9 8" in plain(SCREEN.scene(view, CONTEXT).caption)


def test_a_sealed_answer_changes_nothing_for_anyone_else(deals):
    compared = 0
    for (before, _, _), (after, mover, _) in pairwise(deals[2]):
        window = GAME.window(after)
        if window and window.id == GAME.window(before).id:
            for seat in {None, 0, 1, 2, 3}:
                old, new = (SCREEN.scene(GAME.view(s, seat), CONTEXT) for s in (before, after))
                assert old.picture == new.picture
                assert (old == new) == (seat != mover)
                compared += 1
    assert compared


@pytest.mark.parametrize("language", LANGUAGES)
def test_whole_deals_stay_within_telegrams_limits(deals, language, caplog):
    context = RenderContext(voice(language), ODD_NAMES)
    steps = deals[LANGUAGES.index(language) + 1]
    scenes = [SCREEN.result(GAME.view(steps[-1][0], None), context)]
    scenes += [scene for scene, _ in replayed(steps, context)]
    for state, _, _ in steps[:20] + steps[20::5]:
        if window := GAME.window(state):
            scenes += [SCREEN.scene(GAME.view(state, s), context) for s in (None, window.seats[0])]
    for scene in scenes:
        assert units(scene.caption.striptags()) <= CAPTION_ROOM
        assert units(scene.text.striptags()) <= TEXT_LIMIT
        assert scene.text.count("<b>") == scene.text.count("</b>") <= 50
        if language != "en":
            assert not re.search("[a-z]{2}", scene.text.striptags())
    for scene in scenes[::7]:
        width, height = Image.open(BytesIO(scene.picture.render())).size
        assert width == 720
        assert height <= 900
    assert not caplog.records


def test_a_name_that_cannot_be_drawn_becomes_a_seat():
    context = RenderContext(voice("en"), ("Ann🐱", "🐱", "\u2068שלום\u2069", "王"))
    assert legible_names(context) == ("Ann", "Seat 2", "Seat 3", "王")
    context = RenderContext(voice("en"), ("Bo🐱", "Bo🐶", "C", "D"))
    assert legible_names(context) == ("Seat 1", "Seat 2", "C", "D")


def test_no_two_cards_look_alike_when_overlapped(panel):
    canvas = CardCanvas(10, panel("SA").view.order, CONTEXT.say)
    column = (0, 0, cards.SMALL.column, cards.SMALL.height)
    assert len({canvas.sprite(card, cards.SMALL).crop(column).tobytes() for card in FACES}) == 54


def test_the_result_counts_tricks_kitty_and_penalties(deals):
    scene = finished(deals, EIGHTY, ("7", "4"), Tally(95, 20, 2, Penalties(10, 20)))
    assert [plain(line) for line in scene.caption.splitlines()] == [
        "The attackers win: Bo and Dai. They become dealers and go up 2 levels.",
        "They needed 80, and gain a level for each full 20 above it: 45 above is worth 2.",
        "Bo and Dai: level 4 → 6",
        "Taken in tricks: 95",
        "Kitty of 20 × 2, for the last trick: +40",
        "Dealers' penalties: +10",
        "Attackers' penalties: −20",
        "Attackers' points: 125",
    ]


def test_the_result_says_when_a_level_cannot_be_skipped(deals):
    scene = finished(deals, STANDARD, ("K", "4"), Tally(0, 20, 0, Penalties()))
    assert "go up 1 level (A must be played)" in plain(scene.caption)


def test_the_result_crowns_the_winners_of_the_match(deals):
    scene = finished(deals, EIGHTY, ("K", "4"), Tally(5, 0, 0, Penalties()))
    assert plain(scene.caption).startswith("🏆 Ann and Chen win the match!")
    assert "→" not in scene.caption
    assert [plain(line) for line in scene.caption.splitlines()[-6:-3]] == [
        "Final levels",
        "Ann and Chen: past A, from level K",
        "Bo and Dai: level 4",
    ]
    assert scene.picture.render()


@pytest.mark.parametrize(
    ("points", "why"),
    [
        (0, "They needed 80. Holding them to nothing is worth 5 levels."),
        (35, "They needed 80. Holding them under 40 is worth 3 levels."),
        (40, "They needed 80. Holding them under 80 is worth 1 level."),
        (95, "They needed 80, and gain a level for each full 20 above it: 15 above is worth none."),
    ],
)
def test_the_result_gives_the_target_and_the_reason_for_the_levels(deals, points, why):
    scene = finished(deals, EIGHTY, ("2", "2"), Tally(points, 0, 0, Penalties()))
    assert why in plain(scene.caption)
    assert why in plain(scene.text)


def test_the_result_tells_each_seat_whether_it_won(deals):
    tally = Tally(40, 0, 0, Penalties())
    scenes = [finished(deals, EIGHTY, ("2", "2"), tally, seat) for seat in range(4)]
    assert [plain(s.caption.splitlines()[0]) for s in scenes] == ["🎉 You won!", "You lost."] * 2


def test_the_results_picture_shows_the_last_trick(deals):
    view = GAME.view(deals[0][-1][0], None)
    one, other = (
        SCREEN.result(view._replace(tricks=(trick(0, 0, "SA", "S2", "S3", last),)), CONTEXT)
        for last in ("S4", "S6")
    )
    assert one.picture.render() != other.picture.render()


@pytest.mark.parametrize("hand", ["SK S2", "SK SQ SJ S9 S8 S6 S5 S4 S3 S2 C2"])
def test_the_picture_says_whose_throw_failed(panel, hand):
    view = panel(hand, "S9").view
    faults = [FailedThrow(seat, 0, parse("SA S9"), ("S9",), 0) for seat in range(4)]
    pictures = {SCREEN.scene(view._replace(faults=(f,)), CONTEXT).picture.render() for f in faults}
    assert len(pictures) == 4


@pytest.mark.parametrize(("lead", "due"), [("", True), ("D9", True), ("D9", False)])
def test_a_hand_with_many_buttons_gets_a_short_picture(panel, lead, due):
    view = panel(" ".join(FACES[:25]), lead, due=due).view
    assert Image.open(BytesIO(SCREEN.scene(view, CONTEXT).picture.render())).height <= 624


def test_a_replay_tells_every_answer_of_a_round_and_what_came_of_it():
    rules = GAME.presets["standard"]
    top = parse("S2 H2 C3 C4 D3 H2")
    state = GAME.start(Setup(rules, GAME.opening(rules, 0)), top + without(GAME.pieces, top))
    steps = [(state, None, None)]
    for turn, text in enumerate(["declare S2", "declare H2 H2"] + ["pass"] * 10):
        state = GAME.act(state, turn % 4, GAME.read(text))
        steps.append((state, turn % 4, GAME.read(text)))
    assert [plain(scene.caption) for scene, _ in replayed(steps)] == [
        "The first cards are dealt.",
        "Ann declares ♠2 Bo declares ♥22 Chen and Dai pass Bo's ♥22 stands."
        " More cards are dealt: 16 each.",
        "Everyone passes. Bo's ♥22 stands. More cards are dealt: 25 each.",
        "Everyone passes. Bo's ♥22 stands. Bo is the dealer, and picks up the kitty.",
    ]


def test_only_the_first_step_of_a_replay_is_the_dealing_and_the_last_names_the_winners(deals):
    for steps in deals:
        first, *later = (plain(scene.caption) for scene, _ in replayed(steps))
        assert first not in later
        assert re.search("The (dealers hold|attackers win): ", later[-1])


def test_the_standing_has_the_levels_and_the_next_dealers():
    values = outcome_of(EIGHTY, Standing(("7", "4"), 0, True, False), 0, 100).standing.values()
    assert SCREEN.standing(values, CONTEXT).splitlines() == [
        "Ann and Chen: level 7",
        "Bo and Dai: level 5",
        "Bo and Dai deal next, at level 5.",
    ]


def test_a_replay_opens_every_hand_and_tells_each_fault_once(deals):
    told = 0
    for scene, views in replayed(deals[1]):
        told += "⚠️" in scene.caption
        if views[0].phase is Phase.BURYING:
            hands = scene.text.split("Hands")[1]
            assert all(f"{name}: " in hands for name in (*CONTEXT.names, "points)"))
    assert told == len(views[0].faults) > 0


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_house_rule_changes_what_the_rules_say(language, caplog):
    say, preset = voice(language), GAME.presets["eighty"]
    for rule in GAME.house_rules:
        books = {tuple(SCREEN.rules({**preset, rule.key: value}, 4, say)) for value in rule.choices}
        assert len(books) == len(rule.choices)
    assert not caplog.records


@pytest.mark.parametrize(
    ("language", "raising"), list(zip(LANGUAGES, ("raise", "加固", "加固"), strict=True))
)
def test_the_rules_offer_an_overcall_only_where_one_can_be_made(language, raising):
    for declarations, possible in (("single", False), ("pairs", True)):
        rules = {**GAME.presets["standard"], "declarations": declarations}
        assert (raising in "".join(SCREEN.rules(rules, 4, voice(language)))) == possible


@pytest.mark.parametrize("count", [8, 16, 25, 33])
def test_no_card_of_a_hand_touches_the_edge_of_its_strip(panel, count):
    cards = " ".join(Random(count).sample(GAME.pieces, count))
    view = panel(cards, bury=count == 33).view
    strip = Image.open(BytesIO(stack([hand_strip(view, CONTEXT.say)]))).convert("L")
    _, top, _, bottom = strip.point(lambda level: 255 * (level > 128)).getbbox()
    assert 8 <= top < bottom <= strip.height - 8
