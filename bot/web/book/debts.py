"""Shows what the viewer owes and is owed, and what waits for their answer."""

from bot.core.errors import Refusal
from bot.core.scorebook import parties, payment_details, payments, proposals, settling
from bot.core.scorebook.payments import Payment
from bot.core.scorebook.settling import Step
from bot.web.book import requests
from bot.web.book.opened import OpenBook, plain
from bot.web.book.responses import Balance, Debts, Gain, HowToPay, Transfer, Waiting
from bot.wording.book import money_words, words
from storage.book.claims import Claim
from storage.book.proposals import Proposal


async def show(view: OpenBook, _: requests.ShowDebts) -> Debts:
    """The plan is not stored, so that a look at it cannot outdate the one in the chat."""
    book = view.book
    steps, balances = await settling.progress(book, await settling.work_out_plan(book))
    claims = [await _claim(view, claim) for claim in await payments.waiting_claims(book)]
    proposed = [_proposal(view, proposal) for proposal in await proposals.to_answer(book)]
    return Debts(
        own=[
            _own(view, owed[book.me], currency)
            for currency, owed in balances.items()
            if book.me in owed
        ],
        waiting=[*filter(None, claims), *proposed],
        transfers=[await _transfer(view, step) for step in steps if step.left],
        balances=[
            [
                Balance(view.name(who), who == book.me, Gain(amount, view.change(amount, currency)))
                for who, amount in sorted(owed.items(), key=lambda each: -each[1])
            ]
            for currency, owed in balances.items()
        ],
    )


async def how_to_pay(view: OpenBook, request: requests.ShowPaymentDetails) -> HowToPay:
    for dues, details in await payment_details.of_creditors(view.book):
        if dues[0].payee == request.payee:
            if details is None:
                return HowToPay([], view.say("book-how-none", name=view.name(request.payee)))
            lines = [line for line in details.text.splitlines() if line.strip()]
            return HowToPay(lines, view.say("app-book-details-picture") if details.photo_id else "")
    raise Refusal("book-changed")


def _own(view: OpenBook, balance: int, currency: str) -> Gain:
    key = "book-mine-owed" if balance > 0 else "book-mine-owe"
    return Gain(balance, view.say(key, amount=view.amount(abs(balance), currency)))


async def _transfer(view: OpenBook, step: Step) -> Transfer:
    book, (payer, payee, _, currency) = view.book, step.due
    debtor, receives = book.roster.representative(payer), await parties.speaks_for(book, payee)
    unreported = max(step.left - step.claimed, 0)
    return Transfer(
        debt=requests.Debt(payer, payee, step.left, currency),
        payer=view.name(payer),
        payee=view.name(payee),
        amount=Gain(
            {payer: -step.left, payee: step.left}.get(book.me, 0), view.amount(step.left, currency)
        ),
        note=money_words.waiting_note(view, step) if step.claimed else "",
        role="receive" if receives else "pay" if debtor == book.me else "none",
        unreported=Gain(unreported, view.amount(unreported, currency)),
        can_remind=bool(unreported) and book.roster.representative(payee) == book.me != debtor,
    )


async def _claim(view: OpenBook, claim: Claim) -> Waiting | None:
    """A reported payment, if the viewer may confirm or withdraw it."""
    book, say, paid = view.book, view.say, Payment(claim.due, claim.particulars)
    if await parties.speaks_for(book, claim.due.payee):
        lines = [line for part in money_words.claim_lines(view, claim) for line in plain(part)]
        yes, no = say("book-button-received"), say("book-button-not-received")
        return Waiting("AnswerClaim", claim.id, lines, yes, no)
    if payments.may_withdraw(book, claim):
        lines = [money_words.passed_on(view, paid)]
        return Waiting("AnswerClaim", claim.id, lines, None, say("app-book-withdraw"))
    return None


def _proposal(view: OpenBook, proposal: Proposal) -> Waiting:
    say, entry = view.say, proposal.entry
    asks = say("app-book-proposed", name=view.name(entry.author_id or view.book.me))
    lines = [*plain(words.entry_lines(view, entry)), asks]
    yes, no = say("book-button-accept"), say("book-button-decline")
    return Waiting("AnswerProposal", proposal.id, lines, yes, no)
