"""The buttons, typed lines and announcements of a real table's seats and its dealer."""

from bot.chat.handlers.book.pages import Pages, Reply
from bot.chat.handlers.book.real import recount, seating_lines, seating_questions, seats, table_list
from bot.core.scorebook import events

PAGES = Pages(
    record_taps={
        "tables": table_list.table_list,
        "open": seats.open_table,
        "close": seats.close,
        "reopen": seats.reopen,
        "seats": seats.seats_page,
        "pick": seats.pick,
        "in": seats.seat,
        "out": seats.unseat,
        "swap": seats.swap,
        "bench": seats.bench,
        "next": seats.call_next,
        "rotation": seats.set_rotation,
        "size": seats.size,
        "guests": seats.ask_guests,
        "adjust": seats.adjust,
        "seating": seating_questions.answered,
        "seat-line": seating_lines.line_at_table,
        "recount": recount.count_again,
        "keep": recount.keep,
    },
    record_answers={
        "guests": seating_lines.typed_guests,
    },
    replies=dict.fromkeys(("rec:in", "rec:out", "rec:rotation"), Reply(seating_lines.reply)),
    news={
        events.HandsRecounted: recount.recounted_news,
    },
    follow_ups=dict.fromkeys(
        (events.EntryUndone, events.EntryPutBack, events.HandCorrected), recount.offer_news
    ),
)
