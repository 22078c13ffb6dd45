"""Words the entries that are about money alone: payments, shared costs, debts, conversions."""

from fractions import Fraction

from markupsafe import Markup

from bot.core.scorebook import conversions, expenses, payments
from bot.core.scorebook.payments import Payment
from bot.core.scorebook.settling import Step
from bot.wording.book import money
from bot.wording.book.listing import tag
from bot.wording.book.view import BookView
from storage.book.claims import Claim, Particulars
from storage.book.entry import Entry
from storage.book.plans import Due


def due_details(view: BookView, due: Due) -> dict[str, str]:
    """The arguments of any text about an amount from one person to another."""
    amount = view.amount(due.amount, due.currency)
    return {"payer": view.name(due.payer), "payee": view.name(due.payee), "amount": amount}


def payment(view: BookView, paid: Payment) -> str:
    """Says who paid whom how much, with its particulars."""
    line = view.say("book-paid", **due_details(view, paid.due))
    return " · ".join([line, *particulars(view, paid)])


def particulars(view: BookView, paid: Payment) -> list[str]:
    """What was handed over in another currency and at what rate, and the note."""
    due, said = paid.due, []
    if handed := paid.particulars.handed:
        worth = Fraction(due.amount, handed.amount)
        rate = money.rate(handed.currency, due.currency, worth, view.say)
        said.append(view.say("book-paid-as", amount=view.amount(*handed), rate=rate))
    return [*said, paid.particulars.note] if paid.particulars.note else said


def headline(view: BookView, entry: Entry) -> str | None:
    """One of these entries in a plain line, without its note. None for any other kind."""
    if entry.kind == "payment":
        handed = Particulars(handed=payments.handed_in(entry))
        return payment(view, Payment(payments.due_of(entry), handed))
    if entry.kind == "debt":
        return view.say("book-debt", **due_details(view, payments.due_of(entry)))
    if entry.kind == "expense":
        cost = view.amount(int(entry.details["cost"]), entry.currency)
        payer, count = view.name(entry.lines[0].payee), len(expenses.shares_of(entry))
        return view.say("book-expense", payer=payer, amount=cost, count=count)
    if entry.kind == "conversion":
        return view.say("book-converted", currency=entry.currency or view.say("book-tai"))
    return None


def shares(view: BookView, entry: Entry) -> list[str]:
    """What each person bears of a shared cost, or what a conversion made of their balances."""
    if entry.kind == "expense":
        borne = expenses.shares_of(entry).items()
        return [f"• {view.name(who)} {view.amount(n, entry.currency)}" for who, n in borne]
    if entry.kind != "conversion":
        return []
    converted, postings, listed = conversions.converted_by(entry), entry.postings(), []
    for who in entry.people:
        old = " ".join(view.change(owed[who], c) for c, owed in converted.items() if who in owed)
        new = view.change(postings.get((entry.currency, who), 0), entry.currency)
        listed.append(f"• {view.name(who)} {old} → {new}")
    return listed


def passed_on(view: BookView, paid: Payment) -> str:
    """Says who must confirm a payment that has been reported."""
    name = view.name(view.book.roster.representative(paid.due.payee))
    return view.say("book-paid-passed-on", line=payment(view, paid), name=name)


def claim_lines(view: BookView, claim: Claim) -> list[Markup]:
    """Asks whether a reported payment was made, with all that is known of it."""
    say, said = view.say, particulars(view, Payment(claim.due, claim.particulars))
    if claim.reporter != view.book.roster.representative(claim.due.payer):
        said.append(say("book-paid-witness", name=view.name(claim.reporter)))
    if corrects := claim.particulars.corrects:
        said.append(say("book-would-replace", tag=tag(corrects)))
    return [say.html("book-paid-claim", **due_details(view, claim.due)), *map(Markup.escape, said)]


def waiting_note(view: BookView, step: Step) -> str:
    """Says how much of a transfer waits to be confirmed, and by whom."""
    name = view.name(view.book.roster.representative(step.due.payee))
    amount = view.amount(step.claimed, step.due.currency)
    return view.say("book-step-waiting", name=name, amount=amount)
