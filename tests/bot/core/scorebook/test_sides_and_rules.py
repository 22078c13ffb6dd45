"""Each entry keeps its own sides and rules, for any number of seats and from any format."""

import shutil
from dataclasses import replace

import pytest

from bot.core.scorebook import played, rankings, statistics
from bot.core.scorebook.background_reads import read_in_background
from bot.core.scorebook.book import ScoreBook
from bot.core.scorebook.corrections import put_back, undo
from bot.core.scorebook.export import COLUMNS, Sheet
from bot.core.scorebook.periods import ALL_TIME
from games.mahjong import GAME as MAHJONG
from games.protocol import Payment, Result
from storage import chats, deals, matches, people
from storage.book import entries, export, merging
from storage.database import open_database
from storage.matches import Match
from tests.support.clock import FakeClock
from tests.support.released import FOLDER
from tests.support.scorebook import Club

RULES = {"target": 9}


async def play(club, sides):
    """Books a deal of Ann, Bo and computers. The first side wins, and Ann has 1 from everyone."""
    seats = sum(map(len, sides))
    paid = tuple(Payment(seat, 0, 1) for seat in range(1, seats))
    result = Result(sides[0], 1, (seats - 1, *[-1] * (seats - 1)), paid, {}, sides=sides)
    async with club.service.db.transaction() as tx:
        computers = [(await people.computer_for(tx, seat)).id for seat in range(2, seats)]
        both = {"players": (club.id("Ann"), club.id("Bo"), *computers), "standing": {}}
        match = Match(
            chat_id=club.chat.id, topic=0, game="mahjong", real=False, updated_at=0, **both
        )
        match = await matches.save(tx, match)
        fields = {"version": 1, "deck": "", "salt": "", "seconds": 0, "started_at": 0}
        deal = await deals.add(
            tx, deals.StoredDeal(match_id=match.id, rules=RULES, **both, **fields)
        )
        await played.record_deal(tx, club.chat, match, deal.id, result, club.service.clock.now())


@pytest.mark.parametrize(
    ("sides", "by_seat"),
    [(((0,), (1,)), [0, 1]), (((0, 1, 6), (2, 4), (3, 5)), [0, 0, 1, 2, 1, 2, 0])],
)
async def test_a_deal_of_any_size_is_booked_rated_and_exported(club, sides, by_seat):
    await play(club, sides)
    hand = (await club.entry(1)).hand
    assert ([share.side for share in hand.shares], hand.rules) == (by_seat, RULES)
    assert await club.owed() == {"Ann": 1, "Bo": -1}
    ((scale, scores),) = (await club.read(rankings.of_period, ALL_TIME)).items()
    records = await club.read(statistics.of_game, ALL_TIME, scale, scores)
    ann, bo = (record.rating for record in records)
    assert (ann == bo) == (by_seat[0] == by_seat[1])
    assert ann > 0

    def read(connection):
        (chat,) = export.chats(connection)
        rows = Sheet(connection, chat, "Bot {}".format).rows()
        return [(row[COLUMNS.index("from")], row[COLUMNS.index("debt")]) for row in rows]

    computers = [(f"Bot {seat}", 0) for seat in range(3, len(by_seat) + 1)]
    assert await club.read(read_in_background, read) == [("Bo", 1), *computers]


async def test_merged_books_keep_sides_and_rules(club):
    await play(club, ((0, 2), (1,)))
    async with club.service.db.transaction() as tx:
        older = await chats.upsert(tx, -2, "Friends", "en")
        await merging.append(tx, older.id, club.chat.id)
        copy = (await entries.find(tx, older.id, 1)).hand
    assert ([share.side for share in copy.shares], copy.rules) == ([0, 1, 0], RULES)


@pytest.fixture
async def old(tmp_path):
    """The mahjong group of the format 4 database: two deals, then two real hands."""
    path = shutil.copy(FOLDER / "format-4.sqlite", tmp_path / "old.db")
    async with open_database(path) as db:
        everyone = {person.name: person for person in await people.seen_in(db.reader, 5)}
        yield Club(ScoreBook(db, FakeClock()), await chats.get(db.reader, 5), everyone)


async def test_format_4_gets_its_sides_and_only_the_rules_that_it_knew(old):
    shengji = replace(old, chat=await chats.get(old.service.db.reader, 6))
    dealt, real, pairs = [(await c.entry(n)).hand for c, n in ((old, 1), (old, 3), (shengji, 1))]
    sides = [[share.side for share in hand.shares] for hand in (dealt, real, pairs)]
    assert sides == [[0, 1, 2, 3], [0, 1, 2, 3], [0, 1, 0, 1]]
    assert (dealt.rules["doubles_at"], real.rules, pairs.rules["attacker_step"]) == (13, None, 20)
    assert real.transition.entered == "d0h3i0j5t14w3"


async def test_unknown_rules_stay_unknown_until_a_correction_counts_by_todays(old):
    old.play_by("folk", cap=25)
    await old.do("Ann", undo, 3)
    back = await old.entry((await old.do("Ann", put_back, 3)).number)
    assert (back.hand.score, back.hand.rules) == (28, None)
    corrected = await old.record("Ann", "t14w0", correcting=back.number)
    assert corrected.hand.score == 25
    assert corrected.hand.rules == {**MAHJONG.presets["folk"], "cap": 25}
