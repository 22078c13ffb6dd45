"""/settings: applies its buttons and typed numbers, and checks who may change a setting."""

from dataclasses import replace

from bot.chat.handlers.menus import labels, notices
from bot.chat.handlers.menus import settings_pages as pages
from bot.chat.handlers.menus.buttons import SETTINGS, game_named, one_of
from bot.chat.handlers.menus.notices import Change
from bot.chat.handlers.menus.ownership import own_fields, owned
from bot.chat.handlers.menus.timing import Effect, effect_of
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Content
from bot.chat.routing.request import Request
from bot.chat.typed.numbers import AMOUNTS, value_of
from bot.core.errors import Refusal
from bot.core.rules import chosen_rules, rules_in_force
from bot.wording.names import label
from bot.wording.text import lines
from games.protocol import AnyGame, HouseRule, Value
from games.text import clean
from storage import chats, tables
from storage.book.tables import is_seated
from storage.chats import Chat, ChosenRules, Settings


async def by_command(request: Request) -> None:
    """Shows the main page of the settings."""
    request.reply(owned(request, pages.main_page(await _as_played(request), request.say)))


async def by_button(request: Request) -> None:
    """Applies a tapped button, and shows the page that comes next."""
    request.show(owned(request, await _apply_button(request, own_fields(request, "settings"))))


async def _as_played(request: Request) -> Chat:
    """The chat with the settings in force here: an open table's own preset replaces the chat's."""
    chat = request.chat
    table = await tables.game_at(request.services.db.reader, chat.id, request.place.topic)
    if not (table and table[1]):
        return chat
    return replace(chat, settings=_with_rules(chat.settings, table[0], ChosenRules(table[1])))


def _with_rules(settings: Settings, game: str, chosen: ChosenRules) -> Settings:
    return replace(settings, rules={**settings.rules, game: chosen})


async def _apply_button(request: Request, fields: list[str]) -> Content:
    """Makes the change that a button's fields name, if any, and returns the next page."""
    say = request.say
    match fields:
        case []:
            pass
        case ["done"]:
            return pages.closed_page(await _as_played(request), say)
        case ["time"]:
            return pages.turn_time_page(request.chat.settings, say)
        case ["time", seconds]:
            await _set_time(request, one_of(pages.TURN_TIMES, seconds))
        case ["hints", on]:
            await _set_hints(request, one_of((True, False), on))
        case ["rotation"]:
            return pages.rotation_page(request.chat.settings, say)
        case ["rotation", on]:
            await _set_rotation(request, one_of((True, False), on))
        case ["computers"]:
            return pages.computers_page(request.chat.settings, say)
        case ["computers", player]:
            await _set_computers(request, one_of(pages.COMPUTERS, player))
        case [verb, name, *rest]:
            return await _apply_game_button(request, game_named(name), [verb, *rest])
        case _:
            raise Refusal("button-unknown")
    return pages.main_page(await _as_played(request), say)


async def _apply_game_button(request: Request, game: AnyGame, fields: list[str]) -> Content:
    """Does what `_apply_button` does, for a button on one game's pages."""
    say, settings = request.say, (await _as_played(request)).settings
    match fields:
        case ["game"]:
            pass
        case ["preset", name, *sure] if sure in ([], ["sure"]):
            preset = one_of(game.presets, name)
            if not sure and labels.changed_rules(game, chosen_rules(request.chat.settings, game)):
                await _authorise(request)
                return pages.confirm_preset_page(request.chat.settings, game, preset, say)
            await _set_preset(request, game, preset)
        case ["section", name]:
            section = one_of((rule.section for rule in game.house_rules), name)
            return pages.section_page(settings, game, section, say)
        case ["rule", key]:
            return pages.rule_page(settings, game, _rule(game, key), say)
        case ["value", key, value]:
            rule = _rule(game, key)
            await _set_rule(request, game, rule, one_of(rule.choices, value))
            settings = (await _as_played(request)).settings
            if pages.has_steppers(rule):
                return pages.rule_page(settings, game, rule, say)
            return pages.section_page(settings, game, rule.section, say)
        case ["type", key] if pages.has_steppers(rule := _rule(game, key)):
            await _ask_for_number(request, game, rule)
            return pages.section_page(settings, game, rule.section, say)
        case _:
            raise Refusal("button-unknown")
    settings = (await _as_played(request)).settings
    return pages.game_page(settings, game, chosen_rules(request.chat.settings, game), say)


def _rule(game: AnyGame, key: str) -> HouseRule:
    rules = {rule.key: rule for rule in game.house_rules}
    return rules[one_of(rules, key)]


async def _ask_for_number(request: Request, game: AnyGame, rule: HouseRule) -> None:
    await _authorise(request)
    say, least, most = request.say, str(rule.choices[0]), str(rule.choices[-1])
    name = labels.rule_path(game, rule, say)
    question = Content(say.html("menu-type-question", rule=name, least=least, most=most))
    await request.ask(pack(SETTINGS, game.name, rule.key), question, f"{least}–{most}")


