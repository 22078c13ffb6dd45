"""The commands, buttons, typed answers and announcements that this folder handles."""

from bot.chat.handlers.book.pages import Pages, Reply
from bot.chat.handlers.book.real import hand_form, record
from bot.core.scorebook import events

PAGES = Pages(
    commands={
        "record": record.record,
    },
    record_taps={
        "": record.begin_in_new_message,
        "begin": record.begin,
        "tai": record.from_count,
        "table": record.show_table,
        "type": record.ask_line,
        "fix": hand_form.correct,
        "set": hand_form.set_fields,
        "ask": hand_form.ask_number,
        "save": hand_form.record,
    },
    answers={
        "line": record.stray_line,
    },
    replies={
        "rec:type": Reply(record.typed_line, "record"),
        "rec:line": Reply(record.typed_line, "record"),
    },
    record_answers={
        "line": record.typed_line,
        "number": hand_form.typed_number,
    },
    news={
        events.HandRecorded: hand_form.recorded_news,
        events.HandCorrected: hand_form.corrected_news,
    },
)
