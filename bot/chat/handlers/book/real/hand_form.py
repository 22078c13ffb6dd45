"""The form for a hand: taps or a typed line fill it in, a preview shows it, and a tap records it.

What has been tapped is kept for each message, so taps that outrun the redrawing still add up.
"""

from markupsafe import Markup

from bot.chat.handlers.book import receipts
from bot.chat.handlers.book.layout import keyboard
from bot.chat.handlers.book.pages import NewsItem
from bot.chat.handlers.book.real import slots
from bot.chat.handlers.book.real.slots import code_of, read_input, read_slot
from bot.chat.handlers.book.real.table_page import table_page
from bot.chat.handlers.book.recorders.protocol import PAGE, without_page
from bot.chat.handlers.book.settle.plan import posted_plans
from bot.chat.handlers.book.typed import numbers
from bot.chat.handlers.book.typed.tokens import NOBODY, Number, scan
from bot.chat.handlers.book.typed.unclear import with_example
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content
from bot.chat.typed.numbers import COUNTS
from bot.chat.typed.vocabulary import vocabulary
from bot.core.errors import Refusal
from bot.core.scorebook import corrections, recording
from bot.core.scorebook.counting.protocol import CountedHand, HandInput, decode, encode
from bot.core.scorebook.events import HandCorrected, HandRecorded
from bot.core.scorebook.recording import HandSlot
from bot.core.scorebook.refusals import PossibleDuplicate
from bot.wording.book import words
from bot.wording.book.listing import tag
from bot.wording.book.real_tables import title
from bot.wording.book.view import BookView
from bot.wording.text import lines
from storage.book import drafts
from storage.book.drafts import Draft
from storage.book.entry import Entry

_INSIST = "again"


async def correct(ctx: BookRequest, data: ButtonData) -> None:
    """Opens the form with an old hand in it."""
    slot = await recording.correction_of(ctx.book, data.number())
    assert slot.old
    assert slot.old.hand
    await corrections.check_may_undo(ctx.book, slot.old)
    await _keep_and_show(ctx, slot, decode(slot.old.hand.transition.entered))


async def set_fields(ctx: BookRequest, data: ButtonData) -> None:
    """Adds what a button sets to the message's draft."""
    slot = await read_slot(ctx.book, data)
    sets = read_input(slot, data)
    if slot.out_of_date:
        await _show_what_changed(ctx, slot)
    else:
        await _keep_and_show(ctx, slot, await _draft_with(ctx, slot, sets))


async def ask_number(ctx: BookRequest, data: ButtonData) -> None:
    """Asks for a number that has no button."""
    slot = await read_slot(ctx.book, data)
    sets, field = read_input(slot, data), data.text()
    if field not in slot.limits:
        raise Refusal("button-unknown")
    if slot.out_of_date:
        await _show_what_changed(ctx, slot)
    else:
        route = pack("rec:number", code_of(slot), encode(await _draft_with(ctx, slot, sets)), field)
        await ctx.request.ask(route, Content(ctx.say.html("book-number-question")), "100")


async def typed_number(ctx: BookRequest, data: ButtonData) -> None:
    slot = await read_slot(ctx.book, data)
    entered, field = read_input(slot, data), data.text()
    with with_example("100", ctx.say):
        match scan(ctx.request.text, NOBODY, vocabulary("count"), COUNTS):
            case [Number(text)]:
                value = numbers.whole(text, slot.limits[field])
            case _:
                raise Refusal("book-typed-one-number")
    await ctx.withdraw_question()
    if slot.out_of_date:
        await _show_what_changed(ctx, slot)
    else:
        ctx.show(await preview(ctx, slot, {**entered, field: value}))


async def record(ctx: BookRequest, data: ButtonData) -> None:
    """Records the message's draft, unless someone else has changed it since it was last shown."""
    slot = await read_slot(ctx.book, data)
    shown, insist = read_input(slot, data), data.text() == _INSIST
    if slot.out_of_date:
        await _show_what_changed(ctx, slot, recording_it=True)
        return
    draft = await _draft(ctx, slot)
    counted = _count(slot, decode(draft.entered) if draft else shown)
    if counted is None:
        raise Refusal("book-hand-incomplete")
    if draft and draft.touched_by != ctx.book.me and counted != _count(slot, shown):
        raise Refusal("book-hand-changed", name=ctx.name(draft.touched_by))
    message_id = ctx.request.event.message_id
    book = ctx.book.also_writing(lambda tx: drafts.drop(tx, ctx.book.id, message_id))
    try:
        with ctx.request.keyed() as key:
            entry = await recording.record(book, slot, counted.entered, key=key, insist=insist)
    except PossibleDuplicate as refusal:
        ctx.show(await _duplicate_warning(ctx, slot, counted, refusal.entry))
        return
    ctx.request.toast(ctx.say("book-recorded-short", tag=tag(entry.number)))
    ctx.show(receipts.receipt(ctx, entry))


