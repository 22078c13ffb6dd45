import json
from types import SimpleNamespace

import pytest

from bot.chat.handlers.menus import settings_pages as pages
from bot.chat.handlers.menus.notices import QUIET_SECONDS
from bot.chat.messages.content import TEXT_LIMIT, units
from bot.core import catalog
from bot.sandbox.chats import ANONYMOUS_ADMIN
from locales import LANGUAGES, voice
from storage.chats import ChosenRules, Settings
from tests.support.book import an_evening
from tests.support.party import dealt

FORBIDDEN = voice("en")("menu-settings-forbidden")
UNKNOWN = voice("en")("button-unknown")


async def a_club(world):
    """Ann is an admin and Bo is not. Ann has opened the settings."""
    ann, bo = world.people("Ann", "Bo")
    group = world.group([ann, bo], admins=[ann])
    menu = await world.say(ann, group, "/settings")

    async def press(*labels, by=ann, on=menu):
        for label in labels:
            answer = await world.press(by, on, label)
        return answer

    def stored():
        ((text,),) = world.sql("SELECT settings FROM chats WHERE telegram_id = ?", group.id)
        return json.loads(text)

    def told():
        return [post.text.splitlines()[:-1] for post in world.posts(group) if "⚙️" in post.text]

    return SimpleNamespace(
        ann=ann, bo=bo, group=group, menu=menu, press=press, stored=stored, told=told
    )


@pytest.fixture
async def club(world):
    return await a_club(world)


def labels(message):
    return [button["text"] for button in message.buttons]


async def test_an_admin_changes_the_table_settings_in_one_message(club, world):
    await club.press("Turn time", "No limit", "Hints: off", "Bots: strong", "expert")
    assert club.stored() == {
        "turn_seconds": 0,
        "hints": False,
        "computers": "expert",
        "rotation": False,
        "rules": {},
    }
    assert {"Turn time: No limit ›", "✓ Hints: off", "Bots: expert ›"} < set(labels(club.menu))
    assert {"bnew:stake", "bnew:zone"} < {b["callback_data"] for b in club.menu.buttons}
    await club.press("Done")
    assert "Turn time: No limit" in club.menu.text
    assert not club.menu.buttons


async def test_a_bystander_may_look_but_change_nothing(club, world):
    menu = await world.say(club.bo, club.group, "/settings")
    answer = await club.press("Shengji", "Play", "Revokes", "Fined", by=club.bo, on=menu)
    assert answer.text == FORBIDDEN
    for data in ("time:0", "hints:False", "preset:shengji:standard:sure", "type:mahjong:cap"):
        assert (await world.tap(club.bo, menu, f"set:{data}")).text == FORBIDDEN
    assert club.stored().get("rules", {}) == {}
    assert world.posts(club.group) == [club.menu, menu]


async def test_nobody_turns_the_pages_of_anothers_menu(club, world):
    before = club.menu.text, labels(club.menu)
    for label in labels(club.menu):
        await club.press(label, by=club.bo)
        assert (club.menu.text, labels(club.menu)) == before
    assert "Send /settings for your own" in (await club.press("Done", by=club.bo)).text
    rules = await world.say(club.ann, club.group, "/rules shengji")
    assert "Send /rules for your own" in (await world.press(club.bo, rules, "Full rules")).text


async def test_a_seat_at_a_real_table_counts_too(world):
    evening = await an_evening(world)
    await evening.seat()
    menu = await evening.say(evening.ed, "/settings")
    assert (await world.press(evening.ed, menu, "Hints: off")).text == FORBIDDEN
    menu = await evening.say(evening.bo, "/settings")
    await world.press(evening.bo, menu, "Hints: off")
    assert "✓ Hints: off" in labels(menu)


async def test_taking_turns_for_seats_is_explained_and_switched(club):
    await club.press("Take turns")
    assert "whoever has sat longest gives way" in club.menu.text
    await club.press("on")
    assert club.stored()["rotation"] is True
    assert "Take turns for seats: on ›" in labels(club.menu)


