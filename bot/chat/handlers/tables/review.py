"""After a deal: its replay with every hand open, and its deck and salt. Both go by DM."""

from itertools import pairwise
from typing import Any, NamedTuple

from bot.chat.handlers.tables import log
from bot.chat.handlers.tables.buttons import REVIEW
from bot.chat.messages.button_data import number
from bot.chat.messages.content import Button, ChatAddress, Content, lines
from bot.chat.messages.names import labels
from bot.chat.routing.request import Request
from bot.chat.screens.lookup import screen_of
from bot.chat.screens.protocol import RenderContext
from bot.core import catalog
from bot.core.errors import Refusal
from games.protocol import AnyGame, Decision, Illegal, Seat
from locales import Say, voice
from storage import chats, deals, matches, people
from storage.deals import StoredDeal

LEAP = 8
"""The steps that the double arrows skip."""


class Step(NamedTuple):
    state: Any
    seat: Seat | None = None
    action: Any = None


async def tapped(request: Request) -> None:
    """`deal:replay`, `deal:deck`, or `deal:step` within a replay."""
    deal_id, _, what = request.text.partition(":")
    await review(request, number(deal_id), what)


async def review(request: Request, deal_id: int, what: str) -> None:
    step = 0 if what in ("replay", "deck") else number(what)
    deal, game = await _finished_deal(request, deal_id)
    say, services = voice(request.person.language), request.services
    if not request.person.reachable:
        request.toast(url=services.messenger.link(f"review-{deal_id}-{what}"))
        return
    content = _deck(deal, say) if what == "deck" else await _replay(request, deal, game, step)
    if not request.chat.private:
        user = request.event.user.id
        services.outbox.post(ChatAddress(user), content, asker=user)
        request.toast(say("review-sent"))
    elif what.isdigit():
        request.show(content)
    else:
        request.reply(content)


async def _finished_deal(request: Request, deal_id: int) -> tuple[StoredDeal, AnyGame]:
    """Only a scored deal is opened, and only to its players and the members of its group."""
    reader, person = request.services.db.reader, request.person
    deal = await deals.get(reader, deal_id)
    if deal is None or deal.outcome != "scored":
        raise Refusal("review-unknown")
    match = await matches.get(reader, deal.match_id)
    chat = await chats.get(reader, match.chat_id)
    if not (
        person.id in deal.players or chat.id == request.chat.id or await request.is_member(chat)
    ):
        raise Refusal("review-unknown")
    return deal, catalog.game(match.game)


def _deck(deal: StoredDeal, say: Say) -> Content:
    return Content(say.html("review-proof", seal=log.seal(deal), text=log.sealed_text(deal)))


def _steps(game: AnyGame, deal: StoredDeal, moves: list[tuple[int, str]]) -> list[Step]:
    """A step for each public event. A sealed window is one, shown by what came of it."""
    states = list(log.states(game, deal, moves))
    steps = [Step(states[0])]
    for (before, after), (seat, text) in zip(pairwise(states), moves, strict=True):
        opened, next_opened = game.window(before), game.window(after)
        if opened and opened.decision is not Decision.SEALED:
            steps.append(Step(after, seat, game.read(text)))
        elif not (opened and next_opened) or opened.id != next_opened.id:
            steps.append(Step(after))
    return steps


async def _replay(request: Request, deal: StoredDeal, game: AnyGame, wanted: int) -> Content:
    reader, say = request.services.db.reader, voice(request.person.language)
    try:
        steps = _steps(game, deal, await deals.moves(reader, deal.id))
    except Illegal:
        raise Refusal("review-spoilt") from None
    at, last = min(wanted, len(steps) - 1), len(steps) - 1
    known = await people.by_id(reader, deal.players)
    look = RenderContext(say, labels([known[person_id] for person_id in deal.players], say))
    views = tuple(game.view(steps[at].state, seat) for seat in game.seats)
    scene = screen_of(game.name).replay(views, steps[at].seat, steps[at].action, look)
    targets = {"⏮": 0, "⏪": at - LEAP, "◀️": at - 1, "▶️": at + 1, "⏩": at + LEAP, "⏭": last}
    arrows = tuple(
        Button(arrow, f"{REVIEW}:{deal.id}:{min(max(target, 0), last)}")
        for arrow, target in targets.items()
    )
    place = say.html("review-step", step=at, steps=last)
    content = Content(
        lines(place, scene.caption), (arrows,), scene.picture, lines(place, scene.text)
    )
    return content if request.person.pictures else content.as_text()
