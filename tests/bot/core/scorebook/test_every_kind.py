"""Any mix of entries, undos and corrections leaves sums that a plain model of what stands gives."""

import csv
import json
from collections import Counter
from dataclasses import replace
from datetime import datetime, timedelta
from decimal import Decimal
from io import StringIO
from random import Random

import pytest

from bot.core.scorebook import (
    batches,
    corrections,
    history,
    posting,
    rankings,
    real_tables,
    recording,
    standings,
)
from bot.core.scorebook.background_reads import read_in_background
from bot.core.scorebook.export import Sheet
from bot.core.scorebook.export_files import as_csv, as_json
from bot.core.scorebook.periods import Days
from storage.book import export, settings
from storage.book.entry import LedgerLine

MONEY = ("payment", "expense", "debt", "conversion", "stake")
PLAY = ("nets", "fine")
CURRENCIES = ("", "€", "元")
NOTES = ("", 'tea, "green"', "two\nlines")
STEPS = 90


def zero_sum(random, people):
    some = random.sample(people, random.randint(2, len(people)))
    amounts = [random.randint(1, 999) * random.choice((1, -1)) for _ in some[1:]]
    return dict(zip(some, (*amounts, -sum(amounts)), strict=True))


def drafted(book, kind, random):
    """A draft, and what it should add to each balance."""
    people, (currency, other) = book.roster.humans(), random.sample(CURRENCIES, 2)
    nets, tally, stake = zero_sum(random, people), None, 1
    lines, more = posting.lines_for(nets), {}
    if kind == "payment":
        (payer, payee), amount = random.sample(people, 2), random.randint(1, 999)
        nets, lines = (
            {payer: amount, payee: -amount},
            [LedgerLine(payer, payee, None, amount, -amount)],
        )
    elif kind in ("conversion", "stake"):
        more = zero_sum(random, people)
        lines += posting.lines_for(more, currency=other)
    elif kind in PLAY:
        unit, stake = random.choice(((currency, 1), ("", 7)))
        tally = posting.tally_of(random.choice(("mahjong", "poker", "")), nets, unit)
        lines = posting.lines_for(nets, stake)
    owed = {(currency, who): net * stake for who, net in nets.items()}
    owed |= {(other, who): net for who, net in more.items()}
    rest = {"tally": tally, "note": random.choice(NOTES), "details": {"after": 0}}
    return posting.draft(book, kind, lines, currency, **rest), owed


class Model:
    """Makes random changes to a book, and notes what each entry adds and which entries stand."""

    def __init__(self, random):
        self.random = random
        self.adds, self.standing = {}, {}

    def stands(self, entry, owed, instead_of=None):
        self.standing.pop(instead_of, None)
        self.adds[entry.number], self.standing[entry.number] = owed, entry

    async def post(self, book, *, key):
        draft, owed = drafted(book, self.random.choice((*MONEY, *PLAY, *PLAY)), self.random)
        async with book.transaction(key) as tx:
            self.stands(await posting.post(tx, book, draft, day=self.a_day(book)), owed)

    async def hand(self, book, *, key):
        entry = await record_hand(book, self.random, key)
        nets = entry.hand.shares
        self.stands(entry, {(entry.currency, s.person): s.net * entry.stake for s in nets})

    async def restake(self, book, *, key):
        currency = self.random.choice(CURRENCIES)
        async with book.transaction(key) as tx:
            await settings.save(
                tx, book.id, settings.BookSettings(33 if currency else 1, currency, "Asia/Kolkata")
            )

    async def undo(self, book, *, key):
        number = self.random.choice(list(self.standing))
        await corrections.undo(book, number, key=key)
        del self.standing[number]
        if self.random.random() < 0.5:
            self.stands(await corrections.put_back(book, number, key=f"{key}b"), self.adds[number])

    async def correct(self, book, *, key):
        old = self.random.choice([entry for entry in self.standing.values() if not entry.hand])
        draft, owed = drafted(book, old.kind, self.random)
        new = await corrections.correct(book, old.number, draft, key=key, day=self.a_day(book))
        self.stands(new, owed, old.number)
        if self.random.random() < 0.5:
            back = await corrections.take_back(book, new.number, key=f"{key}b")
            assert (back.played_at, back.session_id) == (old.played_at, old.session_id)
            self.stands(back, self.adds[old.number], new.number)

    async def batch(self, book, *, key):
        """Posts three entries together, undoes them together, and may put them back."""
        made, batch = (
            [drafted(book, "nets", self.random) for _ in range(3)],
            await history.batch_for(book, 3),
        )
        async with book.transaction(key) as tx:
            for draft, _ in made:
                last = await posting.post(
                    tx, book, replace(draft, batch=batch), day=self.a_day(book)
                )
        await batches.undo(book, last.number, key=f"{key}u")
        if self.random.random() < 0.5:
            await batches.put_back(book, last.number, key=f"{key}b")
            again = await batches.ending_in(book, await history.latest(book))
            for entry, (_, owed) in zip(again, made, strict=True):
                self.stands(entry, owed)

    def a_day(self, book):
        return self.random.choice((None, None, book.today - timedelta(self.random.randrange(9))))

    def owed(self):
        total = Counter()
        for number in self.standing:
            total.update(self.adds[number])
        return nonzero(total)

    def nets_in(self, days, zone):
        total = Counter()
        for entry in self.standing.values():
            day = datetime.fromtimestamp(entry.played_at, zone).date()
            if entry.play and days.first <= day <= days.last:
                for share in entry.play.shares:
                    total[entry.play.scale, share.person, "net"] += share.net
                    total[entry.play.scale, share.person, "hands"] += entry.kind != "fine"
        return nonzero(total)


