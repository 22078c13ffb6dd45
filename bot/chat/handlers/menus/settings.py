"""/settings: applies its buttons and typed numbers, and checks who may change a setting."""

from dataclasses import replace

from bot.chat.handlers.menus import labels, notices
from bot.chat.handlers.menus import settings_pages as pages
from bot.chat.handlers.menus.buttons import SETTINGS, game_named, one_of
from bot.chat.handlers.menus.notices import Change
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Content, lines
from bot.chat.messages.names import label
from bot.chat.routing.request import Request
from bot.chat.typed.numbers import AMOUNTS, value_of
from bot.core.errors import Refusal
from bot.core.rules import chosen_rules, rules_in_force
from games.protocol import AnyGame, HouseRule, Value
from games.text import clean
from storage import chats, tables
from storage.book.tables import is_seated
from storage.chats import ChosenRules, Settings


async def by_command(request: Request) -> None:
    """Shows the main page of the settings."""
    request.reply(pages.main_page(request.chat, request.say))


async def by_button(request: Request) -> None:
    """Applies a tapped button, and shows the page that comes next."""
    request.show(await _apply_button(request, ButtonData(request.text).fields()))


async def _apply_button(request: Request, fields: list[str]) -> Content:
    """Makes the change that a button's fields name, if any, and returns the next page."""
    say = request.say
    match fields:
        case []:
            pass
        case ["done"]:
            return pages.closed_page(request.chat, say)
        case ["time"]:
            return pages.turn_time_page(request.chat.settings, say)
        case ["time", seconds]:
            await _set_time(request, one_of(pages.TURN_TIMES, seconds))
        case ["hints", on]:
            await _set_hints(request, one_of((True, False), on))
        case ["computers", player]:
            await _set_computers(request, one_of(pages.COMPUTERS, player))
        case [verb, name, *rest]:
            return await _apply_game_button(request, game_named(name), [verb, *rest])
        case _:
            raise Refusal("button-unknown")
    return pages.main_page(request.chat, say)


async def _apply_game_button(request: Request, game: AnyGame, fields: list[str]) -> Content:
    """Does what `_apply_button` does, for a button on one game's pages."""
    say, settings = request.say, request.chat.settings
    match fields:
        case ["game"]:
            pass
        case ["preset", name, *sure] if sure in ([], ["sure"]):
            preset = one_of(game.presets, name)
            if not sure and labels.changed_rules(game, chosen_rules(settings, game)):
                await _authorise(request)
                return pages.confirm_preset_page(settings, game, preset, say)
            await _set_preset(request, game, preset)
        case ["section", name]:
            section = one_of((rule.section for rule in game.house_rules), name)
            return pages.section_page(settings, game, section, say)
        case ["rule", key]:
            return pages.rule_page(settings, game, _rule(game, key), say)
        case ["value", key, value]:
            rule = _rule(game, key)
            await _set_rule(request, game, rule, one_of(rule.choices, value))
            if pages.has_steppers(rule):
                return pages.rule_page(request.chat.settings, game, rule, say)
            return pages.section_page(request.chat.settings, game, rule.section, say)
        case ["type", key] if pages.has_steppers(rule := _rule(game, key)):
            await _ask_for_number(request, game, rule)
            return pages.section_page(settings, game, rule.section, say)
        case _:
            raise Refusal("button-unknown")
    return pages.game_page(request.chat.settings, game, await _preset_at_table(request, game), say)


def _rule(game: AnyGame, key: str) -> HouseRule:
    rules = {rule.key: rule for rule in game.house_rules}
    return rules[one_of(rules, key)]


async def _preset_at_table(request: Request, game: AnyGame) -> str | None:
    """The preset that the table open here plays in place of the chat's, if any."""
    table = await tables.game_at(request.services.db.reader, request.chat.id, request.place.topic)
    return table[1] if table and table[0] == game.name else None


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
    page = pages.section_page(request.chat.settings, game, rule.section, request.say)
    told = [notices.wording([change], request.say), ""] if change else []
    request.reply(replace(page, text=lines(*told, page.text)))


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
    await _store(request, replace(current, turn_seconds=seconds), say("menu-time"), old, new)


async def _set_hints(request: Request, on: bool) -> None:
    say, current = request.say, request.chat.settings
    old, new = (labels.switch_name(switch, say) for switch in (current.hints, on))
    await _store(request, replace(current, hints=on), say("menu-hints"), old, new)


async def _set_computers(request: Request, player: str) -> None:
    say, current = request.say, request.chat.settings
    old, new = (say(f"menu-computers-{kind}") for kind in (current.computers, player))
    await _store(request, replace(current, computers=player), say("menu-computers"), old, new)


async def _set_preset(request: Request, game: AnyGame, preset: str) -> None:
    say, current, chosen = request.say, request.chat.settings, ChosenRules(preset)
    before = chosen_rules(current, game)
    if before == chosen and (at_table := await _preset_at_table(request, game)):
        before = ChosenRules(at_table)
    old, new = (labels.summary(game, rules, say) for rules in (before, chosen))
    settings = replace(current, rules={**current.rules, game.name: chosen})
    await _store(request, settings, labels.game_name(game, say), old, new, game)


async def _set_rule(
    request: Request, game: AnyGame, rule: HouseRule, value: Value
) -> Change | None:
    say, current = request.say, request.chat.settings
    chosen = chosen_rules(current, game)
    changes = {**chosen.changes, rule.key: value}
    if value == game.presets[chosen.preset][rule.key]:
        del changes[rule.key]
    settings = replace(
        current, rules={**current.rules, game.name: replace(chosen, changes=changes)}
    )
    what = f"{labels.game_name(game, say)} › {labels.rule_path(game, rule, say)}"
    before = rules_in_force(current, game)[rule.key]
    old, new = (labels.value_name(game, rule, choice, say) for choice in (before, value))
    return await _store(request, settings, what, old, new, game)


async def _authorise(request: Request) -> None:
    """Refuses anyone who is neither seated at a table in this chat nor an admin."""
    seated = await is_seated(request.services.db.reader, request.chat.id, request.person.id)
    if not (seated or await request.is_admin()):
        raise Refusal("menu-settings-forbidden")


async def _store(
    request: Request, settings: Settings, what: str, old: str, new: str, game: AnyGame | None = None
) -> Change | None:
    """Saves the settings and tells the chat. Returns the change, or None if nothing changed.

    `what`, `old` and `new` describe the change in words. `game` is the game whose rules it changes.
    """
    await _authorise(request)
    change = Change(label(request.person, request.say), what, old, new)
    chat = replace(request.chat, settings=settings)
    # Even with nothing to store, the transaction closes the question that a number answers.
    async with request.transaction() as tx:
        if old != new:
            await chats.save(tx, chat)
            if game:
                await tables.follow_settings(tx, chat.id, game.name)
            # A typed number is answered by a new message, which tells the group itself.
            if not chat.private and request.is_tap:
                await notices.tell(request, tx, change)
    if old == new:
        return None
    request.chat = chat
    request.services.changed(chat)
    if request.is_tap:
        request.toast(request.say("menu-saved", what=what, new=new))
    return change
