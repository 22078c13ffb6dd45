"""The commands, buttons, typed answers and announcements that this folder handles."""

from bot.chat.handlers.book.entries import export, session, settings, undo
from bot.chat.handlers.book.pages import Pages
from bot.core.scorebook import events
from bot.core.scorebook.settings import LevelStakeSet

PAGES = Pages(
    commands={
        "undo": undo.undo_last,
        "session": session.end_latest,
        "export": export.export,
    },
    taps={
        "export": export.export,
        "session": session.summary,
        "end": session.end,
        "reopen": session.reopen,
        "undo": undo.undo_named,
        "take-back": undo.take_back,
        "redo": undo.put_back,
        "undo-all": undo.undo_batch,
        "redo-all": undo.put_batch_back,
        "stake": settings.stake_page,
        "set-stake": settings.set_stake,
        "ask-stake": settings.ask_stake,
        "ask-level-stake": settings.ask_level_stake,
        "zone": settings.zone_page,
        "set-zone": settings.set_zone,
        "ask-zone": settings.ask_zone,
    },
    answers={
        "stake": settings.typed_stake,
        "level-stake": settings.typed_level_stake,
        "zone": settings.typed_zone,
    },
    news={
        events.EntriesRecorded: undo.recorded_news,
        events.EntryCorrected: undo.corrected_news,
        events.EntryUndone: undo.undone_news,
        events.BatchUndone: undo.batch_undone_news,
        events.RecountTakenBack: undo.recount_taken_back_news,
        events.EntryPutBack: undo.put_back_news,
        events.SessionEnded: session.ended_news,
        events.SessionReopened: session.reopened_news,
        events.StakeSet: settings.stake_news,
        LevelStakeSet: settings.level_stake_news,
        events.ZoneSet: settings.zone_news,
    },
)
