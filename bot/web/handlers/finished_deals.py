"""Opens a finished deal's replay and its deck."""

from bot.core.errors import Refusal
from bot.core.finished_deals import FinishedDeal, open_deal, replay_step
from bot.web import requests
from bot.web.games.catalog import screen_of
from bot.web.handlers.caller import Caller
from bot.web.responses import Deck, Player, ReplayStep
from bot.wording.context import RenderContext
from bot.wording.names import labels
from storage.chats import Chat


async def replay(caller: Caller, request: requests.AskReplay) -> ReplayStep:
    deal = await finished_deal(caller, request.deal)
    step = await replay_step(caller.services.db.reader, deal, request.step)
    context = RenderContext(caller.say, labels(deal.players, caller.say))
    ids, me = deal.stored.players, caller.person.id
    seat = ids.index(me) if me in ids else None
    show = screen_of(deal.game.name).replay
    scene, caption = show(step.views, step.before, step.moves, seat, context)
    players = players_of(deal, context)
    return ReplayStep(deal.game.name, step.number, step.last_number, players, seat, caption, scene)


def players_of(deal: FinishedDeal, context: RenderContext) -> list[Player]:
    return [
        Player(name, person.kind, away=False, total=None)
        for name, person in zip(context.names, deal.players, strict=True)
    ]


async def deck(caller: Caller, request: requests.AskDeck) -> Deck:
    deal = await finished_deal(caller, request.deal)
    notation = caller.say.html(f"{deal.game.name}-notation").striptags()
    return Deck(deal.deck_hash, deal.salted_deck, notation)


async def finished_deal(caller: Caller, deal_id: int) -> FinishedDeal:
    """A scored deal that the caller played or may see. A guest gets only their table's last."""
    visitor = caller.visitor

    async def is_member(chat: Chat) -> bool:
        return (await visitor.actor_in(chat)).is_member

    if visitor.link:
        table = await visitor.table(visitor.link.table_id, even_closed=True)
        if table.deal_id != deal_id:
            raise Refusal("finished-unknown")
    deal = await open_deal(caller.services.db.reader, deal_id, caller.person, is_member)
    await visitor.check_listed(deal.chat.telegram_id)
    return deal
