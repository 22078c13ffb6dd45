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
