"""Recording hands and nets over the socket."""

from uuid import uuid4

from tests.support.app import refused
from tests.support.app_book import nets
from tests.support.book import plain


async def test_a_hand_is_previewed_recorded_and_announced(table, book_of):
    await table.stake("€0.50")
    ann = await book_of(table.ann)
    hand = await ann.hand(winner=1, tai=14, bases=[0, 0, 3, 0])
    preview = await ann("PreviewHand", **hand)
    assert preview["lines"][0] == "🏆 Bo won 14 tai, doubled to 28"
    assert preview["gains"][1] == {"value": 112, "text": "+112 (+€56)"}
    assert table.kinds == []
    assert (await ann("RecordHand", **hand))["note"] == "Recorded as #1."
    owed = await table.owed("€")
    assert [owed[name] for name in ("Ann", "Bo", "Cy", "Di")] == [
        50 * gain["value"] for gain in preview["gains"]
    ]
    assert "#1, recorded by Ann" in table.last.text
    assert "Who won the next hand?" in table.last.text


async def test_a_hand_counts_once_however_it_is_repeated(table, book_of):
    ann, bo = await book_of(table.ann), await book_of(table.bo)
    hand, call_id = await ann.hand(winner=1, tai=5), uuid4().hex
    await ann("RecordHand", call_id=call_id, **hand)
    assert (await ann("RecordHand", call_id=call_id, **hand))["type"] == "BookChanged"
    with refused("Ann has recorded that hand already, as #1"):
        await bo("RecordHand", **hand)
    again = await bo.hand(winner=1, tai=5)
    question = await bo("RecordHand", **again)
    assert "Ann has just recorded the same" in question["lines"][0]
    assert table.kinds == ["hand"]
    await bo("RecordHand", insist=True, **again)
    assert table.kinds == ["hand", "hand"]


async def test_a_hand_that_cannot_be_is_refused_with_its_cause(table, book_of):
    ann = await book_of(table.ann)
    with refused("501"):
        await ann("RecordHand", **await ann.hand(winner=1, tai=501))
    for entered in ({"winner": 4, "tai": 3}, {"winner": 1}, {"winner": 1, "tai": 3, "dealer": 7}):
        with refused("."):
            await ann("RecordHand", **await ann.hand(**entered))
    assert table.kinds == []
    await ann("RecordHand", **await ann.hand(drawn=True))
    assert "Drawn hand" in table.last.text


async def test_a_hand_is_corrected_only_by_someone_in_it(table, book_of):
    await table.record("Bo 5, Cy 2")
    ann, ed = await book_of(table.ann), await book_of(table.ed)
    hand = await ann.hand(corrects=1, tai=6)
    assert (hand["hand"]["winner"], hand["hand"]["bases"]) == (1, [0, 0, 2, 0])
    with refused("Only someone in #1"):
        await ed("RecordHand", **hand)
    await ann("RecordHand", **hand)
    assert (await table.owed())["Bo"] == 24
    assert "Ann corrected #1" in table.last.text


async def test_a_table_is_opened_with_a_guest_and_a_bench_and_reseated(evening, book_of):
    ann = await book_of(evening.ann)
    grandma = (await ann("AddGuest", name="<b>Gran</b>"))["subject"]
    bo = (await ann("AddGuest", name=" ＢＯ "))["subject"]
    assert bo == evening.id_of("Bo")
    me, cy = evening.id_of("Ann"), evening.id_of("Cy")
    shape = {"game": "mahjong", "seats": 3, "partners": ""}
    await ann("SeatPeople", table=None, people=[me, grandma, bo, cy], **shape)
    await ann("SeatPeople", table=1, people=[me, grandma, cy, bo], **shape)
    table = await ann.table()
    assert [seat["name"] for seat in table["seats"]] == ["Ann", "<b>Gran</b>", "Cy"]
    assert table["bench"] == [bo]
    preview = await ann("PreviewHand", **await ann.hand(winner=1, tai=2))
    assert preview["lines"][0] == "🏆 <b>Gran</b> (guest) won 2 tai"
    with refused("."):
        await ann("SeatPeople", table=None, people=[me], **shape | {"seats": 10**9})
    await ann("CloseTable", table=1)
    assert (await ann("ShowPad", corrects=None))["tables"] == []


async def test_shengji_waits_for_its_dealer_and_friends(evening, book_of):
    await evening.seat("Ann, Bo, Cy, Di, Ed", "friends")
    ann = await book_of(evening.ann)
    for entered in ({"points": 45, "friends": [2]}, {"points": 45, "dealer": 0}):
        assert (await ann("PreviewHand", **await ann.hand(**entered)))["lines"] == []
    with refused("47"):
        await ann("RecordHand", **await ann.hand(dealer=0, friends=[2], points=47))
    await ann("RecordHand", **await ann.hand(dealer=0, friends=[2], points=45))
    assert [each["level"] for each in (await ann.table())["form"]["groups"]] == [1, 0, 1, 0, 0]
    (levels,) = (await ann("ShowStandings", period="", ranking=""))["levels"]
    assert all(word in levels["lines"][0] for word in ("Ann", "Cy", "3"))


async def test_levels_that_are_set_by_hand_count_the_next_deal(evening, book_of):
    await evening.seat(game="shengji")
    ann = await book_of(evening.ann)
    with refused("."):
        await ann("SetLevels", table=1, levels=[99, 0])
    await ann("SetLevels", table=1, levels=[5, 8])
    preview = await ann("PreviewHand", **await ann.hand(dealer=0, points=120))
    assert preview["lines"][0] == "🏆 Bo & Di go up from 10 to Q"


async def test_nets_say_their_difference_and_who_could_take_it(evening, book_of):
    ann = await book_of(evening.ann)
    uneven = nets(evening, "Poker", "€", Ann=1250, Bo=-500)
    preview = await ann("PreviewNets", nets=uneven)
    assert (preview["excess"], preview["can_record"]) == (750, False)
    rest = {line["person"]: line["rest"]["text"] for line in preview["lines"]}
    assert [rest[evening.id_of(name)] for name in ("Bo", "Cy")] == ["−€12.50", "−€7.50"]
    with refused("must sum to 0"):
        await ann("RecordNets", nets=uneven)
    await ann("RecordNets", nets=nets(evening, "Poker", "€", Ann=1250, Bo=-500, Cy=-750))
    assert "Ann +€12.50" in plain(evening.last)
    same = nets(evening, "ＰＯＫＥＲ ", "€", Ann=1250, Bo=-500, Cy=-750)
    assert (await ann("RecordNets", nets=same))["type"] == "BookQuestion"
    await ann("RecordNets", nets=same, insist=True)
    standings = await ann("ShowStandings", period="", ranking="")
    assert [chip["label"] for chip in standings["rankings"]] == ["Poker · €"]
    assert await evening.owed("€") == {"Ann": 2500, "Bo": -1000, "Cy": -1500}


async def test_a_corrected_fine_stays_a_fine(table, book_of):
    await table.record("fine Bo 2 each")
    ann = await book_of(table.ann)
    old = (await ann("ShowPad", corrects=1))["nets"]
    doubled = [each | {"net": 2 * each["net"]} for each in old["nets"]]
    await ann("RecordNets", nets=old | {"nets": doubled})
    assert table.kinds == ["fine", "undo", "fine"]
    assert (await table.owed())["Bo"] == -12
