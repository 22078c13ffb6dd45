"""The welcome, /help, /rules, /language and /display."""

import re

import pytest

from bot.chat.routing.menu import IN_GROUP, IN_PRIVATE
from locales import voice
from tests.support.party import dealt


@pytest.fixture
def ann(world):
    return world.people("Ann")[0]


def data_of(message):
    return [button["callback_data"] for button in message.buttons]


async def in_full(world, person, rules):
    """Goes on from the rules' pictures to their text, which is a new message."""
    await world.press(person, rules, "Full rules")
    return next(post for post in world.posts(rules.chat)[::-1] if "rules:" in str(post.buttons))


async def test_start_greets_and_its_button_deals(world, ann):
    greeting = await world.say(ann, world.dm(ann), "/start")
    assert {"open:mahjong", "open:shengji", "rec:"} < set(data_of(greeting))
    await world.press(ann, greeting, "Shengji")
    assert world.dm(ann).last.photo


async def test_a_group_is_welcomed_once_in_the_language_of_whoever_added_the_bot(world):
    (wang,) = world.people("王", language="zh-hans")
    group = world.group([wang], with_bot=False)
    world.telegram.add_bot(group, wang)
    await world.settle()
    (welcome,) = world.posts(group)
    assert welcome.text.startswith("大家好")
    for label in ("规则", "主菜单", "说明", "主菜单", "语言", "English", "Menu"):
        await world.press(wang, welcome, label)
    assert welcome.text.startswith("Hello")
    assert world.posts(group) == [welcome]


async def test_the_welcome_says_how_to_keep_commands_from_being_lost(world, ann):
    group = world.group([ann], with_bot=False)
    world.telegram.add_bot(group, ann)
    await world.settle()
    assert "If other bots are here too, make me an admin" in group.last.text


async def test_help_lists_the_commands_of_that_chat_and_warns_of_pauses(world, ann):
    for chat, offered in ((world.dm(ann), IN_PRIVATE), (world.group([ann]), IN_GROUP)):
        text = (await world.say(ann, chat, "/help")).text
        assert tuple(re.findall(r"(?m)^/(\w+)", text)) == offered
        for part in ("/quiet", "/notify", "/mahjong 3 players", "a pause can hint at a claim"):
            assert part in text


async def test_rules_are_those_of_the_deal_in_play_and_offer_the_next_deals(world):
    party = await dealt(world, "shengji standard", 2)
    ann = party.people[0]
    menu = await party.say(ann, "/settings")
    for data in ("set:preset:shengji:eighty", "set:time:1800"):
        await world.tap(ann, menu, data)
    for chat in (party.group, world.dm(ann)):
        await world.say(ann, chat, "/rules")
        rules = next(post for post in world.posts(chat) if "The next deal's differ" in post.text)
        assert rules.text.startswith("Shengji · Standard\n")
        assert "Turn time: 1 minute" in rules.text
        assert ("Your table: Friends" in rules.text) == (chat is not party.group)
        await world.press(ann, rules, "The next deal")
        assert rules.text.startswith("Shengji · Eighty Points\n")
        assert "from the next deal, and not for the hand in play" in rules.text
        assert "Turn time: 30 minutes" in rules.text


async def test_an_outsider_cannot_read_a_tables_rules(world):
    party = await dealt(world, "mahjong", 1)
    (zed,) = world.people("Zed")
    message = await world.say(zed, world.dm(zed), "/help")
    toast = await world.tap(zed, message, f"rules:table:{party.table_id}:now:0")
    assert toast.text == voice("en")("button-unknown")


async def test_a_mistyped_preset_is_answered_with_the_chinese_names(world):
    (wang,) = world.people("王", language="zh-hans")
    for command in ("/mahjong 民问", "/rules 民问"):
        answer = await world.say(wang, world.dm(wang), command)
        assert "民间" in answer.text
        assert "folk" not in answer.text


async def test_rules_ask_which_game_and_turn_their_pages(world, ann):
    rules = await world.say(ann, world.dm(ann), "/rules")
    await world.press(ann, rules, "Shengji")
    rules = await in_full(world, ann, rules)
    await world.press(ann, rules, "Throws")
    assert "10 points for each card in the other hands" in rules.text
    assert "† Our reading" in rules.text
    await world.press(ann, rules, "mahjong")
    for data in data_of(await in_full(world, ann, rules)):
        if data.startswith("rules:mahjong"):
            await world.tap(ann, world.dm(ann).last, data)
            assert world.dm(ann).last.text.startswith("Taipao mahjong · Classic")


async def test_rules_open_with_pictures_that_have_a_text_form(world, ann):
    dm = world.dm(ann)
    shown = {"mahjong": "three in a row): 3m 4m 5m", "shengji": "10 points): ♠\ufe0e5 10 K"}
    for game, example in shown.items():
        rules = await world.say(ann, dm, f"/rules {game}")
        assert rules.photo
        assert "Start here" in rules.text
        assert example not in rules.text
    await world.press(ann, await world.say(ann, dm, "/display"), "Text")
    for game, example in shown.items():
        rules = await world.say(ann, dm, f"/rules {game}")
        assert not rules.photo
        assert example in rules.text


