import re

import pytest

from locales import LANGUAGES, voice
from tests.support.world import a_world

WON = "123456m 789p 55s pung 666z chow 234s 1f wild 9m 7z"
READY = "123456m 789p 55s pung 666z 23s wild 9m 7z"


@pytest.fixture
def ann(world):
    return world.people("Ann")[0]


async def tai(world, person, hand="", chat=None):
    return await world.say(person, chat or world.dm(person), f"/tai {hand}".strip())


def labels(message):
    return [button["text"] for button in message.buttons]


def recorded(message):
    data = (button["callback_data"] for button in message.buttons)
    return next((each for each in data if each.startswith("rec:")), None)


async def press(world, person, message, *names):
    """Gives the last toast."""
    return [await world.press(person, message, name) for name in names][-1].text


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_example_in_each_language_is_counted_and_drawn(tmp_path, language):
    example = re.search("<code>(.*)</code>", voice(language)("tai-example"))[1]
    async with a_world(tmp_path, drawn=True) as world:
        (person,) = world.people("Ann", language=language)
        answer = await world.say(person, world.dm(person), example)
    assert answer.file.size[0] == 720
    assert recorded(answer) == "rec:tai:10"
    assert re.search("硬牌", answer.text)


async def test_what_was_not_said_is_set_by_buttons_even_after_a_restart(world, ann):
    answer = await tai(world, ann, WON.replace("55s", "22z"))
    assert answer.text.startswith("9 tai\n")
    assert "The seat and the way of winning are assumed" in answer.text
    await world.restart()
    await press(world, ann, answer, "South", "Self-draw")
    assert answer.text.startswith("11 tai\n")
    assert "门风对子 Own wind pair" in answer.text
    assert "assumed" not in answer.text
    await press(world, ann, answer, "Share-out")
    assert answer.text.startswith("14 tai, doubled to 28")
    assert recorded(answer) == "rec:tai:14"
    await press(world, ann, answer, "No win")
    assert answer.text.startswith("Base: 3 tai")
    assert recorded(answer) is None


async def test_a_hand_one_short_gets_its_winning_tiles(world, ann):
    answer = await tai(world, ann, READY)
    assert "1s 4s: 8 tai, or 9 self-drawn" in answer.text
    assert "9m: 4 tai, only self-drawn" in answer.text
    assert "Base: 1 tai" in answer.text
    await press(world, ann, answer, "+4s")
    assert recorded(answer) == "rec:tai:8"


async def test_an_incomplete_hand_gets_its_base(world, ann):
    answer = await tai(world, ann, "147m 258p 369s 234z 666z 9m 12f wild 9m 7z")
    assert "This hand does not win" in answer.text
    assert "Base: 6 tai" in answer.text
    assert recorded(answer) is None


async def test_a_pig_wins_by_a_draw_unasked(world, ann):
    answer = await tai(world, ann, "147m 258p 369s 1234z 999m 7z wild 9m 7z seat west")
    assert "杀猪 Pig" in answer.text
    assert "✓Self-draw" in labels(answer)
    assert "On a discard" not in labels(answer)


async def test_a_kong_bloom_asks_which_kong(world, ann):
    answer = await tai(world, ann, "kong 1m concealed 5p 234567s 234m 99s wild 9m 7z")
    await press(world, ann, answer, "After kong 1m")
    assert "+7  杠上开花" in answer.text
    await press(world, ann, answer, "After kong 5p")
    assert "+8  杠上开花" in answer.text


async def test_a_seat_that_rules_the_way_out_drops_it(world, ann):
    answer = await tai(world, ann, "123456m 789p 234567s 55p wild 9m 7z heavenly")
    await press(world, ann, answer, "South")
    assert "天胡" not in answer.text
    assert "✓On a discard" in labels(answer)


async def test_the_chats_rules_are_used(world, ann):
    await tai(world, ann, WON)
    folk = '{"rules": {"mahjong": {"preset": "folk", "changes": {"value_pung": 2}}}}'
    world.sql("UPDATE chats SET settings = ?", folk)
    answer = await tai(world, ann, f"{WON} 234f")
    assert answer.text.startswith("7 tai\n")
    assert "Folk with house rules" in answer.text
    await press(world, ann, answer, "Dealt whole")
    assert answer.text.startswith("12 tai, doubled to 24")


async def test_a_short_hand_is_refused_with_an_example_and_can_be_finished(world, ann):
    refusal = await tai(world, ann, READY.replace("23s", "2s"))
    assert "This one has 15" in refusal.text
    assert "/tai 123456m" in refusal.text
    await press(world, ann, refusal, "Change tiles", "3s", "4s", "Count")
    assert recorded(refusal) == "rec:tai:8"


async def test_a_refusal_in_chinese_names_tiles_in_chinese(world):
    (chen,) = world.people("老陈", language="zh-hans")
    assert (await tai(world, chen, "东东东东东")).text.startswith("东 有 5 张")


async def test_a_hand_is_picked_by_buttons_across_a_restart(world, ann):
    picker = await tai(world, ann)
    keyboard = picker.keyboard
    await press(world, ann, picker, "9m", "Red", "Pung", "Green", "Chow", "2s", "Chow")
    await world.restart()
    await press(world, ann, picker, "1m", "4m", "5m", "6m", "7p", "8p", "9p", "5s", "春")
    assert picker.keyboard == keyboard
    assert await press(world, ann, picker, "5s") == "+ 5s (17 of 17)"
    assert "This one has 18" in await press(world, ann, picker, "1p")
    await press(world, ann, picker, "Count")
    assert recorded(picker) == "rec:tai:9"


