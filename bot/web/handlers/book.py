"""Opens a chat's score book for a member, and takes their request to its handler."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any

from bot.core.errors import Refusal
from bot.core.scorebook import real_tables
from bot.core.scorebook.book import Book, BookActor
from bot.web.book import debts, entries, hands, nets_form, pad, paying, requests, standings, summary
from bot.web.book.opened import OpenBook
from bot.web.book.responses import BookAnswer, BookChanged
from bot.web.handlers.caller import Caller
from bot.wording.book.view import names_in, worded
from storage import chats, inbox

HANDLERS: dict[type, Callable[[OpenBook, Any], Awaitable[BookAnswer]]] = {
    requests.ShowBook: summary.show,
    requests.ShowStandings: standings.show,
    requests.ShowHistory: entries.show_page,
    requests.ShowEntry: entries.show,
    requests.Undo: entries.undo,
    requests.PutBack: entries.put_back,
    requests.TakeBack: entries.take_back,
    requests.ShowDebts: debts.show,
    requests.ShowPaymentDetails: debts.how_to_pay,
    requests.Pay: paying.pay,
    requests.AnswerClaim: paying.answer_claim,
    requests.AnswerProposal: paying.answer_proposal,
    requests.Remind: paying.remind,
    requests.ShowPad: pad.show,
    requests.SeatPeople: pad.seat_people,
    requests.SetLevels: pad.set_levels,
    requests.CloseTable: pad.close_table,
    requests.AddGuest: pad.add_guest,
    requests.PreviewHand: hands.preview,
    requests.RecordHand: hands.record,
    requests.PreviewNets: nets_form.preview,
    requests.RecordNets: nets_form.record,
}


async def ask_book(caller: Caller, asked: requests.AskBook) -> BookAnswer:
    """Answers a request, and puts names into its refusal. A repeated command does nothing."""
    say, services = caller.say, caller.services
    chat = await chats.by_id(services.db.reader, asked.chat)
    if chat is None or caller.visitor.link:
        raise Refusal("app-guest-one-table" if caller.visitor.link else "app-not-a-member")
    rights = await caller.visitor.check_member(chat)

    async def is_admin() -> bool:
        return rights.is_admin

    async with services.score_book.open(chat, BookActor(caller.person, is_admin)) as book:
        if await inbox.known(book.reader, [caller.key], book.now):
            return BookChanged(say("app-book-done"), None)
        book = replace(book, topic=await _topic(book))
        view = OpenBook(book, say, names_in(book.roster, say), caller.key, asked.insist)
        try:
            return await HANDLERS[type(asked.request)](view, asked.request)
        except Refusal as refusal:
            raise Refusal(refusal.key, **worded(view, refusal)) from None


async def _topic(book: Book) -> int:
    """Where in a forum the news belongs: with the real table that was used last, if any."""
    latest = max(await real_tables.all_open(book), key=real_tables.last_used, default=None)
    return latest.match.topic if latest else 0