async def by_typing(request: Request) -> None:
    """Sets a rule to the number that was typed in answer to the bot's question."""
    asked = ButtonData(request.context)
    game = game_named(asked.text())
    rule = _rule(game, asked.rest())
    change = await _set_rule(request, game, rule, _number(request.text, rule))
    settings = (await _as_played(request)).settings
    page = pages.section_page(settings, game, rule.section, request.say)
    told = [notices.wording([change], request.say), ""] if change else []
    request.reply(owned(request, replace(page, text=lines(*told, page.text))))


def _number(text: str, rule: HouseRule) -> int:
    """The one number in an answer such as "13", "１３ tai" or "十三台"."""
    found = AMOUNTS.findall(clean(text))
    value = value_of(found[0]) if len(found) == 1 else None
    if value is not None and value == int(value) and int(value) in rule.choices:
        return int(value)
    raise Refusal("menu-type-refused", least=str(rule.choices[0]), most=str(rule.choices[-1]))


async def _set_time(request: Request, seconds: int) -> None:
    say, current = request.say, request.chat.settings
    old, new = (labels.time_name(time, say) for time in (current.turn_seconds, seconds))
    change = Change(_who(request), say("menu-time"), old, new, Effect.NEXT_DEAL)
    await _store(request, replace(current, turn_seconds=seconds), change)


async def _set_hints(request: Request, on: bool) -> None:
    say, current = request.say, request.chat.settings
    old, new = (labels.switch_name(switch, say) for switch in (current.hints, on))
    change = Change(_who(request), say("menu-hints"), old, new, Effect.NOW)
    await _store(request, replace(current, hints=on), change)


async def _set_rotation(request: Request, on: bool) -> None:
    say, current = request.say, request.chat.settings
    old, new = (labels.switch_name(switch, say) for switch in (current.rotation, on))
    change = Change(_who(request), say("menu-rotation"), old, new, Effect.HAND_END)
    await _store(request, replace(current, rotation=on), change)


async def _set_computers(request: Request, player: str) -> None:
    say, current = request.say, request.chat.settings
    old, new = (say(f"menu-computers-{kind}") for kind in (current.computers, player))
    change = Change(_who(request), say("menu-computers"), old, new, Effect.NOW)
    await _store(request, replace(current, computers=player), change)


async def _set_preset(request: Request, game: AnyGame, preset: str) -> None:
    say, chosen = request.say, ChosenRules(preset)
    played = (await _as_played(request)).settings
    before = chosen_rules(played, game)
    if before == chosen:  # The open table may play it already, while the chat does not.
        before = chosen_rules(request.chat.settings, game)
    old, new = (labels.summary(game, rules, say) for rules in (before, chosen))
    effect = effect_of(game, rules_in_force(played, game), game.presets[preset])
    change = Change(_who(request), labels.game_name(game, say), old, new, effect)
    await _store(request, _with_rules(request.chat.settings, game.name, chosen), change, game)


async def _set_rule(
    request: Request, game: AnyGame, rule: HouseRule, value: Value
) -> Change | None:
    """Changes one of the rules in force here, and makes the result the chat's rules."""
    say, played = request.say, (await _as_played(request)).settings
    chosen, before = chosen_rules(played, game), rules_in_force(played, game)
    changes = {**chosen.changes, rule.key: value}
    if value == game.presets[chosen.preset][rule.key]:
        del changes[rule.key]
    settings = _with_rules(request.chat.settings, game.name, replace(chosen, changes=changes))
    what = f"{labels.game_name(game, say)} › {labels.rule_path(game, rule, say)}"
    old, new = (labels.value_name(game, rule, choice, say) for choice in (before[rule.key], value))
    effect = effect_of(game, before, {rule.key: value})
    return await _store(request, settings, Change(_who(request), what, old, new, effect), game)


def _who(request: Request) -> str:
    return label(request.person, request.say)


async def _authorise(request: Request) -> None:
    """Refuses anyone who is neither seated at a table in this chat nor an admin."""
    seated = await is_seated(request.services.db.reader, request.chat.id, request.person.id)
    if not (seated or await request.is_admin()):
        raise Refusal("menu-settings-forbidden")


async def _store(
    request: Request, settings: Settings, change: Change, game: AnyGame | None = None
) -> Change | None:
    """Saves the settings and tells the chat. Returns the change, or None if nothing changed.

    `game` is the game whose rules it changes.
    """
    await _authorise(request)
    chat = replace(request.chat, settings=settings)
    # Even with nothing to store, the transaction closes the question that a number answers.
    async with request.transaction() as tx:
        if change.old != change.new:
            await chats.save(tx, chat)
            if game:
                await tables.follow_settings(tx, chat.id, game.name)
            # A typed number is answered by a new message, which tells the group itself.
            if not chat.private and request.is_tap:
                await notices.tell(request, tx, change)
    if change.old == change.new:
        return None
    request.chat = chat
    request.services.notify_changed(chat)
    if request.is_tap:
        when = request.say(f"menu-effect-{change.effect}")
        request.toast(request.say("menu-saved", what=change.what, new=change.new, when=when))
    return change