@pytest.mark.parametrize(
    ("data", "when"),
    [
        ("hints:False", "at once"),
        ("computers:basic", "at once"),
        ("time:30", "from the next deal"),
        ("rotation:True", "from the next time that a hand ends"),
        ("value:mahjong:cap:5", "from the next deal"),
        ("value:shengji:overcalls:True", "from the next deal"),
        ("value:shengji:start_level:5", "from the next match"),
    ],
)
async def test_a_change_says_when_it_counts(club, world, data, when):
    toast = await world.tap(club.ann, club.menu, f"set:{data}")
    assert toast.text.endswith(f"This counts {when}.")
    assert club.group.last.text.endswith(f"This counts {when}.")


async def test_a_change_of_partners_warns_that_it_starts_a_new_match(world):
    party = await dealt(world, "shengji", 1)
    (ann,) = party.people
    await party.finish_hand()
    toast = await world.tap(ann, await party.say(ann, "/settings"), "set:preset:shengji:friends")
    assert toast.text.endswith("a new one starts.")
    await party.say(ann, "/deal")
    assert party.table.match.id == 2


async def test_a_house_rule_is_laid_over_the_preset_that_the_table_was_opened_with(club, world):
    await world.say(club.ann, club.group, "/shengji standard")
    await club.press("Shengji", "Play", "Revokes", "Fined")
    await world.say(club.ann, club.group, "/deal")
    ((table_id,),) = world.sql("SELECT id FROM tables")
    table = await world.app.tables.snapshot(table_id, None)
    assert table.deal.rules == {**table.engine.presets["standard"], "revokes": "penalty"}


async def test_a_seated_player_changes_the_rules_from_the_next_deal(world):
    party = await dealt(world, "shengji", 2)
    bo = party.people[1]
    menu = await party.say(bo, "/settings")
    for label in ("Shengji", "Standard"):
        await world.press(bo, menu, label)
    assert "Bo changed Shengji: Eighty Points → Standard" in party.group.last.text
    assert party.table.chat.settings.rules == {"shengji": ChosenRules("standard")}
    assert not party.table.view(0).rules.follow_shape


async def test_a_choice_here_replaces_the_preset_that_a_table_was_opened_with(club, world):
    await world.say(club.bo, club.group, "/mahjong folk")
    await club.press("mahjong")
    assert club.menu.text.startswith("Taipao mahjong: Folk\nThe open table was opened with")
    await club.press("Classic")
    assert world.sql("SELECT preset FROM tables") == [(None,)]
    assert club.told() == [["⚙️ Ann changed Taipao mahjong: Folk → Classic"]]


async def test_only_what_differs_from_the_preset_is_stored(club):
    await club.press("Shengji", "Declaring", "Overcalls", "on")
    assert club.stored()["rules"]["shengji"] == {"preset": "eighty", "changes": {"overcalls": True}}
    await club.press("✎ Overcalls: on", "off")
    assert club.stored()["rules"]["shengji"]["changes"] == {}


async def test_a_preset_asks_before_it_drops_house_rules(club):
    await club.press("Shengji", "Play", "Revokes", "Fined", "Back", "Standard")
    assert "Revokes: Fined" in club.menu.text
    assert club.stored()["rules"]["shengji"]["preset"] == "eighty"
    await club.press("Drop them")
    assert club.stored()["rules"]["shengji"] == {"preset": "standard", "changes": {}}


async def test_a_run_of_changes_costs_the_group_two_messages(club, world):
    await club.press("mahjong", "Patterns", "Hard hand", "8", "9", "14", "Back")
    await club.press("Half flush", "8", "7", "Back", "Back", "Back", "Hints: off")
    hard_hand = "⚙️ Ann changed Taipao mahjong › Patterns › Hard hand"
    assert club.told() == [[f"{hard_hand}: 7 → 8"]]
    await world.wait(3 * QUIET_SECONDS)
    assert club.told()[1:] == [
        [f"{hard_hand}: 8 → 14", "This counts from the next deal.", "⚙️ Ann changed Hints: on → off"]
    ]
    await club.press("Hints: on")
    assert len(club.told()) == 3


