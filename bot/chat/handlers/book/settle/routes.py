"""The commands, buttons, typed answers and announcements that this folder handles."""

from bot.chat.handlers.book.pages import Pages, Reply
from bot.chat.handlers.book.settle import (
    amending,
    claims,
    convert,
    costs,
    details,
    explain,
    overview,
    paid,
    plan,
    proposals,
    remind,
    reporting,
    typed_payments,
)
from bot.chat.routing.routes import Routes
from bot.core.scorebook import events, reminders
from bot.core.scorebook.payments import ClaimClosed
from bot.core.scorebook.proposals import ProposalChanged, Proposed

_PAYMENT = Reply(typed_payments.typed_payment, "paid")

PAGES = Pages(
    commands={
        "settle": overview.settle,
        "paid": overview.or_groups(paid.paid),
        "remind": overview.or_groups(remind.command),
        "split": costs.split,
        "owe": costs.owe,
        "payinfo": details.command,
    },
    taps={
        "plan": plan.settle,
        "posted": plan.turn_page,
        "who": explain.people,
        "why": explain.explain,
        "tick": paid.pay_on_plan,
        "pay": reporting.report_listed,
        "rates": convert.ask_rates,
        "amend": amending.ask_correction,
        "late-stake": amending.apply_stake,
        "details": details.page,
        "ask-details": details.ask,
        "drop-details": details.remove,
        "share": details.share,
    },
    dm_taps={
        "paid": paid.menu,
        "step": paid.pay_step,
        "part": paid.ask_part,
        "less": paid.ask_received,
        "ask-payment": paid.ask_payment,
        "report": reporting.report_picked,
        "worth": typed_payments.ask_rate,
        "confirm": claims.confirm,
        "deny": claims.deny,
        "accept": proposals.agree,
        "decline": proposals.drop,
        "how": details.how_to_pay,
        "remind": remind.page,
        "nudge": remind.tapped,
        "weekly": remind.set_weekly,
    },
    answers={
        "part": typed_payments.typed_part,
        "payment": typed_payments.typed_payment,
        "less": typed_payments.typed_answer,
        "worth": typed_payments.typed_rate,
        "rates": convert.typed_rates,
        "amend": amending.typed_correction,
        "details": details.typed,
    },
    replies={
        **dict.fromkeys(("book:tick", "book:step", "book:paid", "book:ask-payment"), _PAYMENT),
        "book:deny": Reply(typed_payments.typed_answer),
        "book:decline": Reply(amending.typed_instead),
        "book:ask-details": Reply(details.typed, "payinfo"),
        "book:weekly": Reply(remind.command, "remind"),
    },
    news={
        events.PaymentClaimed: claims.claimed_news,
        events.PaymentRecorded: claims.recorded_news,
        ClaimClosed: claims.closed_news,
        Proposed: proposals.proposed_news,
        ProposalChanged: proposals.changed_news,
        reminders.Reminded: remind.reminded_news,
        reminders.WeeklySet: remind.weekly_set_news,
        reminders.WeeklyDue: remind.weekly_news,
    },
)

LINKS = Routes(links={"pay": details.how_to_pay_link, "payinfo": details.details_link})
