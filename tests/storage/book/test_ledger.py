import asyncio
import sqlite3
from collections import Counter
from contextlib import asynccontextmanager

import aiosqlite
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.core.scorebook.played import match_totals, record_deal
from games.mahjong.payment import net_of, payments
from games.protocol import Result, each_alone
from storage import chats, matches, people
from storage.book import entries, ledger, rankings, sums
from storage.book import settings as book_settings
from storage.book.entry import Entry, LedgerLine, Scale
from storage.book.settings import BookSettings
from storage.database import Transaction
from storage.matches import Match
from storage.schema import MIGRATIONS, script_of

COMPUTER = 4


@asynccontextmanager
async def a_match():
    """Three people and a computer."""
    async with aiosqlite.connect(":memory:") as connection:
        await connection.executescript("".join(map(script_of, MIGRATIONS)))
        tx = Transaction(connection)
        chat = await chats.upsert(tx, -1, "Friends", "en")
        humans = [(await people.upsert(tx, n, "Ann", None, "en")).id for n in range(3)]
        fields = {"topic": 0, "game": "mahjong", "real": False, "standing": {}, "updated_at": 0}
        match = Match(chat_id=chat.id, players=(*humans, COMPUTER), **fields)
        yield tx, chat, await matches.save(tx, match)


def won(winner, total, bases=(0, 0, 0, 0)):
    paid = payments(winner, total, bases, 0)
    return Result((winner,), total, net_of(paid), paid, {}, sides=each_alone(4))


small = st.integers(0, 9)
STEPS = st.one_of(
    st.tuples(st.just("hand"), small, st.integers(0, 3), small, st.tuples(*[small] * 4)),
    st.tuples(st.just("pay"), st.permutations(range(3)), st.integers(1, 999)),
    st.tuples(st.just("undo"), st.integers(1, 8)),
    st.tuples(
        st.just("stake"),
        st.sampled_from([BookSettings(), BookSettings(7, "$"), BookSettings(33, "$")]),
    ),
)


async def play(steps):
    """Holds the stored sums equal to a plain model: what stands, added up from nothing."""
    standing, deals, now, stake = {}, set(), 0, BookSettings()
    async with a_match() as (tx, chat, match):
        players = match.players
        for kind, *step in steps:
            now += 3 * 3600
            number = await entries.count(tx, chat.id) + 1
            if kind == "stake":
                await book_settings.save(tx, chat.id, stake := step[0])
            elif kind == "hand":
                deal, result = step[0], won(*step[1:])
                await record_deal(tx, chat, match, deal, result, now)
                if deal not in deals:
                    debts = [
                        (a, b, tai * stake.stake) for a, b, tai in result.payments if a != 3 != b
                    ]
                    standing[number] = (stake.currency, debts, result.net)
                deals.add(deal)
            elif kind == "pay":
                (payer, payee, _), amount = step
                line = LedgerLine(players[payer], players[payee], None, amount, -amount)
                fields = {"session_id": None, "author_id": None, "stake": 0, "lines": (line,)}
                fields |= {"key": str(now), "at": now, "currency": stake.currency}
                await ledger.post(tx, Entry(chat_id=chat.id, kind="payment", **fields))
                standing[number] = (stake.currency, [(payee, payer, amount)], (0,) * 4)
            elif (entry := await entries.find(tx, chat.id, step[0])) and entry.kind != "undo":
                undone = await ledger.reverse(tx, entry, players[0], now)
                assert bool(undone) == bool(standing.pop(entry.number, None))
        balances, totals = await sums.balances(tx, chat.id), await match_totals(tx, match.id)
        explained = await sums.postings(tx, chat.id, players[:1], 0, 99)

    owed, nets = Counter(), Counter()
    for currency, debts, net in standing.values():
        nets.update(dict(zip(players, net, strict=True)))
        for debtor, creditor, amount in debts:
            owed.update(
                {(currency, players[debtor]): -amount, (currency, players[creditor]): amount}
            )
    assert all(sum(amounts.values()) == 0 for amounts in balances.values())
    assert Counter({(c, p): balances[c][p] for c in balances for p in balances[c]}) == owed
    assert Counter(totals) == nets
    assert sum(amount for *_, amount in explained) == sum(
        amounts.get(players[0], 0) for amounts in balances.values()
    )


@settings(max_examples=30)
@given(st.lists(STEPS, min_size=6, max_size=16))
def test_balances_sum_to_zero_under_any_mix_of_record_pay_and_undo(steps):
    asyncio.run(play(steps))


async def test_the_ledger_cannot_be_rewritten():
    async with a_match() as (tx, chat, match):
        await record_deal(tx, chat, match, 1, won(0, 2), 0)
        for change in ("UPDATE entries SET at = 1", "DELETE FROM entry_lines"):
            with pytest.raises(sqlite3.IntegrityError, match="append-only"):
                await tx.run(change)


async def test_reading_the_book_takes_no_more_steps_as_it_grows():
    """Counts SQLite's instructions, which no busy machine can disturb."""
    async with a_match() as (tx, chat, match):

        async def steps():
            counted = []
            await tx._connection.set_progress_handler(lambda: counted.append(1), 1)
            await sums.balances(tx, chat.id)
            await rankings.of_session(tx, 1)
            await sums.of_session(tx, 1)
            await sums.postings(tx, chat.id, match.players[:2], 0, 3)
            await match_totals(tx, match.id)
            await entries.up_to(tx, chat.id, 10**9, 3)
            await entries.biggest(tx, 1, "mahjong")
            await entries.of_session(tx, 1, Scale("mahjong"), 3)
            await entries.last_of_match(tx, match.id)
            await entries.last_not_undone(tx, chat.id)
            await entries.last_payments(tx, chat.id, 3)
            await entries.payments_after(tx, chat.id, 0)
            await tx._connection.set_progress_handler(None, 1)
            return len(counted)

        counts = []
        for deal in range(40):
            await record_deal(tx, chat, match, deal, won(0, 2), 0)
            if deal in (4, 5, 39):
                counts.append(await steps())
    assert counts[2] <= counts[1]
