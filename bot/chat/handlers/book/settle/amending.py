"""Takes a line in place of an entry about money, or of one that still waits for agreement."""

from bot.chat.handlers.book.settle import convert, costs, typed_payments
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Content
from bot.core.errors import Refusal
from bot.core.scorebook import corrections, history, late_stakes, proposals
from bot.core.scorebook.proposals import Earlier
from bot.wording.book import words
from bot.wording.book.listing import tag
from storage.book.entry import Entry

_READERS = {
    "expense": costs.typed_expense,
    "debt": costs.typed_debt,
    "conversion": convert.typed_conversion,
}


async def ask_correction(ctx: BookRequest, data: ButtonData) -> None:
    """Asks for an entry's line again. A late stake is worked out again, at today's stakes."""
    old = await _correctable(ctx, data)
    if old.kind == "stake":
        with ctx.request.keyed() as key:
            await late_stakes.propose(ctx.book, key=key, earlier=Earlier(old, old))
        return
    text = ctx.say.html("book-amend-question", tag=tag(old.number), line=words.headline(ctx, old))
    await ctx.ask(pack("book:amend", old.number), Content(text), "")


async def typed_correction(ctx: BookRequest, data: ButtonData) -> None:
    old = await _correctable(ctx, data)
    if old.kind == "payment":
        await typed_payments.typed_correction(ctx, old)
    else:
        await _read_again(ctx, old, Earlier(old, old))


async def typed_instead(ctx: BookRequest, data: ButtonData) -> None:
    """Takes a reply to a preview or a proposal as its mended line."""
    proposal = await proposals.get(ctx.book, data.number())
    draft = proposal.entry
    corrects = await history.get(ctx.book, draft.replaces) if draft.replaces else None
    await _read_again(ctx, draft, Earlier(draft, corrects, proposal.id))


async def apply_stake(ctx: BookRequest, _: ButtonData) -> None:
    """Asks to apply the stakes in force to the session so far."""
    with ctx.request.keyed() as key:
        await late_stakes.propose(ctx.book, key=key)


async def _correctable(ctx: BookRequest, data: ButtonData) -> Entry:
    old = await history.get(ctx.book, data.number())
    if old.kind not in ("payment", "stake", *_READERS):
        raise Refusal("button-unknown")
    await corrections.check_may_undo(ctx.book, old)
    return old


async def _read_again(ctx: BookRequest, entry: Entry, earlier: Earlier) -> None:
    if entry.kind not in _READERS:
        raise Refusal("book-proposal-tap")
    await _READERS[entry.kind](ctx, earlier)
