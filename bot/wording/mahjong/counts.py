"""Puts a hand's count into words, line by line."""

from collections import Counter

from bot.wording.mahjong.words import listed, set_name, tile_name
from games.mahjong.count import Count, ScoreItem
from games.mahjong.melds import Group
from games.mahjong.tiles import BONUS_GROUPS, Wilds
from locales import Say

_OF_ONE_TILE = frozenset({"kong", "concealed-kong", "value-pung", "wind-pair"})


def line_name(line: ScoreItem, say: Say) -> str:
    return say(f"mahjong-line-{line.name}")


def count_lines(count: Count, say: Say) -> list[str]:
    """A line of text for each item. The tai come first, so that they stand in a column."""
    return [f"+{line.tai}  {_with_tiles(line, say)}" for line in count.lines]


def _with_tiles(line: ScoreItem, say: Say) -> str:
    """A line's name, and its tiles unless the name has told them."""
    name = line_name(line, say)
    if line.name == "whites":
        return _times(name, len(line.tiles))
    if not line.tiles or line.tiles == BONUS_GROUPS.get(line.name):
        return name
    held = Counter(line.tiles[:1] if line.name in _OF_ONE_TILE else line.tiles)
    tiles = (_times(tile_name(tile, say), copies) for tile, copies in held.items())
    return say("mahjong-aside", text=name, aside=say("mahjong-pause").join(tiles))


def _times(name: str, copies: int) -> str:
    return name if copies == 1 else f"{name} ×{copies}"


def count_in_brief(count: Count, say: Say) -> str:
    """The whole count on one line, with items of the same name added up."""
    sums: Counter[str] = Counter()
    for line in count.lines:
        sums[line_name(line, say)] += line.tai
    return listed((f"{name} {tai}" for name, tai in sums.items()), say)


def sum_line(count: Count, say: Say) -> str:
    """The sum of a count, and what doubling or the cap makes of it."""
    if count.capped:
        key = "mahjong-sum-doubled-capped" if count.doubled else "mahjong-sum-capped"
        return say(key, tai=count.tai, total=count.total)
    if count.doubled:
        return say("mahjong-sum-doubled", tai=count.tai, total=count.total)
    return say("mahjong-sum", tai=count.tai)


def reading_name(reading: tuple[Group, ...], wilds: Wilds, say: Say) -> str:
    """Names each set of a winning hand, and what its wilds stand for."""

    def name(group: Group) -> str:
        if wilds.isdisjoint(group.tiles):
            return set_name(group.tiles, say)
        return " ".join(
            say("mahjong-wild-as", tile=tile_name(meant, say))
            if held in wilds
            else tile_name(held, say)
            for held, meant in zip(group.tiles, group.means, strict=True)
        )

    return " | ".join(map(name, reading))
