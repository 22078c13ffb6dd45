"""The score book's commands in a chat with 100,000 hands, beside one with 1,000.

The whole bot answers over HTTP to the sandbox. Each book has a database of its own, filled
through the ledger's own code. Times are CPU time of the process, the sandbox's share included.
"""

import asyncio
import sqlite3
import statistics
import tempfile
import time
import tracemalloc
from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from random import Random

import aiosqlite
import click

from bot.app import assembled
from bot.chat.handlers.book.entries.spreadsheet import sheet_of
from bot.config import Config
from bot.core.scorebook.export_files import as_csv
from bot.core.scorebook.played import record_deal
from bot.core.scorebook.transfers import solve
from bot.sandbox.chats import Chat, Person
from bot.sandbox.server import Sandbox
from games.mahjong.payment import net_of, payments
from games.protocol import Result, each_alone
from storage import chats, matches, people
from storage.book import export, settings
from storage.book.snapshot import snapshot
from storage.database import Row, Transaction
from storage.matches import Match
from storage.schema import migrate

PEOPLE = 12
HANDS_A_SESSION = 40
DAY = 24 * 3600
ALLOWED = 2.0

TIMED = ("/scores", "/settle", "/history")
PERIODS = ("/scores last month", "/scores last year", "/scores all", "/history last year")
LONG = ("/stats", "/stats Player 1 vs Player 2", "/export")
MOST_MS = {**dict.fromkeys(PERIODS, 100), "/export": 5000}
"""The targets for the larger book."""


class Direct(Transaction):
    """Runs each statement at once. A thread's round trip for each would take minutes."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._direct = connection

    async def all(self, sql: str, *values: object) -> list[Row]:
        return self._direct.execute(sql, values).fetchall()

    async def many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        self._direct.executemany(sql, rows)


async def fill(path: Path, group: Chat, members: Sequence[Person], hands: int) -> None:
    """An evening of play every day, the last of them still going on."""
    random = Random(1)
    migrate(path)
    with closing(sqlite3.connect(path)) as connection, connection:
        tx = Direct(connection)
        chat = await chats.upsert(tx, group.id, group.title, "en")
        await settings.save(tx, chat.id, settings.BookSettings(50, "¥"))
        ids = [(await people.upsert(tx, each.id, each.name, None, "en")).id for each in members]
        for hand in range(hands):
            now = time.time() - (hands - 1 - hand) // HANDS_A_SESSION * DAY
            if hand % HANDS_A_SESSION == 0:
                match = Match(
                    chat_id=chat.id,
                    topic=0,
                    game="mahjong",
                    real=False,
                    players=tuple(random.sample(ids, 4)),
                    standing={"dealer": 0},
                    updated_at=now,
                )
                match = await matches.save(tx, match)
            winner, total = random.randrange(4), random.randint(1, 40)
            paid = payments(winner, total, [random.randrange(8) for _ in range(4)], hand % 4)
            result = Result(
                (winner,), total, net_of(paid), paid, {"dealer": 0}, sides=each_alone(4)
            )
            await record_deal(tx, chat, match, hand, result, now)


@dataclass(frozen=True, slots=True)
class Served:
    telegram: Sandbox
    group: Chat
    asker: Person
    path: Path

    async def cost(self, command: str) -> float:
        """Milliseconds until the answer is in the chat. /settle must work out a new plan."""
        async with aiosqlite.connect(self.path, isolation_level=None) as connection:
            await connection.execute("DELETE FROM plans")
        start = time.process_time()
        asked = self.telegram.say(self.asker, self.group, command)
        await self.telegram.until(lambda: self.group.last is not asked, 600)
        spent = time.process_time() - start
        if not (self.group.last.buttons or self.group.last.document):
            raise RuntimeError(f"{command} was answered: {self.group.last.text}")
        return 1000 * spent


async def filled(stack: AsyncExitStack, hands: int) -> Served:
    path = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "book.db"
    telegram = await stack.enter_async_context(Sandbox(limits=None, log=False))
    members = [telegram.add_person(f"Player {number}") for number in range(PEOPLE)]
    group = telegram.add_group("Friends", members)
    await fill(path, group, members, hands)
    return Served(telegram, group, members[0], path)


async def start_bot(stack: AsyncExitStack, book: Served) -> None:
    telegram = book.telegram
    config = Config(token=telegram.token, database=book.path, api_url=telegram.url, pacing=False)
    app = await stack.enter_async_context(assembled(config))
    stack.callback(asyncio.create_task(app.run()).cancel)


async def compare(small: int, large: int, rounds: int) -> list[str]:
    """Prints the figures, and returns the commands that missed their targets."""
    async with AsyncExitStack() as stack:
        books = [await filled(stack, hands) for hands in (small, large)]
        for book in books:
            await start_bot(stack, book)
        click.echo(f"{'CPU ms':28}{small:>10,}{large:>10,}  ratio")
        missed = []
        for command in (*TIMED, *PERIODS, *LONG):
            await books[0].cost(command)  # Loads the texts and the code.
            # Turn about, so that the machine's load falls on both alike.
            times = 1 if command in LONG else rounds
            costs = [[await book.cost(command) for book in books] for _ in range(times)]
            few, many = map(statistics.median, zip(*costs, strict=True))
            if many > (ALLOWED * few if command in TIMED else MOST_MS.get(command, many)):
                missed.append(command)
            click.echo(f"{command:28}{few:10.1f}{many:10.1f}  {many / few:5.2f}")
        few, many = (export_memory(book.path) for book in books)
        click.echo(f"{'export, peak kB':28}{few:10.0f}{many:10.0f}  {many / few:5.2f}")
        click.echo(f"The larger database takes {books[1].path.stat().st_size / 2**20:.0f} MB.")
    return missed


def export_memory(path: Path) -> float:
    """The most kB that writing the CSV takes at once."""
    with snapshot(path) as connection:
        sheets = [sheet_of(connection, chat) for chat in export.chats(connection)]
        tracemalloc.start()
        deque(as_csv(sheets), maxlen=0)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    return peak / 1024


def largest_to_largest(amounts: list[int]) -> int:
    """The baseline: how many transfers the usual way of settling takes."""
    count = 0
    while left := sorted(filter(None, amounts)):
        amounts = [*left[1:-1], left[0] + left[-1]]
        count += 1
    return count


def plans(rounds: int) -> None:
    random = Random(2)
    for size in (16, 40, 200):
        amounts = [[random.randint(-500, 500) for _ in range(size - 1)] for _ in range(rounds)]
        start = time.process_time()
        counts = [len(solve(dict(enumerate([*a, -sum(a)]))).transfers) for a in amounts]
        each = 1000 * (time.process_time() - start) / rounds
        greedy = statistics.mean(largest_to_largest([*a, -sum(a)]) for a in amounts)
        click.echo(
            f"A plan for {size} people: {each:.1f} ms, {statistics.mean(counts):.1f} transfers"
            f" (largest to largest: {greedy:.1f})"
        )


@click.command()
@click.option("--small", default=1_000, show_default=True)
@click.option("--large", default=100_000, show_default=True)
@click.option("--rounds", default=15, show_default=True)
def main(small: int, large: int, rounds: int) -> None:
    missed = asyncio.run(compare(small, large, rounds))
    plans(rounds)
    if missed:
        raise click.ClickException(f"Too slow: {', '.join(missed)}.")


if __name__ == "__main__":
    main()
