"""The commands, buttons, typed answers and announcements that this folder handles."""

from bot.chat.handlers.book.pages import Pages
from bot.chat.handlers.book.settle import claims, explain, paid, plan
from bot.core.scorebook import events

PAGES = Pages(
    commands={
        "settle": plan.settle,
        "paid": paid.paid,
    },
    taps={
        "plan": plan.settle,
        "posted": plan.turn_page,
        "who": explain.people,
        "why": explain.explain,
        "paid": paid.menu,
        "tick": paid.pay_step,
        "part": paid.ask_part,
        "ask-payment": paid.ask_payment,
        "pay": paid.choose_reading,
        "again": paid.report_again,
        "confirm": claims.confirm,
        "deny": claims.deny,
    },
    answers={
        "part": paid.typed_part,
        "payment": paid.typed_payment,
    },
    news={
        events.PaymentClaimed: claims.claimed_news,
        events.PaymentRecorded: claims.recorded_news,
    },
)
