"""Shows a finished deal's result, replay and deck, each by DM."""

from bot.chat.handlers.tables import wording
from bot.chat.handlers.tables.buttons import FINISHED_DEAL, finished_deal_rows
from bot.chat.messages.button_data import ButtonData, number, pack
from bot.chat.messages.content import Button, ChatAddress, Content
from bot.chat.routing.request import Request
from bot.chat.screens.lookup import screen_of
from bot.core.finished_deals import FinishedDeal, final_view, open_deal, replay_step
from bot.wording.context import RenderContext
from bot.wording.names import labels
from bot.wording.tables import rules_name
from bot.wording.text import lines
from locales import voice
from storage.chats import Chat

LONG_STEP = 8
"""How many steps the double arrows move."""


async def tapped(request: Request) -> None:
    """Handles the data `deal:what`, where `what` is as for `show`."""
    data = ButtonData(request.text)
    await show(request, data.number(), data.rest())


async def show(request: Request, deal_id: int, what: str) -> None:
    """Shows a deal's "result", "deck" or "replay", or the replay's step with that number."""

    async def is_member(chat: Chat) -> bool:
        return chat.id == request.chat.id or await request.is_member(chat)

    step = 0 if what in ("result", "replay", "deck") else number(what)
    say, services = voice(request.person.language), request.services
    deal = await open_deal(services.db.reader, deal_id, request.person, is_member)
    if not request.person.reachable:
        request.toast(url=services.messenger.link(f"review-{deal_id}-{what}"))
        return
    if what == "deck":
        proof = say.html("finished-proof", seal=deal.deck_hash, text=deal.salted_deck)
        content = Content(lines(say.html(f"{deal.game.name}-notation"), "", proof))
    elif what == "result":
        content = await _result(request, deal)
    else:
        content = await _replay(request, deal, step)
    if not request.chat.private:
        user = request.event.user.id
        services.outbox.post(ChatAddress(user), content, asker=user)
        request.toast(say("finished-sent"))
    elif what.isdigit():
        request.show(content)
    else:
        request.reply(content)


async def _result(request: Request, deal: FinishedDeal) -> Content:
    say = voice(request.person.language)
    view = await final_view(request.services.db.reader, deal, request.person)
    scene = screen_of(deal.game.name).result(view, RenderContext(say, labels(deal.players, say)))
    rules = rules_name(deal.game, deal.rules, say)
    footer = wording.footer(wording.group_name(deal.chat, say), rules, deal.deck_hash, say)
    content = wording.with_notes(scene, lines("", footer), finished_deal_rows(deal.stored.id, say))
    return content if request.person.pictures else content.as_text()


async def _replay(request: Request, deal: FinishedDeal, wanted: int) -> Content:
    say = voice(request.person.language)
    step = await replay_step(request.services.db.reader, deal, wanted)
    context = RenderContext(say, labels(deal.players, say))
    scene = screen_of(deal.game.name).replay(step.views, step.before, step.moves, context)
    at, last = step.number, step.last_number
    targets = {
        "⏮": 0,
        "⏪": at - LONG_STEP,
        "◀️": at - 1,
        "▶️": at + 1,
        "⏩": at + LONG_STEP,
        "⏭": last,
    }
    arrows = tuple(
        Button(arrow, pack(FINISHED_DEAL, deal.stored.id, min(max(target, 0), last)))
        for arrow, target in targets.items()
    )
    heading = say.html("finished-step", step=at, steps=last)
    content = Content(
        lines(heading, scene.caption), (arrows,), scene.picture, lines(heading, scene.text)
    )
    return content if request.person.pictures else content.as_text()
