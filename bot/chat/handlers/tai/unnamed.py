"""Asks which wilds and flowers are meant by "two wilds" or 两个花, since their tai depend on it."""

from dataclasses import replace

from bot.chat.handlers.tai.buttons import Verb, button, edit_button
from bot.chat.handlers.tai.packing import pack_query
from bot.chat.handlers.tai.query import Pick, Query, Role, check_so_far
from bot.chat.handlers.tai.wording import tiles_in_words
from bot.chat.messages.content import Content, rows
from bot.wording.mahjong.words import tile_name
from bot.wording.text import lines
from games.mahjong.tiles import BONUS, Tile, copies
from games.protocol import Illegal
from locales import Say


def with_obvious_tiles(query: Query) -> Query:
    """The query with each unnamed tile that can be only one face, as under a twin."""
    while len(faces := _candidates(query)) == 1:
        query = _with(query, faces[0])
    return query


def question(query: Query, say: Say) -> Content | None:
    """A button for each face that the next unnamed tile may be. None if all are named."""
    faces = _candidates(query)
    if not faces:
        return None
    wilds, flowers = query.unnamed
    prompt = say.html("tai-which-wild" if wilds else "tai-which-flower", left=wilds or flowers)
    buttons = (
        button(tile_name(tile, say), Verb.ANSWER, pack_query(_with(query, tile))) for tile in faces
    )
    keyboard = (*rows(buttons, 4), (edit_button(query, say),))
    return Content(lines(tiles_in_words(query, say), "", prompt), keyboard)


def _candidates(query: Query) -> list[Tile]:
    """The faces that the next unnamed tile may be. Raises `Illegal` if no such tile is left."""
    wilds, flowers = query.unnamed
    if not query.has_flips or not (wilds or flowers):
        return []
    seen = [tile for pick in query.picks for tile in pick.tiles]
    faces = sorted(query.wilds if wilds else BONUS - query.wilds)
    if left := [tile for tile in faces if seen.count(tile) < copies(tile)]:
        return left
    raise Illegal("tai-too-many-unnamed")


def _with(query: Query, tile: Tile) -> Query:
    query = replace(query, picks=(*query.picks, Pick(Role.TILE, tile)))
    check_so_far(query)
    return query
