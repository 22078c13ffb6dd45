"""/tai, its buttons, and the typed answer to it."""

from bot.chat.handlers.tai.answer import answer
from bot.chat.handlers.tai.packing import pack, unpack
from bot.chat.handlers.tai.picker import COUNT, Picking, picker, press
from bot.chat.handlers.tai.query import Query
from bot.chat.handlers.tai.typed import read_query
from bot.chat.handlers.tai.wording import cause, how_to_type
from bot.chat.messages.button_data import number
from bot.chat.messages.content import Button, Content, lines
from bot.chat.routing.request import Request
from bot.chat.routing.routes import Routes
from bot.core.errors import Refusal
from games.protocol import Illegal
from locales import voice
from storage import prompts
from storage import tai as drafts

_ROUTE = "tai"


async def take_typed(request: Request) -> None:
    """Counts a typed hand. One without its flips, or none at all, goes on by buttons."""
    say, query = request.say, None
    try:
        query = read_query(request.text)
        content = answer(query, request.chat.settings, say) if query.has_flips else None
    except Illegal as refusal:
        # Tiles that could be read are not lost: they can be mended in the picker.
        mend = ((Button(say("tai-edit"), f"tai:e:{pack(query)}"),),) if query else ()
        request.reply(Content(lines(cause(refusal, say), "", how_to_type(say)), mend))
        return
    if content is None:
        await _begin_picking(request, query)
    else:
        async with request.transaction():  # This withdraws the question, if one was answered.
            pass
        _show(request, content)


async def take_tap(request: Request) -> None:
    verb, _, rest = request.text.partition(":")
    try:
        if verb == "a":
            _show(request, answer(unpack(rest), request.chat.settings, request.say))
        elif verb == "e":
            await _begin_picking(request, unpack(rest))
        elif verb == "p":
            draft_id, _, key = rest.partition(":")
            await _pick(request, number(draft_id), key)
        elif verb == "t":
            question = lines(request.say("tai-ask"), how_to_type(request.say))
            await request.ask(_ROUTE, Content(question), request.say("tai-placeholder"))
        else:
            raise Refusal("button-unknown")
    except Illegal as refusal:
        request.toast(cause(refusal, voice(request.person.language)))


async def _begin_picking(request: Request, query: Query) -> None:
    chat, person, picking = request.chat, request.person, Picking(query)
    async with request.transaction() as tx:
        draft_id = await drafts.begin(tx, chat.id, person.id, picking.write())
        if chat.private:  # There, whatever is typed next is meant for the bot.
            await prompts.ask(tx, chat.id, person.id, _ROUTE, request.now)
    _show(request, picker(picking, draft_id, request.say))


async def _pick(request: Request, draft_id: int, key: str) -> None:
    chat, person = request.chat, request.person
    async with request.transaction() as tx:
        draft = await drafts.find(tx, chat.id, draft_id)
        if draft is None:
            raise Refusal("tai-stale")
        if draft.person_id != person.id:
            raise Refusal("tai-not-yours")
        picking, toast = Picking.read(draft.hand), ""
        if key == COUNT:
            content = answer(picking.query, chat.settings, request.say, lenient=True)
            if await prompts.pending(tx, chat.id, person.id, 0) == _ROUTE:
                await prompts.withdraw(tx, chat.id, person.id)
        else:
            picking, toast = press(picking, key, request.say)
            content = picker(picking, draft_id, request.say)
            await drafts.save(tx, draft_id, picking.write())
    request.toast(toast)
    _show(request, content)


def _show(request: Request, content: Content) -> None:
    wants_text = request.chat.private and not request.person.pictures
    request.show(content.as_text() if wants_text else content)


ROUTES = Routes(commands={"tai": take_typed}, taps={_ROUTE: take_tap}, answers={_ROUTE: take_typed})
