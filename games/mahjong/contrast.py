"""Finds a plain fact that speaks for one move against another, from the player's view alone."""

from enum import Enum
from typing import NamedTuple

from games.mahjong.actions import PASS, WIN, Action, Verb
from games.mahjong.coach import advise, readiness_of
from games.mahjong.distance import distance, useful_tiles
from games.mahjong.holding import Holding
from games.mahjong.players.apply_move import holding_after
from games.mahjong.scoring import score
from games.mahjong.tiles import Tile, is_suited, suit, without
from games.mahjong.unseen import own_holding, unseen
from games.mahjong.view import View

_CLAIMS = (Verb.CHOW, Verb.PUNG)
_ROUNDS_UNTIL_DANGER = 3


class Point(Enum):
    """What the better move has over the worse. Each says which fields of `Contrast` it sets."""

    WINS = "wins"
    """It wins at once, with `better` tai."""
    BIGGER_WIN = "bigger-win"
    """It stays ready on `waits` unseen tiles, for up to `better` tai. The win has `worse`."""
    READY = "ready"
    """It leaves the hand ready on `better` unseen tiles, and the other `worse` from ready."""
    NEARER = "nearer"
    """It leaves the hand `better` from ready, and the other `worse`."""
    KONG = "kong"
    """The kong raises the base from `worse` tai to `better`, and draws a tile."""
    BASE = "base"
    """The base is then `better` tai, against `worse`."""
    IDLE_CLAIM = "idle-claim"
    """The chow or pung that is the worse move brings the hand no nearer to ready."""
    ALREADY_READY = "already-ready"
    """The hand is ready, and the chow or pung that is the worse move does not widen its wait."""
    WIDER_WAIT = "wider-wait"
    """Both are ready: on `better` unseen tiles, against `worse`."""
    RICHER_WAIT = "richer-wait"
    """Both are ready: for up to `better` tai, against `worse`."""
    MORE_HELP = "more-help"
    """Both are as far from ready, and `better` unseen tiles help, against `worse`."""
    SCORING_PAIR = "scoring-pair"
    """It keeps a pair of `tile`, whose pung adds tai."""
    PATTERN = "pattern"
    """It plays for `pattern`, and the other does not."""
    SAFER = "safer"
    """Late in the deal it discards `tile`, on which nobody won lately, and not an untried tile."""
    HONOUR_FIRST = "honour-first"
    """It discards the lone honour `tile` and keeps a suit tile."""
    NONE = "none"
    """No simple fact speaks for it."""


class Contrast(NamedTuple):
    point: Point
    better: int = 0
    worse: int = 0
    tile: Tile | None = None
    pattern: str | None = None
    waits: int = 0


class _Outlook(NamedTuple):
    """The 16 tiles that a move leaves."""

    away: int
    """Tiles from ready."""
    helping: int
    """Unseen natural tiles that bring it nearer or, if it is ready, that win."""
    best_win: int
    """The tai of its best wait. 0 unless it is ready."""
    base: int


def judged_move(view: View, move: Action) -> Action | None:
    """The move as `expert` names it, or None if it was forced."""
    return move if len(view.moves) > 1 else None


def contrast(view: View, better: Action, worse: Action) -> Contrast:
    """The weightiest fact in which one legal move is ahead of another."""
    if better == WIN:
        return Contrast(Point.WINS, advise(view, WIN).worth)
    ours = _outlook(view, better)
    if worse == WIN:
        offered = advise(view, WIN).worth
        if ours.best_win > offered and ours.helping:
            return Contrast(Point.BIGGER_WIN, ours.best_win, offered, waits=ours.helping)
        return _NO_CONTRAST
    return (
        _in_progress(ours, _outlook(view, worse), better, worse)
        or _in_promise(view, better, worse)
        or _NO_CONTRAST
    )


_NO_CONTRAST = Contrast(Point.NONE)


