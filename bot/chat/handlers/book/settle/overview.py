"""/settle, and what it and /paid show in a DM: a person's transfers in all of their groups."""

from functools import partial

from bot.chat.handlers.book.layout import fitted, keyboard
from bot.chat.handlers.book.private import heading, route_to, title_of
from bot.chat.handlers.book.service import open_book
from bot.chat.handlers.book.settle import convert, plan
from bot.chat.handlers.book.view import BookHandler, BookRequest
from bot.chat.messages.button_data import ButtonData
from bot.chat.messages.content import Button, Content
from bot.core.scorebook import payments, proposals, settling, standings
from storage import chats

MOST_GROUPS = 20
MOST_STEPS = 6


async def settle(ctx: BookRequest, data: ButtonData) -> None:
    """Posts the plan, or with rates after the command turns all currencies into one."""
    if ctx.request.text.strip():
        await convert.typed_rates(ctx, data)
    elif not (await _show_groups(ctx) and not await standings.balances(ctx.book)):
        await plan.settle(ctx, data)


def or_groups(handler: BookHandler) -> BookHandler:
    """A command that, in a DM whose own book has nobody else in it, offers the sender's groups."""
    return partial(_or_groups, handler)


async def _or_groups(handler: BookHandler, ctx: BookRequest, data: ButtonData) -> None:
    if len(ctx.book.roster.humans()) > 1 or not await _show_groups(ctx):
        await handler(ctx, data)


async def _show_groups(ctx: BookRequest) -> bool:
    """In a DM, lists what the sender has to pay, receive or answer. Returns False if nothing."""
    request, say = ctx.request, ctx.say
    listed: list[str] = []
    buttons = []
    for group in (
        await chats.groups_of(ctx.book.reader, ctx.book.me) if ctx.book.chat.private else ()
    ):
        async with open_book(request, group=group) as there:
            steps = await settling.my_steps(there.book, await settling.current_plan(there.book))
            asked = [
                *await payments.claims_to_answer(there.book),
                *await proposals.to_answer(there.book),
            ]
        if steps or asked:
            listed += ["", heading(group), *(plan.step_line(there, s) for s in steps[:MOST_STEPS])]
            listed += [say("book-more", count=len(steps) - MOST_STEPS)] * (len(steps) > MOST_STEPS)
            listed += [say("book-groups-asked", count=len(asked))] * bool(asked)
            buttons.append([Button(f"{title_of(group)} ›", route_to(group, "bnew:paid"))])
    if buttons:
        typed = say("book-groups-first") if request.text.strip() else None
        text = fitted(typed, say.html("book-groups"), *listed, "", say("book-groups-hint"))
        ctx.show(Content(text, keyboard(*buttons[:MOST_GROUPS])))
    return bool(buttons)
