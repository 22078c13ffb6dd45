"""Reports and confirms payments, answers proposed entries, and sends reminders."""

from bot.core.errors import Refusal
from bot.core.scorebook import history, payments, plan_payments, proposals, reminders, settling
from bot.core.scorebook.payments import Payment
from bot.core.scorebook.refusals import LargerClaim, PossibleDuplicate
from bot.core.scorebook.settling import Step
from bot.web.book import requests
from bot.web.book.entries import recorded
from bot.web.book.opened import OpenBook, plain
from bot.web.book.responses import BookChanged, BookQuestion
from bot.wording.book import money_words, words
from storage.book.plans import Due


async def pay(view: OpenBook, request: requests.Pay) -> BookChanged | BookQuestion:
    """Reports a transfer, unless what is left of it is not what the viewer saw."""
    book, debt = view.book, request.debt
    seen = Due(debt.payer, debt.payee, debt.amount, debt.currency)
    plan = await settling.current_plan(book)
    steps = (await settling.progress(book, plan)).steps
    step = next((step for step in steps if step.due._replace(amount=step.left) == seen), None)
    if step is None:
        raise Refusal("book-changed")
    if request.part is not None:
        return await _pay_part(view, step, request.part)
    try:
        due = await plan_payments.pay_step(
            book, plan.number, step.position, step.left, key=view.key
        )
    except LargerClaim:
        raise Refusal("app-book-answer-first") from None
    return await _reported(view, due)


async def _pay_part(view: OpenBook, step: Step, part: int) -> BookChanged | BookQuestion:
    due = step.due._replace(amount=part)
    most = max(step.left - step.claimed, 0)
    if not 0 < part <= most:
        raise Refusal("app-book-part-range", most=view.amount(most, due.currency))
    try:
        await payments.report(view.book, Payment(due), key=view.key, again=view.insist)
    except PossibleDuplicate as twin:
        question = view.say.html("book-paid-twin", line=words.listed(view, twin.entry))
        return BookQuestion(plain(question), view.say("book-button-again"))
    return await _reported(view, due)


async def _reported(view: OpenBook, due: Due) -> BookChanged:
    waits = any(claim.due == due for claim in await payments.waiting_claims(view.book))
    word = money_words.passed_on if waits else money_words.payment
    return BookChanged(word(view, Payment(due)), None)


async def answer_claim(view: OpenBook, request: requests.AnswerClaim) -> BookChanged | BookQuestion:
    """Confirms or drops a claim. One that is more than is owed by now is first asked about."""
    book, say = view.book, view.say
    if not request.yes:
        await payments.deny(book, request.id, key=view.key)
        return BookChanged(say("app-book-dropped"), None)
    claim = await payments.waiting_claim(book, request.id)
    await payments.check_receives(book, claim)
    due, corrects = claim.due, claim.particulars.corrects
    old = await history.get(book, corrects) if corrects else None
    balances = await settling.balances_without(book, old)
    most = payments.payable(due.payer, due.payee, due.currency, balances)
    if due.amount > most and not view.insist:
        key = "book-paid-excess" if most else "book-paid-no-debt"
        details = money_words.due_details(view, due) | {"most": view.amount(most, due.currency)}
        return BookQuestion(plain(say.html(key, **details)), say("book-button-anyway"))
    return recorded(view, await payments.confirm(book, claim.id, key=view.key))


async def answer_proposal(view: OpenBook, request: requests.AnswerProposal) -> BookChanged:
    answer = proposals.agree if request.yes else proposals.drop
    changed = await answer(view.book, request.id, key=view.key)
    if changed.entry:
        return recorded(view, changed.entry)
    return BookChanged(view.say("app-book-agreed" if request.yes else "app-book-dropped"), None)


async def remind(view: OpenBook, request: requests.Remind) -> BookChanged:
    debtor = view.book.roster.representative(request.payer)
    reminded = await reminders.remind(view.book, [debtor], key=view.key)
    return BookChanged(view.say("book-remind-sent", names=view.names(reminded)), None)
