"""Opens the SQLite database, and runs queries and transactions on it."""

import asyncio
import logging
import shlex
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any, TypeAlias, cast

import aiosqlite
from filelock import FileLock, Timeout

from storage.access import read_only_parts
from storage.errors import DAMAGED, CannotOpen, Damaged, Unavailable
from storage.schema import DURABLE, migrate

log = logging.getLogger(__name__)

Row: TypeAlias = tuple[Any, ...]

BUSY_SECONDS = 1.0
"""How long to wait for another program's lock before a move is refused."""

_TEMPORARY_ERRORS = frozenset(
    {
        sqlite3.SQLITE_BUSY,
        sqlite3.SQLITE_LOCKED,
        sqlite3.SQLITE_FULL,
        sqlite3.SQLITE_IOERR,
        sqlite3.SQLITE_READONLY,
        sqlite3.SQLITE_CANTOPEN,
    }
)


@contextmanager
def _disk_errors() -> Iterator[None]:
    """Raises `Unavailable` for a full, locked or damaged disk. Mistakes in our SQL pass."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        if _code_of(error) == sqlite3.SQLITE_CORRUPT:
            raise Damaged from error
        if _code_of(error) in _TEMPORARY_ERRORS:
            raise Unavailable(str(error)) from error
        raise


def _code_of(error: sqlite3.Error) -> int:
    """SQLite's primary result code, or 0 for an error that Python's module raised by itself."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


class Queries:
    """Runs queries that read. Outside a transaction they see only what is committed."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def all(self, sql: str, *values: object) -> list[Row]:
        """All the rows of a query."""
        with _disk_errors():
            return cast("list[Row]", await self._connection.execute_fetchall(sql, values))

    async def one(self, sql: str, *values: object) -> Row | None:
        """The first row of a query, or None."""
        rows = await self.all(sql, *values)
        return rows[0] if rows else None


class Transaction(Queries):
    """Runs reads and writes that are committed together or not at all."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        super().__init__(connection)
        self.effects: list[Callable[[], object]] = []

    async def run(self, sql: str, *values: object) -> None:
        """Runs a statement whose rows are not needed."""
        await self.all(sql, *values)

    async def insert(self, sql: str, *values: object) -> int:
        """Runs an INSERT, and returns the id of its row."""
        ((row_id,),) = await self.all(f"{sql} RETURNING rowid", *values)
        return cast("int", row_id)

    async def many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        """Runs a statement once for each row of values."""
        with _disk_errors():
            await self._connection.executemany(sql, rows)

    def after_commit(self, effect: Callable[[], object]) -> None:
        """Calls `effect` after the commit, so that nothing is shown before it is stored."""
        self.effects.append(effect)


class Database:
    """One connection for transactions, which run one at a time, and `reader` for other reads."""

    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer = writer
        self._write_lock = asyncio.Lock()
        self.reader = Queries(reader)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """Opens a transaction, which commits at the end of the block or rolls back on an error."""
        transaction = Transaction(self._writer)
        async with self._write_lock:
            try:
                await transaction.run("BEGIN IMMEDIATE")
                yield transaction
                await transaction.run("COMMIT")
            except BaseException:
                await self._writer.rollback()
                raise
        for effect in transaction.effects:
            try:
                effect()
            except Exception:
                log.exception("Something that was stored could not be shown")


@asynccontextmanager
async def open_database(path: Path, *, alone: bool = True) -> AsyncIterator[Database]:
    """Opens, creates or migrates the database. `alone` refuses one that another bot serves."""
    async with AsyncExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if read_only := read_only_parts(path):
                names = shlex.join(map(str, read_only))
                raise CannotOpen(path, f"it is read-only, so as its owner run `chmod u+w {names}`")
            if alone:
                stack.enter_context(_process_lock(path))
            migrate(path)
            writer, reader = [
                await stack.enter_async_context(
                    aiosqlite.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
                )
                for _ in range(2)
            ]
            await writer.executescript(f"{DURABLE}; PRAGMA foreign_keys = ON")
            await reader.executescript("PRAGMA query_only = ON")
        except Timeout:
            raise CannotOpen(path, "another Paizhuo is already running on it") from None
        except OSError as error:
            raise CannotOpen(path, error.strerror or str(error)) from None
        except sqlite3.Error as error:
            damaged = _code_of(error) == sqlite3.SQLITE_CORRUPT
            raise CannotOpen(path, DAMAGED if damaged else str(error)) from None
        yield Database(writer, reader)


def _process_lock(path: Path) -> FileLock:
    """A file lock against a second bot. The system releases it however the process ends."""
    return FileLock(f"{path.resolve()}.lock", timeout=0)
