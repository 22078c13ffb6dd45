"""Reads a typed hand into a query. Ambiguous text is refused, never guessed at."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple, TypeAlias

from bot.chat.handlers.tai.query import CALLS, MOST_STATED, Pick, Query, Role, check_so_far
from bot.chat.handlers.tai.vocabulary import SeatWind, Several, Token, Word, tokens
from games.mahjong.count import Way
from games.mahjong.melds import Shape, spell
from games.mahjong.notation import write_tiles
from games.mahjong.tiles import Tile, chows_with, kind
from games.protocol import Illegal


class _TypedTile(NamedTuple):
    """One tile of the text, and how it is attached to the tile before it."""

    tile: Tile
    joined: bool
    """No space or comma comes before it."""
    in_run: bool
    """It shares its suit's letter with the tile before."""


_Item: TypeAlias = _TypedTile | Token


def read_query(text: str, names: Collection[str] = ()) -> Query:
    """Reads a typed hand, which may be short or lack its flips. Raises `Illegal`."""
    found = _with_jokers_read(tokens(text, names))
    said = [token.meaning for token in found]
    winds = {meaning.wind for meaning in said if isinstance(meaning, SeatWind)}
    if len(winds) > 1:
        raise Illegal("tai-two-seats")
    ways = {meaning for meaning in said if isinstance(meaning, Way)}
    if any(way.from_wall and way is not Way.SELF for way in ways):
        ways.discard(Way.SELF)
    if ways & {Way.EARTHLY, Way.ROB}:
        ways.discard(Way.DISCARD)
    if len(ways) + (Word.LOST in said) > 1:
        raise Illegal("tai-two-ways")
    if said.count(Word.FLIPS) + said.count(Word.TWIN) > 1:
        raise Illegal("tai-flips-twice")
    query = Query(
        tuple(_picks(deque(_items(found)))),
        next(iter(winds), None),
        next(iter(ways), None),
        lost=Word.LOST in said,
        stated=_stated(found),
    )
    check_so_far(query)
    # Which of two whole groups was dealt makes no difference to the count.
    fours = query.full_bonus_groups[: said.count(Word.DEALT_FOUR)]
    if Word.DEALT_FOUR in said and not fours:
        raise Illegal("tai-no-four")
    return replace(query, dealt_fours=frozenset(fours))


def _with_jokers_read(found: list[Token]) -> list[Token]:
    """Makes each "joker" a wild in the hand, or the word for the flips if it alone can be that."""
    flips = (Word.JOKER, Word.FLIPS, Word.TWIN)
    places = [index for index, token in enumerate(found) if token.meaning in flips]
    after = found[places[0] + 1 :] if len(places) == 1 else []
    tiles = [token.meaning for token in after[:2] if type(token.meaning) is tuple]
    names_flips = [len(run) for run in tiles] in ([1, 1], [2])
    meaning = Word.FLIPS if names_flips else Several(1, 0)
    return [
        token._replace(meaning=meaning) if token.meaning is Word.JOKER else token for token in found
    ]


def _stated(found: list[Token]) -> tuple[int, int]:
    """How many wilds and bonus tiles are given by their number."""
    several = [token.meaning for token in found if isinstance(token.meaning, Several)]
    wilds, flowers = sum(each.wilds for each in several), sum(each.flowers for each in several)
    if max(wilds, flowers) > MOST_STATED:
        raise Illegal("tai-too-many-unnamed")
    return wilds, flowers


def _items(found: list[Token]) -> Iterator[_Item]:
    """Yields single tiles and keywords, with each call before its tiles and no filler words."""
    for token in _calls_first(found):
        if type(token.meaning) is tuple:
            for index, tile in enumerate(token.meaning):
                yield _TypedTile(tile, token.joined or index > 0, index > 0)
        elif token.meaning is not Word.FILLER:
            yield token


def _calls_first(found: list[Token]) -> list[Token]:
    """Moves a call that follows its tiles, as in 东东东碰, in front of them."""
    words: list[list[Token]] = []
    for token in found:
        if token.joined and words:
            words[-1].append(token)
        else:
            words.append([token])
    for word in words:
        *before, last = word
        if before and last.meaning in CALLS and all(type(t.meaning) is tuple for t in before):
            tiles = sorted(
                t for token in before if type(token.meaning) is tuple for t in token.meaning
            )
            if len(set(tiles)) == 1 or (last.meaning is Role.CHOW and len(tiles) == 3):
                word[:] = [last, *before]
    return [token for word in words for token in word]


def _picks(items: deque[_Item]) -> Iterator[Pick]:
    """Groups the items into melds, flips and loose tiles."""
    while items:
        item = items.popleft()
        if isinstance(item, _TypedTile):
            yield Pick(Role.TILE, item.tile)
            continue
        ahead = list(_leading_tiles(items))
        if isinstance(item.meaning, Role):
            if not ahead:
                raise Illegal("tai-bare-call", text=item.text)
            taken = _meld_length(CALLS[item.meaning], ahead)
            yield Pick(item.meaning, min(typed.tile for typed in ahead[:taken]))
        elif item.meaning in (Word.FLIPS, Word.TWIN):
            taken = _flips_length(ahead, twin=item.meaning is Word.TWIN)
            flips = [typed.tile for typed in ahead[:taken]]
            yield from (Pick(Role.FLIP, tile) for tile in (flips[0], flips[-1]))
        else:
            continue
        for _ in range(taken):
            items.popleft()


def _leading_tiles(items: Iterable[_Item]) -> Iterator[_TypedTile]:
    """The tiles that come before the next keyword."""
    for item in items:
        if not isinstance(item, _TypedTile):
            return
        yield item


def _meld_length(shape: Shape, ahead: list[_TypedTile]) -> int:
    """How many of the tiles ahead spell the meld. One is enough for a pung or a kong."""
    first, size = ahead[0].tile, len(spell(shape, 0))
    if shape is Shape.CHOW:
        tiles = tuple(sorted(typed.tile for typed in ahead[:size]))
        if tiles != spell(shape, tiles[0]) or tiles[0] not in chows_with(tiles[0]):
            raise Illegal("mahjong-illegal-meld", shape=shape.value, tiles=write_tiles(tiles))
        return size
    alike = list(takewhile(lambda typed: typed.tile == first, ahead))
    if len(alike) >= size:
        return size
    taken = 1 + len(list(takewhile(lambda typed: typed.joined, alike[1:])))
    if taken < len(ahead) and ahead[taken].in_run:
        written = write_tiles(typed.tile for typed in ahead[:size])
        raise Illegal("mahjong-illegal-meld", shape=shape.value, tiles=written)
    return taken


def _flips_length(ahead: list[_TypedTile], *, twin: bool) -> int:
    """How many of the tiles ahead are flips: two, or one that stands for both of a twin."""
    taken = min(len(ahead), 2)
    if twin and taken == 2:
        starts_more = not ahead[1].joined and any(typed.joined for typed in ahead[2:3])
        if starts_more or kind(ahead[0].tile) != kind(ahead[1].tile):
            taken = 1
    if taken < 2 - twin:
        raise Illegal("tai-one-flip")
    last = ahead[taken - 1].tile
    spill = takewhile(lambda t: t.in_run or (t.joined and t.tile == last), ahead[taken:])
    if extra := len(list(spill)):
        raise Illegal("mahjong-illegal-flips", count=taken + extra)
    return taken
