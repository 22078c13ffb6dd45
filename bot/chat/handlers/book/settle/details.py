"""/payinfo keeps a person's payment details in their DM, and "How to pay" sends them to debtors."""

from markupsafe import Markup

from bot.chat.handlers.book.layout import keyboard
from bot.chat.handlers.book.private import for_dm, title_of
from bot.chat.handlers.book.service import open_book, own_group
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, number, pack
from bot.chat.messages.content import Button, ChatAddress, Content
from bot.chat.routing.request import Request
from bot.core.errors import Refusal
from bot.core.scorebook import payment_details
from bot.wording.book import money_words
from bot.wording.book.view import BookView, view_of
from bot.wording.text import lines
from locales import voice
from storage.book.payment_details import PaymentDetails
from storage.book.plans import Due

MOST_GROUPS = 40
MOST_CREDITORS = 4
"""How many creditors' details one tap sends. Telegram allows a DM only a short burst."""


async def command(ctx: BookRequest, data: ButtonData) -> None:
    """Shows the sender's details, or stores those that came with the command."""
    request, say = ctx.request, ctx.say
    if not request.chat.private:
        link = Button(say("book-button-open-dm"), url=request.services.messenger.link("payinfo"))
        ctx.show(Content(say.html("book-details-in-dm"), keyboard([link])))
    elif request.text.strip() or request.event.photo_id:
        await typed(ctx, data)
    else:
        await page(ctx, data)


async def page(ctx: BookRequest, _: ButtonData) -> None:
    _check_private(ctx)
    say, own = ctx.say, await payment_details.own(ctx.book)
    if own is None:
        add = Button(say("book-button-add-details"), "book:ask-details", style="primary")
        ctx.show(Content(say.html("book-details-none"), keyboard([add])))
        return
    groups = (await payment_details.groups(ctx.book))[:MOST_GROUPS]
    toggles = [
        [
            Button(
                f"{'✅' if on else '⬜'} {title_of(chat)}", pack("book:share", chat.id, int(not on))
            )
        ]
        for chat, on in groups
    ]
    state = "shared" if any(on for _, on in groups) else "private" if groups else "no-groups"
    text = lines(
        say.html("book-details"),
        *_copyable(own.text),
        say("book-details-picture") if own.photo_id else None,
        "",
        say(f"book-details-{state}"),
    )
    changes = [
        Button(say("book-button-change-details"), "book:ask-details"),
        Button(say("book-button-delete-details"), "book:drop-details", style="danger"),
    ]
    ctx.show(Content(text, keyboard(*toggles, changes)))


async def ask(ctx: BookRequest, _: ButtonData) -> None:
    _check_private(ctx)
    question = Content(ctx.say.html("book-details-question"))
    await ctx.ask("book:details", question, ctx.say("book-details-example"))


async def typed(ctx: BookRequest, data: ButtonData) -> None:
    _check_private(ctx)
    new = PaymentDetails(ctx.request.text.strip(), ctx.request.event.photo_id)
    with ctx.request.keyed() as key:
        await payment_details.save(ctx.book, new, key=key)
    await page(ctx, data)


async def share(ctx: BookRequest, data: ButtonData) -> None:
    _check_private(ctx)
    with ctx.request.keyed() as key:
        await payment_details.share(ctx.book, data.number(), bool(data.number()), key=key)
    await page(ctx, data)


async def remove(ctx: BookRequest, data: ButtonData) -> None:
    _check_private(ctx)
    with ctx.request.keyed() as key:
        await payment_details.remove(ctx.book, key=key)
    await page(ctx, data)


async def how_to_pay(ctx: BookRequest, _: ButtonData) -> None:
    """Sends the tapper their creditors' details in private, by a link if their DM is not open."""
    request, book = ctx.request, ctx.book
    creditors = await payment_details.of_creditors(book)
    if not creditors:
        raise Refusal("book-how-nobody")
    if not request.person.reachable:
        request.toast(url=request.services.messenger.link(f"pay-{book.id}"))
        return
    view, dm = view_of(book, voice(request.person.language)), ChatAddress(request.event.user.id)
    for dues, details in sorted(creditors, key=lambda each: not each[1])[:MOST_CREDITORS]:
        content = for_dm(book.chat, _how(view, dues, details))
        request.services.outbox.post(dm, content)
    if not request.chat.private:
        request.toast(ctx.say("book-how-sent"))


async def how_to_pay_link(request: Request) -> None:
    async with open_book(request, group=await own_group(request, number(request.text))) as ctx:
        await how_to_pay(ctx, ButtonData())


async def details_link(request: Request) -> None:
    async with open_book(request) as ctx:
        await page(ctx, ButtonData())


def _how(view: BookView, dues: list[Due], details: PaymentDetails | None) -> Content:
    say = view.say
    owed = [say.html("book-how", **money_words.due_details(view, due)) for due in dues[:4]]
    done = keyboard([Button(say("book-button-have-paid"), "bnew:paid")])
    if details is None:
        return Content(lines(*owed, say("book-how-none", name=view.name(dues[0].payee))), done)
    return Content(lines(*owed, *_copyable(details.text)), done, photo_id=details.photo_id)


def _copyable(text: str) -> list[str]:
    """The lines of someone's details. A tap copies one, unless it holds a link to open."""
    return [
        line if "." in line and "/" in line else Markup("<code>{}</code>").format(line)
        for line in text.splitlines()
        if line.strip()
    ]


def _check_private(ctx: BookRequest) -> None:
    if not ctx.book.chat.private:
        raise Refusal("button-unknown")