def _in_progress(
    ours: _Outlook, theirs: _Outlook, better: Action, worse: Action
) -> Contrast | None:
    """A difference in how near the hand is, or in the tai that it has already."""
    if ours.away < theirs.away:
        if ours.away:
            return Contrast(Point.NEARER, ours.away, theirs.away)
        if ours.helping:
            return Contrast(Point.READY, ours.helping, theirs.away)
    # A chow or pung costs no base. Only one of the discards that could follow it would.
    if ours.base > theirs.base and worse.verb not in _CLAIMS:
        point = Point.KONG if better.verb is Verb.KONG else Point.BASE
        return Contrast(point, ours.base, theirs.base)
    if ours.away != theirs.away:
        return None
    if ours.helping > theirs.helping:
        point = Point.MORE_HELP if ours.away else Point.WIDER_WAIT
        return Contrast(point, ours.helping, theirs.helping)
    if ours.best_win > theirs.best_win > 0:
        return Contrast(Point.RICHER_WAIT, ours.best_win, theirs.best_win)
    if better != PASS or worse.verb not in _CLAIMS:
        return None
    if ours.away:
        return Contrast(Point.IDLE_CLAIM)
    return Contrast(Point.ALREADY_READY) if ours.helping == theirs.helping else None


def _in_promise(view: View, better: Action, worse: Action) -> Contrast | None:
    """A difference in what the tiles that are kept may become."""
    lost = worse.tile if worse.verb is Verb.DISCARD else None
    kept = holding_after(view, own_holding(view), better)
    base = score(view.rules, kept).tai
    if (
        lost is not None
        and kept.hand.count(lost) == 2
        and score(view.rules, kept.plus(lost)).tai > base
    ):
        return Contrast(Point.SCORING_PAIR, tile=lost)
    pattern = advise(view, better).pattern
    if pattern and pattern != advise(view, worse).pattern:
        return Contrast(Point.PATTERN, pattern=pattern)
    thrown = better.tile if better.verb is Verb.DISCARD else None
    if thrown is not None and lost is not None and _is_safer(view, thrown, lost):
        return Contrast(Point.SAFER, tile=thrown)
    is_lone_honour = thrown is not None and suit(thrown) == "z" and view.hand.count(thrown) == 1
    if is_lone_honour and lost is not None and is_suited(lost):
        return Contrast(Point.HONOUR_FIRST, tile=thrown)
    return None


def _is_safer(view: View, tile: Tile, other: Tile) -> bool:
    """Whether some may be ready, `tile` is a latest discard, and nobody has thrown `other`."""
    piles = [laid.discards for laid in view.places]
    is_late = sum(map(len, piles)) >= _ROUNDS_UNTIL_DANGER * len(piles)
    melds = [meld.tiles for laid in view.places for meld in laid.melds]
    is_untried = not any(other in tiles for tiles in (*piles, *melds))
    return is_late and is_untried and any(pile[-1:] == (tile,) for pile in piles)


def _outlook(view: View, move: Action) -> _Outlook:
    """For a chow or pung, it is that after the discard which leaves the hand nearest."""
    after = holding_after(view, own_holding(view), move)
    if move.verb not in _CLAIMS:
        return _outlook_of(view, after)
    discards = set(after.hand) - view.wilds
    left = (_outlook_of(view, after._replace(hand=without(after.hand, each))) for each in discards)
    return min(left, key=lambda each: (each.away, -each.helping, -each.best_win, -each.base))


def _outlook_of(view: View, holding: Holding) -> _Outlook:
    base = score(view.rules, holding).tai
    if ready := readiness_of(view, holding):
        return _Outlook(0, ready.unseen, max((wait.tai for wait in ready.waits), default=0), base)
    left = unseen(view)
    helping = sum(left[tile] for tile in useful_tiles(holding.hand, view.wilds))
    return _Outlook(distance(holding.hand, view.wilds) - 1, helping, 0, base)
