"""Handles /tai, its buttons, and a hand typed in answer to it."""

from bot.chat.handlers.book.service import open_book
from bot.chat.handlers.book.typed.names import names_of
from bot.chat.handlers.tai.answer import answer
from bot.chat.handlers.tai.buttons import ROUTE, Verb, edit_button
from bot.chat.handlers.tai.packing import unpack_query
from bot.chat.handlers.tai.picker import COUNT, PickerState, picker, press
from bot.chat.handlers.tai.query import Query
from bot.chat.handlers.tai.typed import read_query
from bot.chat.handlers.tai.wording import error_text, how_to_type
from bot.chat.messages.button_data import ButtonData
from bot.chat.messages.content import Content
from bot.chat.routing.request import Request
from bot.chat.routing.routes import Routes
from bot.core.errors import Refusal
from bot.wording.text import lines
from games.protocol import Illegal
from locales import voice
from storage import prompts
from storage import tai as drafts


async def by_typing(request: Request) -> None:
    """Counts a typed hand. If the flips are missing or nothing was typed, opens the picker."""
    say, query = request.say, None
    try:
        query = read_query(request.text, await _names(request))
        content = answer(query, request.chat.settings, say) if query.has_flips else None
    except Illegal as refusal:
        # If the tiles could be read, offer to correct them in the picker.
        keyboard = ((edit_button(query, say),),) if query else ()
        request.reply(Content(lines(error_text(refusal, say), "", how_to_type(say)), keyboard))
        return
    if content is None:
        await _open_picker(request, query)
    else:
        async with request.transaction():  # This withdraws the question, if one was answered.
            pass
        _show(request, content)


async def by_button(request: Request) -> None:
    """Handles a tap on any of the calculator's buttons."""
    data = ButtonData(request.text)
    try:
        match data.text():
            case Verb.ANSWER:
                query = unpack_query(data.rest())
                _show(request, answer(query, request.chat.settings, request.say))
            case Verb.EDIT:
                await _open_picker(request, unpack_query(data.rest()))
            case Verb.PICK:
                await _press_key(request, data.number(), data.rest())
            case Verb.TYPE:
                question = lines(request.say("tai-ask"), how_to_type(request.say))
                await request.ask(ROUTE, Content(question), request.say("tai-placeholder"))
            case _:
                raise Refusal("button-unknown")
    except Illegal as refusal:
        request.toast(error_text(refusal, voice(request.person.language)))


async def _names(request: Request) -> list[str]:
    """What the chat's people are called, since a hand may say whose it is: Bo自摸."""
    if not request.text:
        return []
    async with open_book(request) as ctx:
        names = names_of(ctx, ctx.book.roster.humans())
    return [*names.whole, *names.loose]


async def _open_picker(request: Request, query: Query) -> None:
    """Stores a new draft of this query, and shows the picker for it."""
    chat, person, state = request.chat, request.person, PickerState(query)
    async with request.transaction() as tx:
        draft_id = await drafts.begin(tx, chat.id, person.id, state.write())
        if chat.private:  # There, whatever is typed next is meant for the bot.
            await prompts.ask(tx, chat.id, person.id, ROUTE, request.now)
    _show(request, picker(state, draft_id, request.say))


async def _press_key(request: Request, draft_id: int, key: str) -> None:
    """Applies one key of the picker to its draft. Only the draft's owner may."""
    chat, person = request.chat, request.person
    async with request.transaction() as tx:
        draft = await drafts.find(tx, chat.id, draft_id)
        if draft is None:
            raise Refusal("tai-stale")
        if draft.person_id != person.id:
            raise Refusal("tai-not-yours")
        state, toast = PickerState.read(draft.hand), ""
        if key != COUNT:
            lacked_flips = not state.query.has_flips
            state, toast = press(state, key, request.say)
            await drafts.save(tx, draft_id, state.write())
            # A typed base was only waiting for its flips.
            query = state.query
            if lacked_flips and query.has_flips and (query.lost or any(query.stated)):
                key = COUNT
        if key == COUNT:
            content = answer(state.query, chat.settings, request.say, lenient=True)
            if await prompts.pending(tx, chat.id, person.id, 0) == ROUTE:
                await prompts.withdraw(tx, chat.id, person.id)
        else:
            content = picker(state, draft_id, request.say)
    request.toast(toast)
    _show(request, content)


def _show(request: Request, content: Content) -> None:
    wants_text = request.chat.private and not request.person.pictures
    request.show(content.as_text() if wants_text else content)


ROUTES = Routes(commands={"tai": by_typing}, taps={ROUTE: by_button}, answers={ROUTE: by_typing})