async def test_quick_taps_all_count(paced_world):
    (ann,) = paced_world.people("Ann")
    picker = await tai(paced_world, ann)
    for label in ["9m", "Red", *(f"{rank}{suit}" for suit in "ps" for rank in range(1, 9))]:
        paced_world.telegram.press(ann, picker, label)
    await paced_world.wait(10)
    assert "16 of 17" in picker.text


async def test_a_slip_can_be_mended(world, ann):
    picker = await tai(world, ann, "123m 5p")
    assert await press(world, ann, picker, "1m", "Red") == "+ flip Red (4 of 17)"
    assert "No chow starts with 8s" in await press(world, ann, picker, "Chow", "8s")
    assert await press(world, ann, picker, "Drop", "1m") == "− 1m (3 of 17)"
    assert await press(world, ann, picker, "Drop", "9s") == "There is no such tile to drop."
    assert "This one has 3" in await press(world, ann, picker, "Count")
    assert "0 of 17" in await press(world, ann, picker, "Clear")
    assert await press(world, ann, picker, "Undo") == "− flip Red (0 of 17)"
    assert "Two tiles are flipped" in await press(world, ann, picker, "Count")


async def test_a_picker_in_a_group_is_its_owners_until_they_start_another(world):
    ann, bo = people = world.people("Ann", "Bo")
    group = world.group(people)
    picker = await tai(world, ann, chat=group)
    assert "Someone else" in await press(world, bo, picker, "1m")
    await tai(world, bo, chat=group)
    assert "flip 1m" in await press(world, ann, picker, "1m")
    await tai(world, ann, chat=group)
    assert "A newer hand" in await press(world, ann, picker, "1m")


async def test_a_typed_answer_can_be_mended_and_then_the_question_is_gone(world, ann):
    group = world.group([ann])
    await press(world, ann, await tai(world, ann, chat=group), "Type")
    question = group.last
    assert "banana" in (await world.reply(ann, question, "banana")).text
    assert recorded(await world.reply(ann, question, WON)) == "rec:tai:9"
    assert world.sql("SELECT * FROM prompts") == []


async def test_in_a_dm_the_hand_can_follow_a_bare_command(world, ann):
    await tai(world, ann)
    assert recorded(await world.say(ann, world.dm(ann), WON)) == "rec:tai:9"


async def test_someone_who_wants_no_pictures_gets_the_reading_in_words(world, ann):
    await tai(world, ann)
    world.sql("UPDATE people SET pictures = 0")
    answer = await tai(world, ann, WON.replace("789p", "78p9m"))
    assert answer.photo is None
    assert re.search(r"\(wild as [69]p\)", answer.text)
    assert "pung Green, chow 234s, bonus Spring" in answer.text


async def test_data_that_was_never_issued_changes_nothing(world, ann):
    picker = await tai(world, ann)
    before = picker.text
    forged = ["", "x", "a:", "a:--0", "a:--0<P*a*b", "a:--0*a*b*c", "e:--0" + "a" * 50, "p:1:zz"]
    for data in (*forged, "p:x:1m", "p:99:1m", "a:Sh0abcdefpqrww=G<t*i*H"):
        assert (await world.tap(ann, picker, f"tai:{data}")).text
    assert picker.text == before


async def test_a_count_goes_on_into_the_score_book(world, ann):
    group = world.group([ann])
    answer = await tai(world, ann, WON, group)
    await press(world, ann, answer, "Record 9 tai")
    assert "To record this count" in group.last.text


@pytest.mark.parametrize(
    ("hand", "said"),
    [
        (WON, "The hand is complete, but short of the 20 tai needed to win."),
        (READY, "no tile gives it the 20 tai needed to win."),
    ],
)
async def test_a_hand_below_the_least_tai_is_told_so(world, ann, hand, said):
    await tai(world, ann, WON)
    rules = '{"rules": {"mahjong": {"preset": "classic", "changes": {"least_tai": 20}}}}'
    world.sql("UPDATE chats SET settings = ?", rules)
    answer = await tai(world, ann, hand)
    assert said in answer.text
    assert recorded(answer) is None


async def test_a_losers_base_needs_only_the_tiles_that_count(world, ann):
    answer = await tai(world, ann, "碰中 杠东 春 夏 财神 9万 3筒 没胡")
    assert answer.text.startswith("Base: 8 tai")


async def test_wilds_and_flowers_that_are_only_numbered_are_asked_about(world, ann):
    await press(world, ann, await tai(world, ann, "两个财神 一个花 碰中"), "9m", "3p")
    for face in ("9m", "9m", "Plum"):
        await press(world, ann, world.dm(ann).last, face)
    assert world.dm(ann).last.text.startswith("Base: 7 tai")


async def test_pinyin_suits_jokers_and_the_winners_name_are_read(world, ann):
    hand = "123456m 789tong 55tiao pung 666z chow 234s 1f joker 9m 7z Ann自摸"
    assert recorded(await tai(world, ann, hand)) == "rec:tai:10"
