"""Puts the coach's advice into one line of text."""

from collections import defaultdict
from collections.abc import Sequence

from bot.wording.mahjong.words import listed, move_name, tile_name
from games.mahjong.actions import Verb
from games.mahjong.coach import Advice, Readiness, Reason, Wait, readiness
from games.mahjong.tiles import Tile
from games.mahjong.view import View
from locales import Say

_NAMED_WAITS = 6
"""More than these are counted, not named."""


def advice_line(advice: Advice, say: Say) -> str:
    """Names the coach's move, and gives its reason."""
    return say(
        "mahjong-titled", title=move_name(advice.action, say), text=_explanation(advice, say)
    )


def ready_line(view: View, say: Say) -> str | None:
    """Says which tiles a ready hand (听牌) waits for. None if it is not ready, or can win now.

    After a draw it describes the hand without the drawn tile, and says nothing if that is a wild.
    """
    if view.way or view.drawn in view.wilds or (ready := readiness(view)) is None:
        return None
    if view.drawn is None:
        return say("mahjong-ready", ready=ready_on(ready, say))
    return say("mahjong-ready-without", tile=tile_name(view.drawn, say), ready=ready_on(ready, say))


def _explanation(advice: Advice, say: Say) -> str:
    if advice.reason in (Reason.WIN, Reason.PLAY_ON, Reason.KONG):
        return say(f"mahjong-why-{advice.reason.value}", tai=advice.worth)
    if advice.ready:
        outlook = ready_on(advice.ready, say)
    else:
        outlook = say("mahjong-why-away", away=advice.distance - 1, unseen=advice.unseen)
    if advice.action.verb in (Verb.CHOW, Verb.PUNG):
        outlook = say("mahjong-why-claim", outlook=outlook)
    elif advice.reason is Reason.PASS:
        outlook = say("mahjong-why-pass", outlook=outlook)
    if advice.pattern is None:
        return say("mahjong-why-looks-slower", outlook=outlook) if advice.looks_slower else outlook
    pattern = say(f"mahjong-line-{advice.pattern}")
    return say("mahjong-why-pattern", pattern=pattern, outlook=outlook)


def ready_on(ready: Readiness, say: Say) -> str:
    """Names the waits, with how many copies are unseen and what each is worth."""
    if ready.short:
        return say("mahjong-ready-short")
    if not ready.waits:
        return say("mahjong-ready-on-wild")
    worths, unseen = sorted({wait.tai for wait in ready.waits}), ready.unseen
    any_drawn_only = any(wait.drawn_only for wait in ready.waits)
    if len(ready.waits) > _NAMED_WAITS:
        waits = say("mahjong-many-waits", count=len(ready.waits))
        if any_drawn_only:
            return say("mahjong-ready-on-some-drawn", waits=waits, unseen=unseen)
    else:
        waits = _either([tile_name(wait.tile, say) for wait in ready.waits], say)
        if any_drawn_only or len(worths) > 1:
            return say("mahjong-ready-on-each", waits=_by_worth(ready.waits, say), unseen=unseen)
    if len(worths) == 1:
        return say("mahjong-ready-on", waits=waits, unseen=unseen, tai=worths[0])
    return say(
        "mahjong-ready-on-range", waits=waits, unseen=unseen, least=worths[0], most=worths[-1]
    )


def waits_by_worth(waits: Sequence[Wait]) -> dict[tuple[int, bool], list[Tile]]:
    """Groups waits by their tai and by whether they must be drawn, the best first."""
    alike: dict[tuple[int, bool], list[Tile]] = defaultdict(list)
    for tile, tai, drawn_only in sorted(waits, key=lambda wait: -wait.tai):
        alike[tai, drawn_only].append(tile)
    return alike


def _by_worth(waits: Sequence[Wait], say: Say) -> str:
    """Names the waits that are worth the same together, with their tai, the best first."""
    return listed(
        (
            say(
                "mahjong-wait-drawn" if drawn else "mahjong-wait-worth",
                waits=_either([tile_name(tile, say) for tile in tiles], say),
                tai=tai,
            )
            for (tai, drawn), tiles in waits_by_worth(waits).items()
        ),
        say,
    )


def _either(names: list[str], say: Say) -> str:
    *some, last = names
    return say("mahjong-either", some=say("mahjong-pause").join(some), last=last) if some else last
