"""/remind: a creditor's polite reminder, and a group's weekly one."""

from functools import partial

from bot.chat.handlers.book.layout import fitted, keyboard
from bot.chat.handlers.book.pages import Direct, NewsItem
from bot.chat.handlers.book.settle.plan import plan_page
from bot.chat.handlers.book.settle.typed_payments import someone_else
from bot.chat.handlers.book.typed.names import names_of
from bot.chat.handlers.book.typed.tokens import Number, Who, scan
from bot.chat.handlers.book.typed.unclear import with_example
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content, rows
from bot.chat.messages.names import mention
from bot.chat.typed.numbers import COUNTS
from bot.chat.typed.vocabulary import vocabulary
from bot.core.errors import Refusal
from bot.core.scorebook import reminders
from bot.core.scorebook.reminders import Reminded, WeeklyDue, WeeklySet
from bot.wording.book import money_words
from bot.wording.book.view import BookView
from bot.wording.text import lines

MOST_DEBTORS = 16


async def command(ctx: BookRequest, data: ButtonData) -> None:
    """Reminds those who are named. With no name, it shows who could be."""
    if not ctx.request.text.strip():
        await page(ctx, data)
        return
    roster = ctx.book.roster
    with with_example(f"/remind {await someone_else(ctx)}", ctx.say):
        tokens = scan(
            ctx.request.text, names_of(ctx, roster.humans()), vocabulary("remind"), COUNTS
        )
        for token in tokens:
            if isinstance(token, Number):
                raise Refusal("book-typed-unknown", word=token.text[:24])
        if not tokens:
            raise Refusal("book-typed-no-name")
    named = [roster.representative(token.person) for token in tokens if isinstance(token, Who)]
    await _remind(ctx, named or None)


async def page(ctx: BookRequest, _: ButtonData) -> None:
    say = ctx.say
    owed = dict(list((await reminders.owed_to_me(ctx.book)).items())[:MOST_DEBTORS])
    listed = [
        say("book-debt", **money_words.due_details(ctx, d)) for ds in owed.values() for d in ds
    ]
    weekly = await reminders.is_weekly(ctx.book)
    text = fitted(
        say.html("book-remind-menu", name=ctx.my_name) if owed else say("book-remind-nobody"),
        *listed,
        "",
        say("book-weekly-on" if weekly else "book-weekly-off"),
    )
    each = (Button(f"🔔 {ctx.name(debtor)}", pack("book:nudge", debtor)) for debtor in owed)
    everyone = Button(say("book-button-remind-all"), "book:nudge") if len(owed) > 1 else None
    switch = say("book-button-weekly-off" if weekly else "book-button-weekly-on")
    toggle = Button(switch, pack("book:weekly", int(not weekly)))
    ctx.show(Content(text, keyboard(*rows(each, 2), [everyone], [toggle])))


async def tapped(ctx: BookRequest, data: ButtonData) -> None:
    debtor = data.optional_number()
    await _remind(ctx, None if debtor is None else [debtor])


async def set_weekly(ctx: BookRequest, data: ButtonData) -> None:
    with ctx.request.keyed() as key:
        await reminders.set_weekly(ctx.book, bool(data.number()), key=key)
    await page(ctx, data)


async def reminded_news(view: BookView, event: Reminded) -> list[NewsItem]:
    """Reminds a debtor in private if the bot may write to them, and otherwise in the group."""
    word = partial(_reminder, event=event)
    return [Direct(event.debtor, word) if view.book.has_dm(event.debtor) else word(view)]


async def weekly_set_news(view: BookView, event: WeeklySet) -> list[NewsItem]:
    now = view.say("book-weekly-on" if event.on else "book-weekly-off")
    return [Content(view.say.html("book-weekly-changed", name=view.my_name, now=now))]


async def weekly_news(view: BookView, event: WeeklyDue) -> list[NewsItem]:
    return [Content(view.say.html("book-weekly")), await plan_page(view, event.plan)]


async def _remind(ctx: BookRequest, debtors: list[int] | None) -> None:
    with ctx.request.keyed() as key:
        reminded = await reminders.remind(ctx.book, debtors, key=key)
    if ctx.request.is_tap or any(map(ctx.book.has_dm, reminded)):
        ctx.request.toast(ctx.say("book-remind-sent", names=ctx.names(reminded)))


def _reminder(view: BookView, event: Reminded) -> Content:
    say = view.say
    debtor = mention(view.book.roster.people[event.debtor], say)
    text = lines(
        say.html("book-reminder", debtor=debtor, name=view.my_name),
        *(say("book-debt", **money_words.due_details(view, due)) for due in event.dues[:8]),
    )
    buttons = [
        Button(say("book-button-how"), "bnew:how"),
        Button(say("book-button-have-paid"), "bnew:paid"),
    ]
    return Content(text, keyboard(buttons))
