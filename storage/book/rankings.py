"""Reads who is ahead in a session or a span of time. A claimed guest counts as the claimer."""

from collections import defaultdict
from typing import NamedTuple, TypeAlias

from storage.book.entries import NOT_UNDONE
from storage.book.entry import Scale
from storage.book.span import Span
from storage.book.sums import OWNER
from storage.database import Queries, Row


class Score(NamedTuple):
    """One person's totals in one game."""

    person: int
    hands: int
    wins: int
    net: int
    gained: int
    """The scores of the hands that they won, and their nets that were entered as such."""


Rankings: TypeAlias = dict[Scale, list[Score]]

_WHOLLY_INSIDE = "opened_at >= ?2 AND last_at < ?3"
_IN_SPAN = f"""
SELECT opened_at, session_id, game, unit, person_id, s.hands, wins, net, gained
FROM sessions JOIN session_scores s ON session_id = id WHERE chat_id = ?1 AND {_WHOLLY_INSIDE}
UNION ALL
SELECT opened_at, session_id, game, unit, person_id, kind != 'fine', kind != 'fine' AND won, net,
  iif(kind = 'hand', won * score, net)
FROM sessions CROSS JOIN entries e INDEXED BY play_by_session ON session_id = sessions.id
  CROSS JOIN entry_seats ON entry_id = e.id
WHERE sessions.chat_id = ?1 AND opened_at < ?3 AND last_at >= ?2 AND NOT ({_WHOLLY_INSIDE})
  AND game IS NOT NULL AND played_at >= ?2 AND played_at < ?3 AND {NOT_UNDONE}
"""
"""The sums of each session that is inside a span, and the single hands of one that is cut by it."""

_SUMS = "sum(hands) hands, sum(wins) wins, sum(net) net, sum(gained) gained"


def _totals_of(source: str) -> str:
    by_person = f"SELECT game, unit, person_id, {_SUMS} FROM ({source}) GROUP BY 1, 2, 3"
    return (
        f"SELECT game, unit, {OWNER}, {_SUMS} FROM ({by_person}) s"
        " WHERE s.hands OR s.net GROUP BY 1, 2, 3"
    )


def _by_scale(rows: list[Row]) -> Rankings:
    found = defaultdict(list)
    for game, unit, *score in rows:
        found[Scale(game, unit)].append(Score(*score))
    return dict(found)


async def of_session(queries: Queries, session_id: int) -> Rankings:
    source = "SELECT * FROM session_scores WHERE session_id = ?"
    return _by_scale(await queries.all(_totals_of(source), session_id))


async def of_span(queries: Queries, chat_id: int, span: Span) -> Rankings:
    return _by_scale(await queries.all(_totals_of(_IN_SPAN), chat_id, *span))


async def by_session(queries: Queries, chat_id: int, span: Span, scale: Scale) -> list[list[Score]]:
    """What each session added to a span's ranking in one game, the earliest first."""
    rows = await queries.all(
        f"SELECT session_id, {OWNER}, {_SUMS} FROM ({_IN_SPAN}) s WHERE game = ?4 AND unit = ?5"
        " AND (s.hands OR s.net) GROUP BY 1, 2 ORDER BY min(opened_at), 1",
        *(chat_id, *span, *scale),
    )
    found = defaultdict(list)
    for session, *score in rows:
        found[session].append(Score(*score))
    return list(found.values())


async def games(queries: Queries, chat_id: int) -> list[str]:
    """The games that a book has, the most played first."""
    rows = await queries.all(
        "SELECT game FROM sessions JOIN session_scores s ON session_id = id"
        " WHERE chat_id = ? AND (s.hands OR net) GROUP BY game ORDER BY sum(s.hands) DESC, game",
        chat_id,
    )
    return [game for (game,) in rows]
