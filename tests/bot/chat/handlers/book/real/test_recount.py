from tests.support.book import data


async def corrected_so_that_ann_won(table):
    await table.record("Bo 5")
    await table.record("Cy 6")
    page = await table.entry(table.ann, 1)
    for label in ("Correct", "Winner", "🏆 Ann", "Record"):
        await table.press(table.ann, page, label)
    return table.last


async def test_the_dealer_follows_from_the_hands_that_stand(table):
    await corrected_so_that_ann_won(table)
    await table.press(table.ann, await table.entry(table.ann, 2), "Undo")
    assert "East: Ann" in (await table.say(table.ann, "/record")).text


async def test_a_later_hand_is_counted_again_with_its_due_dealer_once(table):
    offer = await corrected_so_that_ann_won(table)
    assert "#2: counted with Bo as dealer, but it was Ann’s turn." in offer.text
    again = data(offer, "Count again")
    assert "Only someone in #2" in (await table.world.tap(table.ed, offer, again)).text
    await table.world.tap(table.di, offer, again)
    assert "nothing to count again" in (await table.world.tap(table.di, offer, again)).text
    assert await table.owed() == {"Ann": 18, "Bo": -16, "Cy": 14, "Di": -16}
    assert "East: Bo" in table.last.text


async def test_the_offer_can_be_left(table):
    offer = await corrected_so_that_ann_won(table)
    await table.press(table.bo, offer, "Leave")
    assert await table.owed() == {"Ann": 24, "Bo": -22, "Cy": 14, "Di": -16}


async def dealer(evening):
    page = await evening.say(evening.ann, "/record")
    return next(line.split()[1] for line in page.text.splitlines() if line.startswith("East"))


async def test_a_recount_is_taken_back_whole(table):
    for line in ("Bo 5", "Cy 6", "Di 7"):
        await table.record(line)
    await table.entry(table.ann, 1)
    await table.press(table.ann, await table.answer(table.ann, "Ann 5"), "Record")
    offer = table.last
    before = await table.owed(), await dealer(table)
    await table.press(table.ann, offer, "Count again")
    assert (await table.owed(), await dealer(table)) != before
    await table.press(table.ann, await table.say(table.ann, "/undo"), "Undo all 2")
    assert (await table.owed(), await dealer(table)) == before
    assert "already" in (await table.say(table.ann, "/undo")).text


async def test_hands_recorded_together_are_undone_and_put_back_together(table):
    await table.record("Cy 4")
    before = await table.owed(), await dealer(table)
    await table.record("1. Bo 5\n2. Cy 6\n3. Di 7")
    after = await table.owed(), await dealer(table)
    question = await table.say(table.ann, "/undo")
    undo_all = question.buttons[-1]["callback_data"]
    assert "Only someone in" in await table.press(table.ed, question, "Undo all 3")
    for _ in range(2):
        await table.world.tap(table.ann, question, undo_all)
    undone = table.last
    assert (await table.owed(), await dealer(table)) == before
    await table.world.restart()
    await table.press(table.ann, undone, "Put them back")
    assert (await table.owed(), await dealer(table)) == after
    question = await table.say(table.ann, "/undo")
    await table.record("Ann 2")
    assert "moved on" in await table.press(table.ann, question, "Undo all 3")
