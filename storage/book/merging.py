"""Merges two books of one group. The ledger is never rewritten, so entries are posted again."""

from dataclasses import replace

from storage import matches
from storage.book import entries, ledger, seasons, sessions, settings
from storage.database import Transaction


async def append(tx: Transaction, book: int, later: int) -> None:
    """Continues `book` with all that `later` holds. Its entries and tables are numbered on."""
    match_ids = await _copy_matches(tx, book, later)
    session_ids = await _copy_sessions(tx, book, later)
    shift = await entries.count(tx, book)
    for number in range(1, await entries.count(tx, later) + 1):
        entry = await entries.find(tx, later, number)
        assert entry
        if entry.reverses:
            undone = await entries.find(tx, book, entry.reverses + shift)
            assert undone
            assert entry.author_id
            await ledger.reverse(tx, undone, entry.author_id, entry.at)
            continue
        copy = replace(
            entry,
            chat_id=book,
            key=f"merged:{later}:{entry.key}",
            session_id=entry.session_id and session_ids[entry.session_id],
            hand=entry.hand and replace(entry.hand, match_id=match_ids[entry.hand.match_id]),
            replaces=entry.replaces and entry.replaces + shift,
            restores=entry.restores and entry.restores + shift,
            place=entry.place + shift,
        )
        if copy.kind == "stake":
            copy = replace(
                copy, details={**copy.details, "after": int(copy.details["after"]) + shift}
            )
        await ledger.post(tx, copy)
    sql = "SELECT coalesce(max(number), 0) FROM real_tables WHERE chat_id = ?"
    ((last,),) = await tx.all(sql, book)
    sql = "UPDATE real_tables SET chat_id = ?, number = number + ? WHERE chat_id = ?"
    await tx.run(sql, book, last, later)
    await _merge_settings(tx, book, later)
    await _merge_seasons(tx, book, later)
    await tx.run(
        "UPDATE payment_claims SET waiting = 0 WHERE chat_id = ? AND"
        " json_extract(particulars, '$.corrects')",
        later,
    )
    for name in (
        "level_stakes",
        "shared_details",
        "reminders",
        "weekly_reminders",
        "guests",
        "nicknames",
        "payment_claims",
    ):
        await tx.run(f"UPDATE OR REPLACE {name} SET chat_id = ? WHERE chat_id = ?", book, later)


async def _merge_settings(tx: Transaction, book: int, later: int) -> None:
    """Takes the later book's stake and zone, each only if it was chosen."""
    old, new = await settings.get(tx, book), await settings.get(tx, later)
    staked = old if new.currency == settings.TAI else new
    await settings.save(tx, book, staked._replace(zone=new.zone or old.zone))


async def _merge_seasons(tx: Transaction, book: int, later: int) -> None:
    """Adds the later book's seasons. The first of them ends one that was still running."""
    kept = await seasons.of_chat(tx, book)
    added = await seasons.of_chat(tx, later)
    if kept and added and kept[0].ended_at is None:
        await seasons.save(tx, book, replace(kept[0], ended_at=added[-1].started_at))
    for season in added:
        await seasons.save(tx, book, replace(season, number=season.number + len(kept)))


async def _copy_matches(tx: Transaction, book: int, later: int) -> dict[int, int]:
    """Copies the later book's matches, and maps the old ids to the new.

    Hands are looked up by their match, so a copied hand must not share one with its original.
    """
    copies = {}
    for (match_id,) in await tx.all("SELECT id FROM matches WHERE chat_id = ? ORDER BY id", later):
        copy = await matches.save(tx, replace(await matches.get(tx, match_id), id=0, chat_id=book))
        for name in ("deals", "tables", "real_tables"):
            await tx.run(f"UPDATE {name} SET match_id = ? WHERE match_id = ?", copy.id, match_id)
        copies[match_id] = copy.id
    return copies


async def _copy_sessions(tx: Transaction, book: int, later: int) -> dict[int, int]:
    copies = {}
    shift = await sessions.count(tx, book)
    sql = "SELECT id, opened_at FROM sessions WHERE chat_id = ? ORDER BY number"
    for session_id, opened_at in await tx.all(sql, later):
        if still_open := await sessions.current(tx, book, opened_at):
            await sessions.set_end(tx, still_open, still_open.last_at)
        copies[session_id] = await tx.insert(
            "INSERT INTO sessions SELECT NULL, ?, number + ?, opened_at, last_at, ended_at, 0"
            " FROM sessions WHERE id = ?",
            *(book, shift, session_id),
        )
    return copies
