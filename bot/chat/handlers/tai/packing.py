"""Writes a query in at most 43 characters, for buttons and the database, and reads it back.

Buttons stay in chats for ever, so no character of this format may change its meaning.
"""

import re
from string import ascii_letters

from bot.chat.handlers.tai.query import Pick, Query, Role, check_so_far
from bot.core.errors import Refusal
from games.mahjong.count import Way
from games.mahjong.tiles import WINDS

_WINDS = dict(zip("-ESWN", (None, *WINDS), strict=True))
_GROUPS = {"seasons": 1, "plants": 2, "whites": 4}
_LOST = "x"
_WAYS = {
    "-": None,
    "d": Way.DISCARD,
    "e": Way.EARTHLY,
    "r": Way.ROB,
    "s": Way.SELF,
    "h": Way.HEAVENLY,
    "f": Way.FLOWER,
    "k": Way.KONG,
    "o": Way.SHARE_OUT,
}
_SIGN_OF_WIND = {wind: sign for sign, wind in _WINDS.items()}
_SIGN_OF_WAY = {way: sign for sign, way in _WAYS.items()}

_PICK = re.compile(r"([*<=+#]?)([a-zA-P])")
_PACKED = re.compile(rf"([-ESWN])([-xdershfko])([0-7])((?:{_PICK.pattern})*)(?:~(\d)(\d))?")


def pack_query(query: Query) -> str:
    """Writes the seat, the way, the dealt fours, then each tile as its role's sign and a letter.

    The stated numbers of wilds and bonus tiles follow a tilde, while some have no face yet.
    """
    way = _LOST if query.lost else _SIGN_OF_WAY[query.way]
    fours = sum(bit for name, bit in _GROUPS.items() if name in query.dealt_fours)
    picks = "".join(role.value + ascii_letters[tile] for role, tile in query.picks)
    stated = "~{}{}".format(*query.stated) if any(query.unnamed) else ""
    return f"{_SIGN_OF_WIND[query.wind]}{way}{fours}{picks}{stated}"


def unpack_query(text: str) -> Query:
    """Reads a packed query. Raises `Refusal` if malformed, and `Illegal` if impossible."""
    packed = _PACKED.fullmatch(text)
    if packed is None:
        raise Refusal("button-unknown")
    wind, way, bits, tiles = packed.group(1, 2, 3, 4)
    picks = (Pick(Role(sign), ascii_letters.index(tile)) for sign, tile in _PICK.findall(tiles))
    fours = frozenset(name for name, bit in _GROUPS.items() if int(bits) & bit)
    stated = int(packed[7] or 0), int(packed[8] or 0)
    query = Query(tuple(picks), _WINDS[wind], _WAYS.get(way), way == _LOST, fours, stated)
    check_so_far(query)
    return query
