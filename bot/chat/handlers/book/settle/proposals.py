"""Shows an entry that waits for agreement, or for its author's tap, and takes the answers."""

from functools import partial

from markupsafe import Markup

from bot.chat.handlers.book import receipts
from bot.chat.handlers.book.layout import fitted, keyboard
from bot.chat.handlers.book.pages import Direct, NewsItem
from bot.chat.handlers.book.rewrites import Rewrite, closing
from bot.chat.handlers.book.settle.plan import posted_plans
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Bookmark, Button, Content
from bot.chat.messages.names import mention
from bot.core.scorebook import proposals
from bot.core.scorebook.proposals import ProposalChanged, Proposed
from bot.wording.book import words
from bot.wording.book.listing import tag
from bot.wording.book.view import BookView
from storage.book.proposals import Proposal
from storage.book.settings import BookSettings


async def agree(ctx: BookRequest, data: ButtonData) -> None:
    with ctx.request.keyed() as key:
        changed = await proposals.agree(ctx.book, data.number(), key=key)
    ctx.show(_outcome(ctx, changed) if changed.closed else question(ctx, changed.proposal))


async def drop(ctx: BookRequest, data: ButtonData) -> None:
    with ctx.request.keyed() as key:
        changed = await proposals.drop(ctx.book, data.number(), key=key)
    ctx.show(_outcome(ctx, changed))


def question(view: BookView, proposal: Proposal) -> Content:
    """The entry as it would be recorded, and who has yet to agree."""
    say, roster, entry = view.say, view.book.roster, proposal.entry
    if preview := proposals.is_preview(proposal):
        waiting = say.html("book-proposal-preview")
    else:
        asked = dict.fromkeys(map(roster.representative, proposal.awaiting))
        names = Markup.escape(say("book-comma")).join(mention(roster.people[p], say) for p in asked)
        author = view.name(entry.author_id or view.book.me)
        waiting = say.html("book-proposal-waiting", names=names, author=author)
    staked = BookSettings(entry.stake, entry.currency)
    text = fitted(
        words.entry_lines(view, entry),
        words.stake_line(view, staked) if entry.kind == "stake" and entry.currency else None,
        say("book-would-replace", tag=tag(entry.replaces)) if entry.replaces else None,
        "",
        say.html("book-convert-rounding") if entry.kind == "conversion" else None,
        waiting,
    )
    no, yes = (
        ("book-cancel", "book-button-book-it")
        if preview
        else ("book-button-decline", "book-button-accept")
    )
    buttons = [
        Button(say(no), pack("book:decline", proposal.id)),
        Button(say(yes), pack("book:accept", proposal.id), style="success"),
    ]
    return Content(text, keyboard(buttons), bookmark=Bookmark(_subject(proposal)))


async def proposed_news(view: BookView, event: Proposed) -> list[NewsItem]:
    book, proposal = view.book, event.proposal
    asked = dict.fromkeys(map(book.roster.representative, proposal.awaiting))
    word = partial(question, proposal=proposal)
    return [word(view), *(Direct(person, word) for person in asked if person != book.me)]


async def changed_news(view: BookView, event: ProposalChanged) -> list[NewsItem]:
    async def still_open(view: BookView, _: str) -> Content:
        return question(view, event.proposal)

    subject = _subject(event.proposal)
    if not event.closed:
        return [Rewrite(subject, still_open)]
    closed = closing(subject, partial(_outcome, changed=event))
    return [closed, posted_plans(view.book)] if event.entry else [closed]


def _outcome(view: BookView, changed: ProposalChanged) -> Content:
    if changed.entry:
        return receipts.receipt(view, changed.entry)
    line = words.headline(view, changed.proposal.entry)
    return Content(view.say.html("book-proposal-dropped", line=line, name=view.my_name))


def _subject(proposal: Proposal) -> str:
    return pack("proposal", proposal.id)