async def test_rules_give_the_numbers_of_the_table_in_force(world, ann):
    await world.say(ann, world.dm(ann), "/shengji 6 players")
    await world.say(ann, world.dm(ann), "/rules")
    rules = next(post for post in world.posts(world.dm(ann)) if "Start here" in post.text)
    assert "need 120 points" in rules.text
    assert "6 players use 3 decks: 26 cards each, and 6 in the kitty" in rules.text
    rules = await in_full(world, ann, rules)
    for page, words in {
        "Cards": "300 in all",
        "Declaring": "batches of 8, 9 and 9",
        "Points": "60 to 115: the dealers go up 1",
    }.items():
        await world.press(ann, rules, page)
        assert words in rules.text


async def test_rules_open_at_the_game_and_preset_of_the_table(world, ann):
    group = world.group([ann])
    await world.say(ann, group, "/shengji standard")
    rules = await in_full(world, ann, await world.say(ann, group, "/rules"))
    await world.press(ann, rules, "Throws")
    assert rules.text.startswith("Shengji · Standard")
    assert "There is no penalty" in rules.text


async def test_rules_say_which_house_rules_differ(world, ann):
    menu = await world.say(ann, world.dm(ann), "/settings")
    await world.tap(ann, menu, "set:value:shengji:throw_penalty:returned")
    rules = await world.say(ann, world.dm(ann), "/rules shengji")
    assert "Eighty Points + 1 house rule" in rules.text
    rules = await in_full(world, ann, rules)
    assert "Failed throw: 10 a card taken back (was 10 a beating card)" in rules.text
    await world.press(ann, rules, "Throws")
    assert "each card that you take back" in rules.text


async def test_rules_take_a_game_or_preset_as_typed(world, ann):
    for typed, heading in {
        "ＭＡＨＪＯＮＧ": "Taipao mahjong · Classic",
        "麻將": "Taipao mahjong · Classic",
        "mahjong  Folk": "Taipao mahjong · Folk",
        "升级": "Shengji · Eighty Points",
        "八十分": "Shengji · Eighty Points",
        "升級，標準": "Shengji · Standard",
        "<b>chess": "I know no game or preset called “<b>chess”",
        "shengji folk": "I know no game",
        "?": "I know no game",
    }.items():
        assert (await world.say(ann, world.dm(ann), f"/rules {typed}")).text.startswith(heading)


async def test_a_persons_language_is_chosen_or_follows_telegram(world, ann):
    menu = await world.say(ann, world.dm(ann), "/language")
    await world.press(ann, menu, "繁體中文")
    assert "現在的語言" in menu.text
    ann.language = "zh-hans"
    assert "電腦" in (await world.say(ann, world.dm(ann), "/help")).text
    await world.press(ann, menu, "Telegram")
    assert "电脑" in (await world.say(ann, world.dm(ann), "/help")).text


async def test_a_groups_language_is_not_its_members(world, ann):
    group = world.group([ann])
    for typed, language in {
        "中文": "zh-Hans",
        "ＥＮ": "en",
        "zh_TW": "zh-Hant",
        "简体中文": "zh-Hans",
        "Chinese (Traditional)": "zh-Hant",
        "auto": "en",
        "簡體": "zh-Hans",
    }.items():
        assert "Ann" in (await world.say(ann, group, f"/language {typed}")).text
        assert world.sql("SELECT language FROM chats WHERE telegram_id < 0") == [(language,)]
    assert "不支持“french”" in (await world.say(ann, group, "/language french")).text
    assert "Play computer" in (await world.say(ann, world.dm(ann), "/help")).text


async def test_display_takes_words_as_typed(world, ann):
    for typed, stored in {
        "TEXT": (0, 0),
        "second tap": (0, 1),
        "圖片": (1, 1),
        "confirm off": (1, 0),
        "纯文字，二次确认": (0, 1),
        "pictures, nonsense": (0, 1),
    }.items():
        answer = await world.say(ann, world.dm(ann), f"/display {typed}")
        assert world.sql("SELECT pictures, confirms FROM people WHERE name = 'Ann'") == [stored]
    assert "I don't know the display" in answer.text
    assert "private chat" in (await world.say(ann, world.group([ann]), "/display text")).text


async def test_a_panel_follows_a_change_of_display_and_language_at_once(world, ann):
    def panel():
        posts = world.posts(world.dm(ann))
        return next(post for post in reversed(posts) if any(d[:2] == "t:" for d in data_of(post)))

    await world.say(ann, world.dm(ann), "/shengji")
    assert panel().photo
    await world.press(ann, await world.say(ann, world.dm(ann), "/display"), "Text only")
    assert not panel().photo
    await world.say(ann, world.dm(ann), "/language 中文")
    assert "你的手牌" in panel().text


async def test_forged_data_is_refused(world, ann):
    message = await world.say(ann, world.dm(ann), "/help")
    for data in (
        *("lang:fr", "display:loud", "rules:chess", "rules:shengji:folk:0", "rules:shengji:"),
        *("rules:shengji::99", "rules:shengji::-1", "rules:shengji::x", "rules:shengji::0:0"),
    ):
        assert (await world.tap(ann, message, data)).text == voice("en")("button-unknown"), data
