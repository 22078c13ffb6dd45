"""Moves a group's row to its new id at Telegram when the group becomes a supergroup."""

from dataclasses import fields, replace

from storage import chats
from storage.book import entries, merging
from storage.chats import Chat, Settings
from storage.database import Queries, Transaction
from storage.values import dump

SUPERGROUPS_BELOW = -(10**12)
"""Telegram's ids of basic groups lie between this and 0."""


async def of_user(queries: Queries, user: int) -> list[int]:
    """The supergroups in which a user is taken to be. All the ids are Telegram's."""
    rows = await queries.all(
        "SELECT chats.telegram_id FROM chats CROSS JOIN members ON chat_id = chats.id"
        " WHERE chats.telegram_id <= ? AND present"
        " AND person_id = (SELECT id FROM people WHERE telegram_id = ?)",
        SUPERGROUPS_BELOW,
        user,
    )
    return [row[0] for row in rows]


async def seated_users(queries: Queries, supergroup: int) -> list[int]:
    """The users who sit at a supergroup's open tables. All the ids are Telegram's."""
    rows = await queries.all(
        "SELECT DISTINCT people.telegram_id FROM chats"
        " JOIN tables ON tables.chat_id = chats.id AND NOT closed"
        " JOIN sitters ON table_id = tables.id JOIN people ON people.id = person_id"
        " WHERE chats.telegram_id = ? AND people.telegram_id IS NOT NULL",
        supergroup,
    )
    return [row[0] for row in rows]


async def likely_origins(
    queries: Queries, supergroup: int, title: str, user: int, listed: frozenset[int], limit: int
) -> list[int]:
    """Telegram's ids of the basic groups that a supergroup may have been, the likeliest first.

    Each clue is used only once. The title and the host's list count while the supergroup has no
    row. The groups where `user` was seen count until they have been seen in the supergroup.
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
    """Gives a group its supergroup's id. Returns the chat, or None if nothing changed.

    If the supergroup was already served as a chat of its own, that chat is merged into the group.
    Open tables may then have another `chat_id`, `topic` and `match_id`.
    """
    chat = await chats.find(tx, old_id)
    if chat is None or chat.telegram_id == new_id:
        return None
    if duplicate := await chats.find(tx, new_id):
        await _merge(tx, chat, duplicate, now)
    sql = "UPDATE chats SET telegram_id = ?, former_id = ? WHERE id = ?"
    await tx.run(sql, new_id, old_id, chat.id)
    return await chats.get(tx, chat.id)


def _merged_settings(old: Settings, new: Settings) -> Settings:
    """The `old` settings, overridden by each that is not the default in `new`."""
    default = Settings()
    changed = {
        field.name: value
        for field in fields(new)
        if (value := getattr(new, field.name)) != getattr(default, field.name)
    }
    return replace(replace(old, **changed), rules=old.rules | new.rules)


async def _merge(tx: Transaction, chat: Chat, duplicate: Chat, now: float) -> None:
    """Moves the settings, book, tables and members of `duplicate` into `chat`."""
    settings = _merged_settings(chat.settings, duplicate.settings)
    has_real_table = await tx.one("SELECT 1 FROM real_tables WHERE chat_id = ?", duplicate.id)
    if has_real_table or await entries.count(tx, duplicate.id):
        settings = replace(settings, renumbered_at=int(now))
    await chats.save(tx, replace(chat, settings=settings))
    await merging.append(tx, chat.id, duplicate.id)
    # A topic has one open table. If both chats have one, the older moves to a made-up topic.
    await tx.run(
        "UPDATE tables SET topic = -id WHERE chat_id = ? AND NOT closed"
        " AND topic IN (SELECT topic FROM tables WHERE chat_id = ? AND NOT closed)",
        *(chat.id, duplicate.id),
    )
    for name in ("tables", "members", "announcements", "prompts", "tai_drafts", "subscriptions"):
        sql = f"UPDATE OR REPLACE {name} SET chat_id = ? WHERE chat_id = ?"
        await tx.run(sql, chat.id, duplicate.id)
    # Its entries cannot be deleted, so the row stays. Being its own former id marks it as merged.
    await tx.run("UPDATE chats SET telegram_id = -id, former_id = -id WHERE id = ?", duplicate.id)
