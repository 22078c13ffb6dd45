"""Builds the calculator's answer: the count, and buttons to change the seat or the way."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from bot.chat.handlers.tai import unnamed
from bot.chat.handlers.tai.buttons import Verb, button, edit_button
from bot.chat.handlers.tai.packing import pack_query
from bot.chat.handlers.tai.pictures import draw_counted, seat_and_way
from bot.chat.handlers.tai.query import Pick, Query, Role
from bot.chat.handlers.tai.verdict import Verdict, judge, win_by
from bot.chat.handlers.tai.wording import tiles_in_words
from bot.chat.messages.button_data import pack
from bot.chat.messages.content import Button, Content, Keyboard, Picture, rows
from bot.core.rules import chosen_rules, rules_in_force
from bot.wording.mahjong.counts import count_lines, reading_name, sum_line
from bot.wording.mahjong.words import bold, tile_name, tile_names
from bot.wording.text import lines
from games.mahjong import GAME
from games.mahjong.count import Way
from games.mahjong.holding import FULL_HAND
from games.mahjong.rules import Rules, rules_of
from games.mahjong.tiles import WINDS, Tile
from locales import Say
from storage.chats import Settings

_PLAIN_WAYS = (Way.DISCARD, Way.SELF)
_MAX_WAIT_BUTTONS = 12


def answer(query: Query, settings: Settings, say: Say, *, lenient: bool = False) -> Content:
    """The message that counts a query under the chat's rules.

    Raises `Illegal` for a hand that nobody could hold, or could not win in the way given. With
    `lenient` such a way is dropped instead, since the picker has no button to change it.
    """
    rules, chosen = rules_of(rules_in_force(settings, GAME)), chosen_rules(settings, GAME)
    query = unnamed.with_obvious_tiles(query)
    if question := unnamed.question(query, say):
        return question
    if lenient and query.has_flips:
        query = _drop_impossible_way(rules, query)
    verdict = judge(rules, query)
    preset = say(f"mahjong-preset-{chosen.preset}")
    rules_name = say("tai-house-rules" if chosen.changes else "tai-rules", preset=preset)
    caption = lines(
        _win_text(verdict, say) if verdict.way else _no_win_text(rules, query, verdict, say),
        "",
        f"{seat_and_way(verdict, say)} · {rules_name}",
        _assumptions(query, verdict, say),
    )
    tiles = tiles_in_words(query, say, reading_name(verdict.count.reading, query.wilds, say))
    return Content(
        caption,
        _keyboard(rules, query, verdict, say),
        Picture(draw_counted, (query, verdict, say)),
        lines(tiles, "", caption),
    )


def _win_text(verdict: Verdict, say: Say) -> Markup:
    return lines(bold(sum_line(verdict.count, say)), *count_lines(verdict.count, say))


def _no_win_text(rules: Rules, query: Query, verdict: Verdict, say: Say) -> Markup:
    """The base tai of a hand that has not won, after its waits or its distance from winning."""
    base = lines(say.html("tai-base", tai=verdict.count.tai), *count_lines(verdict.count, say))
    if query.is_partial:
        return lines(base, say("tai-partial"))
    if query.lost:
        return base
    if not verdict.distance:
        return lines(say("mahjong-illegal-too-few-tai", least=rules.least_tai), base)
    ready = verdict.distance == 1 and verdict.holding.size < FULL_HAND
    if ready and rules.least_tai and not verdict.waits:
        return lines(say("tai-ready-short", least=rules.least_tai), base)
    if not verdict.waits:
        return lines(say("tai-incomplete", distance=verdict.distance), base)
    alike: dict[tuple[int | None, int], list[Tile]] = defaultdict(list)
    for tile, claimed, drawn in verdict.waits:
        alike[claimed, drawn].append(tile)
    waits = (
        say("tai-wait-drawn", tiles=tile_names(tiles, say), drawn=drawn)
        if claimed is None
        else say("tai-wait", tiles=tile_names(tiles, say), claimed=claimed, drawn=drawn)
        for (claimed, drawn), tiles in alike.items()
    )
    return lines(say.html("tai-waits"), *waits, "", base)


def _assumptions(query: Query, verdict: Verdict, say: Say) -> Markup | None:
    """A line that says which of the seat and the way were assumed, if any."""
    if verdict.way and not query.way:
        return say.html("tai-assumed-way" if query.wind else "tai-assumed-both")
    return None if query.wind else say.html("tai-assumed-seat")


def _keyboard(rules: Rules, query: Query, verdict: Verdict, say: Say) -> Keyboard:
    last = [edit_button(query, say)]
    if verdict.way:
        tai = verdict.count.tai
        last.append(Button(say("tai-record", tai=tai), pack("rec", "tai", tai), style="success"))
    return (
        *rows(_wait_buttons(rules, query, verdict, say), 4),
        tuple(_seat_buttons(rules, query, verdict, say)),
        *rows(_way_buttons(rules, query, verdict, say), 2),
        *rows(_dealt_four_buttons(rules, query, say), 1),
        tuple(last),
    )


def _query_button(label: str, query: Query, *, chosen: bool = False) -> Button:
    """A button that counts `query`. It carries all of it, so it works for anyone at any time."""
    return button(label, Verb.ANSWER, pack_query(query), ticked=chosen)


def _drop_impossible_way(rules: Rules, query: Query) -> Query:
    """The query without its way of winning, if the full hand cannot win that way."""
    ruled_out = query.size == FULL_HAND and query.way and not win_by(rules, query, query.way)
    return replace(query, way=None) if ruled_out else query


def _wait_buttons(rules: Rules, query: Query, verdict: Verdict, say: Say) -> Iterator[Button]:
    """A button for each winning tile, which adds it to the hand."""
    if query.lost or len(verdict.waits) > _MAX_WAIT_BUTTONS:
        return
    for wait in verdict.waits:
        way = query.way
        if wait.claimed is None and not (way and way.from_wall):
            way = Way.SELF
        whole = replace(query, picks=(*query.picks, Pick(Role.TILE, wait.tile)), way=way)
        yield _query_button(f"+{tile_name(wait.tile, say)}", _drop_impossible_way(rules, whole))


def _seat_buttons(rules: Rules, query: Query, verdict: Verdict, say: Say) -> Iterator[Button]:
    for wind in WINDS:
        label = say("mahjong-seat", wind=tile_name(wind, say))
        seated = _drop_impossible_way(rules, replace(query, wind=wind))
        yield _query_button(label, seated, chosen=wind == verdict.holding.wind)


def _way_buttons(rules: Rules, query: Query, verdict: Verdict, say: Say) -> Iterator[Button]:
    """A button for each way in which the hand can win, except special ways that add no tai."""
    wins = {way: count for way in (*_PLAIN_WAYS, *Way) if (count := win_by(rules, query, way))}
    for way, count in wins.items():
        plain = wins.get(Way.SELF if way.from_wall else Way.DISCARD)
        if way not in (*_PLAIN_WAYS, verdict.way) and plain and plain.tai == count.tai:
            continue
        label, won = say(f"mahjong-way-{way.value}"), replace(query, way=way, lost=False)
        kongs = [pick for pick in query.picks if pick.is_kong]
        if way is not Way.KONG or len(kongs) == 1:
            yield _query_button(label, won, chosen=way is verdict.way)
            continue
        for kong in sorted(kongs, key=lambda pick: pick.tile):
            picks = (*(pick for pick in query.picks if pick != kong), kong)
            label = say("tai-after-kong", tile=tile_name(kong.tile, say))
            chosen = way is verdict.way and kong == kongs[-1]
            yield _query_button(label, replace(won, picks=picks), chosen=chosen)
    if wins:
        yield _query_button(
            say("tai-no-win"), replace(query, way=None, lost=True), chosen=query.lost
        )


def _dealt_four_buttons(rules: Rules, query: Query, say: Say) -> Iterator[Button]:
    """A switch for each full bonus group, if the rules pay more when it was dealt whole."""
    for name in query.full_bonus_groups if rules.dealt_four > rules.bonus_4 else ():
        label = say("tai-dealt-four", group=say(f"mahjong-line-{name}"))
        toggled = replace(query, dealt_fours=query.dealt_fours ^ {name})
        yield _query_button(label, toggled, chosen=name in query.dealt_fours)
