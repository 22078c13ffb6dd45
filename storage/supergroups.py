"""A group that becomes a supergroup gets a new id at Telegram, and keeps its row here."""

from dataclasses import fields, replace

from storage import chats
from storage.book import entries, merging
from storage.chats import Chat, Settings
from storage.database import Queries, Transaction
from storage.values import dump

SUPERGROUPS_BELOW = -(10**12)
"""Telegram's ids of basic groups lie between this and 0."""


async def likely_origins(
    queries: Queries, supergroup: int, title: str, user: int, listed: frozenset[int], limit: int
) -> list[int]:
    """The basic groups that a supergroup may have been, by Telegram's ids, the likeliest first.

    A clue counts once: the title and the host's list while the supergroup has no row, and the
    groups where a user was seen until they have been seen in the supergroup.
    """
    known = await queries.one(
        "SELECT former_id IS NOT NULL OR EXISTS ("
        "   SELECT 1 FROM people JOIN members ON person_id = people.id"
        "   WHERE people.telegram_id = ?2 AND chat_id = chats.id)"
        " FROM chats WHERE telegram_id = ?1",
        *(supergroup, user),
    )
    if known and known[0]:
        return []
    rows = await queries.all(
        "SELECT origin FROM ("
        "   SELECT chats.telegram_id AS origin, 2 AS weight FROM chats"
        "   CROSS JOIN members ON chat_id = chats.id"
        "    AND person_id = (SELECT id FROM people WHERE telegram_id = ?1)"
        "   WHERE chats.telegram_id BETWEEN ?4 AND 0"
        "   UNION ALL SELECT telegram_id, 1 FROM chats WHERE title = ?2"
        "   UNION ALL SELECT value, 2 FROM json_each(?3)"
        ") WHERE origin > ?4 AND origin < 0"
        " AND NOT EXISTS (SELECT 1 FROM chats WHERE former_id = origin)"
        " GROUP BY origin ORDER BY sum(weight) DESC, origin LIMIT ?5",
        *(user, None if known else title, dump([] if known else sorted(listed))),
        *(SUPERGROUPS_BELOW, limit),
    )
    return [origin for (origin,) in rows]


async def move(tx: Transaction, old_id: int, new_id: int, now: float) -> Chat | None:
    """Follows a group into its supergroup. Gives the chat if this is news.

    The supergroup may have been served as a chat of its own. The group then takes over all it
    has, so open tables may come out with another `chat_id`, `topic` and `match_id`.
    """
    chat = await chats.find(tx, old_id)
    if chat is None or chat.telegram_id == new_id:
        return None
    if twin := await chats.find(tx, new_id):
        await _absorb(tx, chat, twin, now)
    sql = "UPDATE chats SET telegram_id = ?, former_id = ? WHERE id = ?"
    await tx.run(sql, new_id, old_id, chat.id)
    return await chats.get(tx, chat.id)


def _overlaid(old: Settings, new: Settings) -> Settings:
    """With each setting that was changed in `new`, and its rules game by game."""
    default = Settings()
    changed = {
        field.name: value
        for field in fields(new)
        if (value := getattr(new, field.name)) != getattr(default, field.name)
    }
    return replace(replace(old, **changed), rules=old.rules | new.rules)


async def _absorb(tx: Transaction, chat: Chat, twin: Chat, now: float) -> None:
    settings = _overlaid(chat.settings, twin.settings)
    has_real_table = await tx.one("SELECT 1 FROM real_tables WHERE chat_id = ?", twin.id)
    if has_real_table or await entries.count(tx, twin.id):
        settings = replace(settings, renumbered_at=int(now))
    await chats.save(tx, replace(chat, settings=settings))
    await merging.append(tx, chat.id, twin.id)
    # A place has one table, so the older goes on beside it, under a topic that is none.
    await tx.run(
        "UPDATE tables SET topic = -id WHERE chat_id = ? AND NOT closed"
        " AND topic IN (SELECT topic FROM tables WHERE chat_id = ? AND NOT closed)",
        *(chat.id, twin.id),
    )
    for name in ("tables", "members", "announcements", "prompts", "tai_drafts"):
        sql = f"UPDATE OR REPLACE {name} SET chat_id = ? WHERE chat_id = ?"
        await tx.run(sql, chat.id, twin.id)
    # Its entries cannot be deleted, so the row stays. Being its own former id marks it as spent.
    await tx.run("UPDATE chats SET telegram_id = -id, former_id = -id WHERE id = ?", twin.id)
