import csv
import json
import shutil
from io import StringIO
from zipfile import ZipFile

import pytest

from bot.chat.handlers.book.entries.export import packed
from bot.chat.handlers.book.entries.spreadsheet import sheet_of
from bot.core.scorebook.export_files import as_json, csv_text
from storage.book.export import chats
from storage.book.snapshot import snapshot
from tests.support.released import FOLDER


def cell(name):
    ((text, after),) = csv.reader(StringIO(f"{csv_text(name)},1", newline=""))
    assert after == "1"
    return text


@pytest.mark.parametrize(
    "name", ["=1+1", "+86", "-A1", "@SUM(1)", " =1", "\t=1", "\r1", "＝1＋1", "007", "1/2", "3e5"]
)
def test_a_name_that_a_spreadsheet_would_work_out_stays_text(name):
    assert cell(name) == f"'{name}"


@pytest.mark.parametrize("name", ["阿宝", 'A "B", C', "two\nlines", "Player 2", "e", "2Pac"])
def test_other_names_are_left_alone(name):
    assert cell(name) == name


def test_an_empty_book_is_an_empty_array():
    assert b"".join(as_json([])).split() == [b"[", b"]"]


def test_a_large_export_is_zipped_whole():
    chunks = [b"one", b"two", b"three"]
    assert packed("book", iter(chunks), 11).name == "book.csv"
    zipped = packed("book", iter(chunks), 5)
    assert zipped.name == "book.zip"
    assert ZipFile(zipped.data).read("book.csv") == b"onetwothree"


def test_a_released_database_is_exported_in_full_and_left_as_it_was(tmp_path):
    path = shutil.copy(FOLDER / "format-4.sqlite", tmp_path / "old.db")
    before = path.read_bytes()
    with snapshot(path) as connection:
        rows = json.loads(b"".join(as_json(sheet_of(connection, c) for c in chats(connection))))
    deal = next(row for row in rows if row["game"] == "shengji")
    assert (deal["dealer"], deal["losers"]) == ("Ann", "Ann & Cy")
    assert deal["levels_after"] == "Ann 2; Bo 4; Cy 2; Di 4"
    assert path.read_bytes() == before
