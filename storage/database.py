"""The connection to SQLite, and its transactions."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any, TypeAlias, cast

import aiosqlite
from filelock import FileLock, Timeout

from storage.errors import CannotOpen, Unavailable
from storage.schema import migrate

log = logging.getLogger(__name__)

Row: TypeAlias = tuple[Any, ...]

BUSY_SECONDS = 1.0
"""How long to wait for another program's lock before a move is refused."""

_PASSING = frozenset(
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
def _disk() -> Iterator[None]:
    """Tells the disk's troubles, which may clear, from mistakes in our SQL."""
    try:
        yield
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF in _PASSING:
            raise Unavailable(str(error)) from error
        raise


class Queries:
    """Reads. Outside a transaction they see only what is committed."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def all(self, sql: str, *values: object) -> list[Row]:
        with _disk():
            return cast("list[Row]", await self._connection.execute_fetchall(sql, values))

    async def one(self, sql: str, *values: object) -> Row | None:
        rows = await self.all(sql, *values)
        return rows[0] if rows else None


class Transaction(Queries):
    """Reads and writes that are kept together or not at all."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        super().__init__(connection)
        self.effects: list[Callable[[], object]] = []

    async def run(self, sql: str, *values: object) -> None:
        await self.all(sql, *values)

    async def insert(self, sql: str, *values: object) -> int:
        """Runs an INSERT, and gives the id of its row."""
        ((row_id,),) = await self.all(f"{sql} RETURNING rowid", *values)
        return cast("int", row_id)

    async def many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with _disk():
            await self._connection.executemany(sql, rows)

    def after_commit(self, effect: Callable[[], object]) -> None:
        """Holds back something that may be seen until what it shows is safely stored."""
        self.effects.append(effect)


class Database:
    """One connection that writes, a transaction at a time, and one that reads beside it."""

    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer = writer
        self._turn = asyncio.Lock()
        self.reader = Queries(reader)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """Commits on leaving, or raises with nothing changed. Every other write waits for it."""
        transaction = Transaction(self._writer)
        async with self._turn:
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
            if alone:
                stack.enter_context(_claim(path))
            migrate(path)
            writer, reader = [
                await stack.enter_async_context(
                    aiosqlite.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
                )
                for _ in range(2)
            ]
            await writer.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")
            await reader.executescript("PRAGMA query_only = ON")
        except Timeout:
            raise CannotOpen(path, "another Paizhuo is already running on it") from None
        except OSError as error:
            raise CannotOpen(path, error.strerror or str(error)) from None
        except sqlite3.Error as error:
            raise CannotOpen(path, str(error)) from None
        yield Database(writer, reader)


def _claim(path: Path) -> FileLock:
    """A lock that the system lets go of however the process ends."""
    return FileLock(f"{path.resolve()}.lock", timeout=0)
