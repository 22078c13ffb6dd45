import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from storage import chats, schema
from storage.database import open_database
from tests.support.command import paizhuo


@pytest.fixture
def source(tmp_path):
    schema.migrate(tmp_path / "book?#.db")
    return tmp_path / "book?#.db"


def backup(source, target):
    return paizhuo("backup", str(target), PAIZHUO_DB=str(source))


def query(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(sql).fetchall()


async def test_a_copy_made_during_a_write_holds_what_was_committed(source, tmp_path):
    folder = tmp_path / "copies"
    folder.mkdir()
    async with open_database(source) as db:
        assert backup(source, folder / "copy.db").exit_code == 0
        async with db.transaction() as tx:
            await chats.upsert(tx, -1, "Committed", "en")
        async with db.transaction() as tx:
            await chats.upsert(tx, -2, "Not yet", "en")
            assert backup(source, folder / "copy.db").exit_code == 0
    assert [file.name for file in folder.iterdir()] == ["copy.db"]
    async with open_database(folder / "copy.db") as db:
        assert await db.reader.all("SELECT title FROM chats") == [("Committed",)]


def test_an_older_database_is_copied_as_it_is(tmp_path, monkeypatch):
    old = tmp_path / "old.db"
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:1])
        schema.migrate(old)
    before = old.read_bytes()
    assert backup(old, tmp_path / "copy.db").exit_code == 0
    assert old.read_bytes() == before
    assert query(tmp_path / "copy.db", "PRAGMA user_version") == [(1,)]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("book?#.db", "the database itself"),
        ("book?#.db-wal", "the database itself"),
        ("link", "the database itself"),
        ("notes.txt", "not an earlier backup"),
        (".", "not a plain file"),
        ("missing/copy.db", "No such file"),
    ],
)
def test_nothing_else_is_overwritten(source, tmp_path, name, cause):
    (tmp_path / "link").hardlink_to(source)
    (tmp_path / "notes.txt").write_text("Keep this")
    before = source.read_bytes()
    result = backup(source, tmp_path / name)
    assert (result.exit_code, cause in result.stderr) == (1, True)
    assert (source.read_bytes(), (tmp_path / "notes.txt").read_text()) == (before, "Keep this")


def test_a_failure_leaves_the_earlier_backup_and_no_other_file(source, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    folder = tmp_path / "copies"
    folder.mkdir()
    backup(source, folder / "copy.db")
    earlier = (folder / "copy.db").stat().st_ino
    monkeypatch.setattr(os, "fsync", full)
    assert "No space left" in backup(source, folder / "copy.db").stderr
    assert [(file.name, file.stat().st_ino) for file in folder.iterdir()] == [("copy.db", earlier)]


@pytest.mark.parametrize("command", [("backup", "copy.db"), ("export",)])
def test_a_missing_or_foreign_database_is_named_and_not_made(tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    assert "no such file" in paizhuo(*command, PAIZHUO_DB="none.db").stderr
    Path("other.db").write_text("Not SQLite, but long enough to have a header. " * 5)
    assert "not a database" in paizhuo(*command, PAIZHUO_DB="other.db").stderr
    assert [file.name for file in tmp_path.iterdir()] == ["other.db"]


def test_an_export_names_a_chat_that_is_not_there(source):
    result = paizhuo("export", "--chat", "-5", PAIZHUO_DB=str(source))
    assert (result.exit_code, result.stdout) == (1, "")
    assert "No chat has the id -5" in result.stderr
