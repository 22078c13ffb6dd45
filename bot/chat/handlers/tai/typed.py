"""Reads a typed hand. What could mean two things is refused, never guessed."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple, TypeAlias

from bot.chat.handlers.tai.query import CALLS, Pick, Query, Role, check_so_far
from bot.chat.handlers.tai.vocabulary import Seated, Token, Word, tokens
from games.mahjong.count import Way
from games.mahjong.melds import Shape, spell
from games.mahjong.notation import write_tiles
from games.mahjong.tiles import Tile, chows_with, kind
from games.protocol import Illegal


class _Named(NamedTuple):
    """One tile of those typed."""

    tile: Tile
    joined: bool
    """No space or comma comes before it."""
    in_run: bool
    """It shares its suit's letter with the tile before."""


_Item: TypeAlias = _Named | Token


def read_query(text: str) -> Query:
    """Raises `Illegal`. The flips may be missing, and the hand may be short."""
    found = tokens(text)
    said = [token.meaning for token in found]
    winds = {meaning.wind for meaning in said if isinstance(meaning, Seated)}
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
    )
    check_so_far(query)
    # Which of two whole groups was dealt makes no difference to the count.
    fours = query.whole_groups[: said.count(Word.DEALT_FOUR)]
    if Word.DEALT_FOUR in said and not fours:
        raise Illegal("tai-no-four")
    return replace(query, dealt_fours=frozenset(fours))


def _items(found: list[Token]) -> Iterator[_Item]:
    """Tile by tile, with every call before its tiles."""
    for token in _calls_first(found):
        if type(token.meaning) is tuple:
            for index, tile in enumerate(token.meaning):
                yield _Named(tile, token.joined or index > 0, index > 0)
        elif token.meaning is not Word.FILLER:
            yield token


def _calls_first(found: list[Token]) -> list[Token]:
    """A call that ends a word of tiles, as in 东东东碰, is moved to the word's start."""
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
    while items:
        item = items.popleft()
        if isinstance(item, _Named):
            yield Pick(Role.TILE, item.tile)
            continue
        ahead = [
            i for i in takewhile(lambda i: isinstance(i, _Named), items) if isinstance(i, _Named)
        ]
        if isinstance(item.meaning, Role):
            if not ahead:
                raise Illegal("tai-bare-call", text=item.text)
            taken = _meld(CALLS[item.meaning], ahead)
            yield Pick(item.meaning, min(named.tile for named in ahead[:taken]))
        elif item.meaning in (Word.FLIPS, Word.TWIN):
            taken = _flips(ahead, twin=item.meaning is Word.TWIN)
            flips = [named.tile for named in ahead[:taken]]
            yield from (Pick(Role.FLIP, tile) for tile in (flips[0], flips[-1]))
        else:
            continue
        for _ in range(taken):
            items.popleft()


def _meld(shape: Shape, ahead: list[_Named]) -> int:
    """How many of the tiles ahead spell the meld. One is enough for a pung or a kong."""
    first, size = ahead[0].tile, len(spell(shape, 0))
    if shape is Shape.CHOW:
        tiles = tuple(sorted(named.tile for named in ahead[:size]))
        if tiles != spell(shape, tiles[0]) or tiles[0] not in chows_with(tiles[0]):
            raise Illegal("mahjong-illegal-meld", shape=shape.value, tiles=write_tiles(tiles))
        return size
    alike = list(takewhile(lambda named: named.tile == first, ahead))
    if len(alike) >= size:
        return size
    taken = 1 + len(list(takewhile(lambda named: named.joined, alike[1:])))
    if taken < len(ahead) and ahead[taken].in_run:
        written = write_tiles(named.tile for named in ahead[:size])
        raise Illegal("mahjong-illegal-meld", shape=shape.value, tiles=written)
    return taken


def _flips(ahead: list[_Named], *, twin: bool) -> int:
    """How many of the tiles ahead are flips: two, or one that stands for both of a twin."""
    taken = min(len(ahead), 2)
    if twin and taken == 2:
        starts_more = not ahead[1].joined and any(named.joined for named in ahead[2:3])
        if starts_more or kind(ahead[0].tile) != kind(ahead[1].tile):
            taken = 1
    if taken < 2 - twin:
        raise Illegal("tai-one-flip")
    last = ahead[taken - 1].tile
    spill = takewhile(lambda t: t.in_run or (t.joined and t.tile == last), ahead[taken:])
    if extra := len(list(spill)):
        raise Illegal("mahjong-illegal-flips", count=taken + extra)
    return taken