async def preview(view: BookView, slot: HandSlot, entered: HandInput) -> Content:
    """The preview of a typed hand. Its buttons hold the whole hand, so it needs no draft."""
    say = view.say
    counted = _count(slot, entered)
    if counted is None:
        return await _form(view, slot, entered)
    last, warning = await recording.just_recorded(view.book, slot), None
    if last and last.author_id and last.author_id != view.book.me:
        name = view.name(last.author_id)
        warning = say.html("book-hand-recent", name=name, line=words.listed(view, last))
    text = lines(
        _correction_heading(view, slot) or say.html("book-preview"),
        title(view, slot.table),
        await _hand_lines(view, slot, counted),
        "",
        warning or say("book-check"),
    )
    data = pack("rec:set", code_of(slot), encode(counted.entered))
    cancel, save = _cancel_and_save(view, slot, counted.entered)
    return Content(text, keyboard([cancel, Button(say("book-button-change"), data), save]))


async def recorded_news(view: BookView, event: HandRecorded) -> list[Content]:
    heading = view.say("book-recorded", tag=tag(event.entry.number), name=view.my_name)
    news = lines(heading, words.entry_lines(view, event.entry))
    return [await table_page(view, event.table, news=news)]


async def corrected_news(view: BookView, event: HandCorrected) -> list[NewsItem]:
    say, entry, unit = view.say, event.entry, words.unit(event.table.match.game)
    news = lines(
        say("book-corrected", name=view.my_name, old=tag(event.old.number), tag=tag(entry.number)),
        words.entry_lines(view, entry),
        say("book-match-kept-earlier", unit=unit) if event.effect == "earlier" else None,
    )
    return [await table_page(view, event.table, news=news), posted_plans(view.book)]


def _count(slot: HandSlot, entered: HandInput) -> CountedHand | None:
    return slot.count(without_page(entered))


async def _draft(ctx: BookRequest, slot: HandSlot) -> Draft | None:
    message_id = ctx.request.event.message_id
    return await drafts.find(ctx.book.reader, ctx.book.id, message_id, code_of(slot))


async def _draft_with(ctx: BookRequest, slot: HandSlot, sets: HandInput) -> HandInput:
    draft = await _draft(ctx, slot)
    return {**decode(draft.entered), **sets} if draft else sets


async def _keep_and_show(ctx: BookRequest, slot: HandSlot, entered: HandInput) -> None:
    request = ctx.request
    draft = Draft(code_of(slot), encode(entered), ctx.book.me)
    async with request.transaction() as tx:
        await drafts.save(tx, ctx.book.id, request.event.message_id, draft, request.now)
    request.toast(slots.recorder(slot).echo(slots.table_view(ctx, slot), entered))
    ctx.show(await _form(ctx, slot, entered))


async def _form(view: BookView, slot: HandSlot, entered: HandInput) -> Content:
    """The form's page. It has no line to spare: a preview and a tall keyboard must fit a phone."""
    form = slots.recorder(slot).form(slots.table_view(view, slot), entered)
    buttons = slots.buttons(slot, form.choices)
    if not entered.get(PAGE):
        cancel, save = _cancel_and_save(view, slot, without_page(entered))
        (extra,) = slots.buttons(slot, [[form.extra] if form.extra else []])
        buttons.append([cancel, *extra, save])
    counted = _count(slot, entered)
    body = await _hand_lines(view, slot, counted) if counted else title(view, slot.table)
    text = lines(_correction_heading(view, slot), body, f"👉 {form.prompt}")
    return Content(text, keyboard(*buttons))


def _correction_heading(view: BookView, slot: HandSlot) -> Markup | None:
    return view.say.html("book-correcting", tag=tag(slot.old.number)) if slot.old else None


async def _hand_lines(view: BookView, slot: HandSlot, counted: CountedHand) -> Markup:
    return words.entry_lines(view, await recording.draft_of(view.book, slot, counted))


def _cancel_and_save(
    view: BookView, slot: HandSlot, entered: HandInput, *, insist: bool = False
) -> list[Button]:
    label = view.say("book-button-another-hand" if insist else "book-button-save")
    save = pack("rec:save", code_of(slot), encode(entered), _INSIST if insist else "")
    back = pack("book:entry", slot.old.number) if slot.old else pack("rec:table", slot.table.number)
    return [Button(view.say("book-cancel"), back), Button(label, save, style="success")]


async def _show_what_changed(
    ctx: BookRequest, slot: HandSlot, *, recording_it: bool = False
) -> None:
    """Says why a hand's buttons are out of date, and shows what holds now."""
    entry = await recording.recorded_in(ctx.book, slot)
    if entry and entry.author_id:
        name, number = ctx.name(entry.author_id), tag(entry.number)
        ctx.request.toast(ctx.say("book-hand-already", tag=number, name=name))
        if recording_it:
            ctx.show(receipts.receipt(ctx, entry))
            return
    else:
        ctx.request.toast(ctx.say("book-changed"))
    ctx.show(await table_page(ctx, slot.table))


async def _duplicate_warning(
    view: BookView, slot: HandSlot, counted: CountedHand, last: Entry
) -> Content:
    name = view.name(last.author_id or view.book.me)
    warning = view.say.html("book-hand-twin", tag=tag(last.number), name=name)
    cancel, again = _cancel_and_save(view, slot, counted.entered, insist=True)
    text = lines(view.say.html("book-preview"), await _hand_lines(view, slot, counted), "", warning)
    return Content(text, keyboard([again], [cancel]))
