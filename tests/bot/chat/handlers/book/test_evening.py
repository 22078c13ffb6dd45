import csv
import json
from io import BytesIO, StringIO

from PIL import Image

from tests.support.book import an_evening, plain
from tests.support.command import paizhuo
from tests.support.world import a_world


async def test_an_evening_with_a_guest_is_recorded_corrected_settled_and_exported(tmp_path):
    async with a_world(tmp_path, paced=True, drawn=True) as world:
        evening = await an_evening(world, ("Ann", "阿宝", "=1+1", "Di", "Ed", "Boss"))
        ann, bao, group = evening.ann, evening.bo, evening.group

        async def say(person, text):
            world.telegram.say(person, group, text)
            await world.wait(20)
            return evening.last

        async def press(person, message, *labels):
            for label in labels:
                world.telegram.press(person, message, label)
                await world.wait(5)
            return evening.last

        card = await say(ann, "/record mahjong Ann, 阿宝, =1+1, 奶奶")
        await press(ann, card, "Add the guest")
        await press(ann, await press(ann, card, "Stake"), "¥0.50")
        await press(ann, await say(ann, "/record 阿宝　１４台，Ann 3，奶奶 5"), "Record")
        await press(bao, await say(bao, "/record 奶奶 2"), "Record")
        await press(bao, await say(bao, "/history"), "#2", "Correct", "20", "Record")
        await world.restart()

        plan = await say(ann, "/session")
        summary = world.posts(group)[-2]
        assert Image.open(BytesIO(summary.photo)).width == 720
        assert plain(summary).splitlines()[4:] == [
            "1. 奶奶 (guest) +141 · won 1 of 2",
            "2. 阿宝 +32 · won 1 of 2",
            "3. =1+1 -79 · won 0 of 2",
            "4. Ann -94 · won 0 of 2",
            "Biggest: 奶奶 (guest) won 40 tai (#4)",
        ]
        assert plain(plan).splitlines()[2:5] == [
            "1. Ann → 奶奶 (guest) ¥47",
            "2. =1+1 → 阿宝 ¥16",
            "3. =1+1 → 奶奶 (guest) ¥23.50",
        ]
        await press(ann, plan, "1. Ann")
        await press(bao, plan, "2. =1+1")
        claim = await press(evening.cy, plan, "3. =1+1")
        assert "Ann, it counts once you confirm it" in claim.text
        await press(ann, claim, "Received")
        assert "Nobody owes anything" in plan.text

        exported = (await say(ann, "/export")).document
        database = {"PAIZHUO_DB": str(world.config.database)}
        assert paizhuo("export", "--chat", str(group.id), **database).stdout_bytes == exported
        as_json = json.loads(paizhuo("export", "--format", "json", **database).stdout_bytes)
        assert not [call for call in world.telegram.calls if call.status == 429]

    assert exported.startswith(b"\xef\xbb\xbfentry,")
    rows = list(csv.DictReader(StringIO(exported.decode("utf-8-sig"))))
    kinds = ["hand"] * 9 + ["undo"] * 3 + ["hand"] * 3 + ["payment"] * 3
    assert [row["kind"] for row in rows] == [row["kind"] for row in as_json] == kinds
    shown = ("entry", "chat", "session", "game", "from", "to", "tai", "amount", "currency", "debt")
    assert [rows[1][column] for column in shown] == [
        *("1", str(group.id), "1", "mahjong", "'=1+1", "阿宝", "28", "14.00", "¥", "14.00")
    ]
    assert [as_json[-1][column] for column in shown[2:]] == [
        *(None, None, "=1+1", "奶奶", None, 23.5, "¥", -23.5)
    ]