async def record_hand(book, random, key):
    slot = recording.next_hand(book, await real_tables.get(book, 1))
    entered = {"w": random.randrange(4), "t": random.randint(1, 30)}
    return await recording.record(book, slot, entered, key=key, insist=True)


def nonzero(counted):
    return {key: value for key, value in counted.items() if value}


def exported(connection):
    (chat,) = export.chats(connection)
    sheets = [Sheet(connection, chat, str)]
    text = b"".join(as_csv(sheets)).decode("utf-8-sig")
    objects = json.loads(b"".join(as_json(sheets)), parse_float=Decimal)
    return list(csv.DictReader(StringIO(text, newline=""))), objects


@pytest.mark.parametrize("seed", range(3))
async def test_the_ledger_stays_exact_zero_sum_and_append_only(club, seed):
    random = Random(seed)
    model, earlier = Model(random), []
    steps = (*[model.post] * 5, model.hand, model.restake, model.undo, model.correct, model.batch)
    for step in range(STEPS):
        club.service.clock.time += random.choice((60, 3 * 3600, 5 * 3600, 9 * 3600))
        await club.do("Boss", random.choice(steps if step > 4 else steps[:5]))
        if step == STEPS // 2:
            earlier = await club.service.db.reader.all("SELECT * FROM entry_lines")

    assert set(earlier) < set(await club.service.db.reader.all("SELECT * FROM entry_lines"))
    balances = await club.read(standings.balances)
    assert {(c, who): n for c in balances for who, n in balances[c].items()} == model.owed()
    assert {sum(amounts.values()) for amounts in balances.values()} == {0}

    rows, objects = await club.read(read_in_background, exported)
    assert rows == [{k: "" if v is None else str(v) for k, v in row.items()} for row in objects]
    assert {row["kind"] for row in rows} == {"hand", "undo", *MONEY, *PLAY}
    by_rule = Counter()
    for row in objects:
        currency, cents = ("", 1) if row["currency"] == "tai" else (row["currency"], 100)
        by_rule[currency, row["to_id"]] += row["debt"] * cents
        by_rule[currency, row["from_id"]] -= row["debt"] * cents
    assert nonzero(by_rule) == model.owed()

    async with club.open("Ann") as book:
        explained = Counter()
        for change in (await history.balance_page(book, book.me, 0, 999)).items:
            explained[change.currency, book.me] += change.amount
        assert nonzero(explained) == {k: n for k, n in model.owed().items() if k[1] == book.me}
        for _ in range(10):
            days = Days(*sorted(book.today - timedelta(random.randrange(25)) for _ in "ab"))
            found = await rankings.of_period(book, days)
            totals = {
                (scale, score.person, field): getattr(score, field)
                for scale in found
                for score in found[scale]
                for field in ("net", "hands")
            }
            assert nonzero(totals) == model.nets_in(days, book.zone)