async def test_a_double_tap_changes_once(club, world):
    for _ in range(2):
        await world.tap(club.ann, club.menu, "set:value:mahjong:cap:5")
    await world.wait(2 * QUIET_SECONDS)
    assert len(club.told()) == 1


async def test_a_number_can_be_typed_and_a_typo_mended(club, world):
    async def asked():
        await world.tap(club.ann, club.menu, "set:type:mahjong:cap")
        return club.group.last

    question = await asked()
    for typo in ("lots", "1001", "-1", "1.5", "3 or 4", "9" * 4000):
        refusal = await world.reply(club.ann, question, typo)
        assert "from 0 to 1000" in refusal.text
    assert "Ann changed" in (await world.reply(club.ann, refusal, "7")).text
    question = await asked()
    assert "Only someone seated" in (await world.reply(club.bo, question, "5")).text
    for typed, cap in ((" １３ ", 13), ("二十六台", 26), ("兩百", 200), ("1,000 tai", 1000)):
        answer = await world.reply(club.ann, question, typed)
        assert "Ann changed" in answer.text
        assert club.stored()["rules"]["mahjong"]["changes"] == {"cap": cap}
        question = await asked()


async def test_forged_data_changes_nothing(club, world):
    before = club.stored()
    for data in (
        *("x", "time:7", "time:-1", "hints:2", "computers:random", "game:chess", "game:mahjong:x"),
        *("preset:mahjong:eighty", "preset:mahjong:folk:x", "section:mahjong:play", "rule:shengji"),
        *("value:mahjong:cap:1001", "value:mahjong:cap:True", "value:mahjong:cap:５"),
        *("value:shengji:overcalls:1", "value:shengji:attacker_step:30", "type:shengji:revokes"),
    ):
        assert (await world.tap(club.ann, club.menu, f"set:{data}")).text == UNKNOWN, data
    assert club.stored() == before


async def test_an_anonymous_admin_can_open_the_settings(club, world):
    assert "settings" in (await world.say(ANONYMOUS_ADMIN, club.group, "/settings")).text


async def test_in_a_private_chat_they_are_ones_own_and_nobody_is_told(world):
    (ann,) = world.people("Ann")
    menu = await world.say(ann, world.dm(ann), "/settings")
    assert not any("Turn time" in label for label in labels(menu))
    await world.press(ann, menu, "Bots: strong")
    assert "Bots: basic" in (await world.press(ann, menu, "basic")).text
    assert world.posts(world.dm(ann)) == [menu]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", catalog.GAMES)
def test_every_rule_has_a_page_that_fits_even_when_all_are_changed(name, language):
    game, say = catalog.game(name), voice(language)
    usual = game.presets[game.default_preset]
    changes = {
        rule.key: next(value for value in reversed(rule.choices) if value != usual[rule.key])
        for rule in game.house_rules
    }
    settings = Settings(rules={name: ChosenRules(game.default_preset, changes)})
    shown = [pages.game_page(settings, game, settings.rules[name], say)]
    assert shown[0].text.count("✎") == len(changes)
    for rule in game.house_rules:
        shown.append(pages.section_page(settings, game, rule.section, say))
        shown.append(pages.rule_page(settings, game, rule, say))
        assert say(f"{name}-about-{rule.key}") in shown[-1].text.unescape()
        assert sum(key.label[0] == "✓" for row in shown[-1].keyboard for key in row) == 1
    for page in shown:
        assert units(page.text.striptags()) <= TEXT_LIMIT
        assert all(len(row) <= 8 for row in page.keyboard)
        assert all(
            len(key.data.encode()) <= 64 - len(":@9999999") for row in page.keyboard for key in row
        )
