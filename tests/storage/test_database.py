"""Opening, migrating and refusing a database."""

import os
import sqlite3
import stat
from contextlib import closing

import pytest

from storage import schema
from storage.database import open_database
from storage.errors import CannotOpen, Damaged


async def opened(path):
    async with open_database(path) as db:
        return await db.reader.one("PRAGMA user_version")


def run(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


async def test_a_move_is_on_the_disk_when_its_commit_returns(tmp_path):
    async with open_database(tmp_path / "new" / "a.db") as db, db.transaction() as tx:
        assert await tx.one("PRAGMA journal_mode") == ("wal",)
        assert await tx.one("PRAGMA synchronous") == (2,)
        assert await tx.one("PRAGMA fullfsync") == (1,)


async def test_a_failed_transaction_leaves_nothing_and_shows_nothing(tmp_path):
    shown = []
    async with open_database(tmp_path / "a.db") as db:

        async def fail():
            async with db.transaction() as tx:
                await tx.run("DELETE FROM people")
                tx.after_commit(lambda: shown.append("gone"))
                assert await db.reader.one("SELECT count(*) FROM people") == (4,)
                raise KeyError

        with pytest.raises(KeyError):
            await fail()
        assert (await db.reader.one("SELECT count(*) FROM people"), shown) == ((4,), [])


async def test_a_second_bot_is_refused_until_the_first_has_gone(tmp_path):
    path = tmp_path / "a.db"
    async with open_database(path):
        with pytest.raises(CannotOpen, match="already running"):
            await opened(path)
    assert await opened(path) == (len(schema.MIGRATIONS),)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (f"PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = 999", "newer"),
        ("CREATE TABLE recipes (name)", "not a Paizhuo database"),
    ],
)
async def test_a_database_that_is_not_for_this_version_is_refused_untouched(
    tmp_path, script, cause
):
    path = tmp_path / "a.db"
    run(path, script)
    before = path.read_bytes()
    with pytest.raises(CannotOpen, match=cause):
        await opened(path)
    assert path.read_bytes() == before


async def test_what_is_no_database_gets_one_line(tmp_path):
    (tmp_path / "text").write_text("Dear diary" * 100)
    for path in (tmp_path, tmp_path / "text", tmp_path / "text" / "a.db"):
        with pytest.raises(CannotOpen, match=r"^Cannot open the database [^\n]+$"):
            await opened(path)


async def test_a_migration_that_fails_leaves_the_version_before_it(tmp_path, monkeypatch):
    path, faulty = tmp_path / "a.db", tmp_path / "9999_faulty.sql"
    version = await opened(path)
    faulty.write_text("DELETE FROM people; SELECT nonsense")
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, faulty))
        with pytest.raises(CannotOpen):
            await opened(path)
    async with open_database(path) as db:
        assert await db.reader.one("PRAGMA user_version") == version
        assert await db.reader.one("SELECT count(*) FROM people") == (4,)


def damage(path, table):
    """Overwrites the first page of a table."""
    with closing(sqlite3.connect(path)) as connection:
        sql = "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = ?"
        page, size = connection.execute(sql, (table,)).fetchone()
    with path.open("rb+") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


@pytest.mark.parametrize("table", ["people", "tables", "moves", "inbox"])
async def test_a_damaged_page_is_found_at_the_start(tmp_path, table):
    path = tmp_path / "a.db"
    await opened(path)
    damage(path, table)
    with pytest.raises(CannotOpen, match=r"^[^\n]+damaged, so restore a backup[^\n]+$"):
        await opened(path)


async def test_a_page_that_is_damaged_later_is_named_as_such(tmp_path):
    path = tmp_path / "a.db"
    async with open_database(path) as db:
        damage(path, "moves")
        with pytest.raises(Damaged, match="restore a backup"):
            await db.reader.all("SELECT * FROM moves")


@pytest.mark.parametrize("name", ["a.db", "a.db-wal", "a.db-shm"])
async def test_a_read_only_file_is_named_and_works_after_chmod(tmp_path, monkeypatch, name):
    # The real answer is always yes for root.
    monkeypatch.setattr(os, "access", lambda file, _: file.stat().st_mode & stat.S_IWUSR)
    path, file = tmp_path / "a.db", tmp_path / name
    version = await opened(path)
    file.touch()
    file.chmod(0o444)
    before = set(tmp_path.iterdir())
    with pytest.raises(CannotOpen, match=rf"`chmod u\+w \S+{name}'?`"):
        await opened(path)
    assert set(tmp_path.iterdir()) == before
    file.chmod(0o644)
    assert await opened(path) == version
