"""The commands, buttons, typed lines and announcements with which results are recorded."""

from bot.chat.handlers.book.pages import Pages, Reply
from bot.chat.handlers.book.real import (
    from_count,
    hand_form,
    nets_form,
    record,
    sheet_pages,
    typed_results,
)
from bot.core.scorebook import events

PAGES = Pages(
    commands={
        "record": record.record,
    },
    record_taps={
        "": record.begin_in_new_message,
        "begin": record.begin,
        "tai": from_count.begin,
        "table": record.show_table,
        "type": record.ask_line,
        "fix": hand_form.correct,
        "set": hand_form.set_fields,
        "ask": hand_form.ask_number,
        "save": hand_form.record,
        "read": typed_results.with_answers,
        "read-with": typed_results.with_guests,
        "sheet": sheet_pages.record,
        "sheet-off": sheet_pages.cancel,
        "nets": nets_form.begin,
        "fix-nets": nets_form.correct,
        "net-form": nets_form.show,
        "net-of": nets_form.show_keypad,
        "net-key": nets_form.press_key,
        "net-game": nets_form.show_games,
        "net-ask-game": nets_form.ask_game,
        "net-set-game": nets_form.set_game,
        "net-unit": nets_form.show_units,
        "net-set-unit": nets_form.set_unit,
    },
    dm_taps={
        "count": from_count.send_to_group,
    },
    answers={
        "line": record.typed_elsewhere,
    },
    record_answers={
        "line": record.typed_at_table,
        "number": hand_form.typed_number,
        "scoped": typed_results.typed_in_scope,
        "fine": typed_results.typed_fine,
        "net-game": nets_form.set_game,
    },
    replies={
        "rec:line": Reply(record.typed_at_table, "record"),
        "rec:set": Reply(record.typed_for_slot, "record"),
        "rec:save": Reply(record.typed_for_slot, "record"),
        "rec:scoped": Reply(typed_results.typed_in_scope, "record"),
        "rec:fix": Reply(typed_results.typed_correction, "record"),
        "rec:fix-nets": Reply(typed_results.typed_correction, "record"),
        "rec:sheet": Reply(typed_results.typed_for_sheet, "record"),
        "rec:net-key": Reply(nets_form.typed_net),
        "rec:net-set-game": Reply(nets_form.set_game),
    },
    news={
        events.HandRecorded: hand_form.recorded_news,
        events.HandCorrected: hand_form.corrected_news,
    },
)
