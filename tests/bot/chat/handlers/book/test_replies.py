"""Replies to the book's messages, and the question about a line with several readings."""

from tests.support.book import data, labels, plain


async def test_anyone_may_reply_to_a_table_with_a_hand(table):
    preview = await table.answer(table.ed, "Bo 8")
    await table.press(table.ed, preview, "Record")
    assert (await table.owed())["Bo"] == 32


async def test_a_reply_to_a_refusal_is_a_second_try(table):
    refusal = await table.say(table.ann, "/record Bo 1x4y")
    assert "Nothing was recorded" in refusal.text
    assert "Bo won 9 tai" in plain(await table.answer(table.cy, "Bo 9"))


async def test_a_refused_answer_is_asked_for_again(table):
    await table.press(table.ann, table.last, "Type it")
    refusal = await table.answer(table.ann, "Bo 2o")
    assert "“o”" in refusal.text
    assert refusal.markup["force_reply"]
    assert "Bo won 2 tai" in plain(await table.answer(table.ann, "Bo 2"))


async def test_a_remark_on_a_receipt_is_answered(table):
    preview = await table.say(table.ann, "/record Bo 8")
    await table.press(table.ann, preview, "Record")
    assert "cannot read that" in (await table.world.reply(table.bo, preview, "lovely")).text


async def test_a_near_miss_is_asked_about_and_only_its_writer_answers(table):
    question = await table.say(table.bo, "/record Anne 9, me 2")
    assert labels(question) == ["Ann", "Cancel"]
    assert "for Bo" in await table.press(table.cy, question, "Ann")
    await table.press(table.bo, question, "Ann")
    assert "Ann won 9 tai" in plain(question)
    assert table.kinds == []


async def test_a_cancelled_question_cannot_be_answered(table):
    question = await table.say(table.bo, "/record Anne 9")
    pick = data(question, "Ann")
    await table.press(table.bo, question, "Cancel")
    assert "closed" in (await table.world.tap(table.bo, question, pick)).text
