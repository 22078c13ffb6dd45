"""What happens in DMs: confirming, all of one's groups, payment details and reminders."""

from io import BytesIO

from PIL import Image

from tests.support.book import data, labels, plain

DAY = 24 * 3600
IBAN = "IT60 X054 <2811>"


async def in_dm(evening, person, text, **options):
    return await evening.world.say(person, evening.world.dm(person), text, **options)


def last_dm(evening, person):
    return evening.world.posts(evening.world.dm(person))[-1]


async def test_the_receiver_confirms_in_their_dm_in_their_language(euros):
    euros.bo.language = "zh-hans"
    await in_dm(euros, euros.bo, "/start")
    in_group = await euros.say(euros.ann, "/paid Bo 20")
    asked = last_dm(euros, euros.bo)
    assert asked.text.startswith("👥 Friends\n⏳ Ann 付给 Bo €20")
    await euros.press(euros.bo, asked, "收到了")
    assert (await euros.owed("€"))["Ann"] == -700
    assert (asked.buttons, in_group.buttons) == ([], [])
    assert "Ann paid Bo €20" in euros.last.text


async def test_settle_in_a_dm_covers_a_persons_groups_and_nobody_elses(euros):
    overview = await in_dm(euros, euros.ann, "/settle")
    assert "👥 Friends\n1. Ann → Bo €27\n" in overview.text
    assert "Marco" not in overview.text
    (stranger,) = euros.world.people("Stranger")
    own = await in_dm(euros, stranger, "/settle")
    assert "Nobody owes anything" in own.text
    refused = await euros.world.tap(stranger, own, data(overview, "Friends"))
    assert "not in" in refused.text
    await euros.press(euros.ann, overview, "Friends")
    await euros.press(euros.ann, last_dm(euros, euros.ann), "A part")
    asked = await in_dm(euros, euros.ann, "270")
    await euros.press(euros.ann, asked, "It was €27")
    assert "once Bo confirms" in asked.text
    assert "Did Ann pay Bo €27?" in euros.last.text


async def test_details_reach_only_a_debtor_in_a_chosen_group_and_only_in_private(euros):
    world, qr = euros.world, BytesIO()
    Image.new("RGB", (8, 8)).save(qr, "JPEG")
    await euros.press(euros.bo, await in_dm(euros, euros.bo, "/payinfo"), "Add")
    await in_dm(euros, euros.bo, "", file=world.telegram.photo(qr.getvalue()))
    page = await in_dm(euros, euros.bo, f"/payinfo {IBAN}")
    plan = await euros.say(euros.ann, "/settle")
    link = (await world.press(euros.ann, plan, "How to pay")).url
    world.telegram.open_link(euros.ann, link)
    await world.settle()
    assert "shared no payment details" in last_dm(euros, euros.ann).text

    await euros.press(euros.bo, page, "Friends")
    await euros.press(euros.ann, plan, "How to pay")
    sent = last_dm(euros, euros.ann)
    assert (sent.text, sent.photo) == (f"👥 Friends\n💳 Ann → Bo €27\n{IBAN}", qr.getvalue())
    assert "nobody to pay" in await euros.press(euros.ed, plan, "How to pay")
    assert not any(IBAN in post.text for post in world.posts(euros.group))

    await euros.press(euros.bo, page, "Delete")
    await euros.press(euros.ann, plan, "How to pay")
    assert IBAN not in last_dm(euros, euros.ann).text
    await euros.say(euros.bo, f"/payinfo {IBAN}")
    assert world.sql("SELECT * FROM payment_details, shared_details") == []


async def test_a_creditor_reminds_each_debtor_once_a_day(euros):
    await in_dm(euros, euros.ann, "/start")
    await euros.say(euros.di, "/paid Bo")
    assert "reminded Ann" in (await euros.say(euros.bo, "/remind Ann")).text
    assert "Ann owes Bo €27" in last_dm(euros, euros.ann).text
    page = await euros.say(euros.bo, "/remind")
    assert labels(page)[:3] == ["🔔 Ann", "🔔 陈建国", "Remind them all"]
    assert await euros.press(euros.bo, page, "them all") == "I have reminded 陈建国."
    assert "陈建国, a friendly reminder from Bo" in euros.last.text
    assert "nobody paying you" in await euros.press(euros.ann, page, "them all")
    await euros.world.restart(DAY - 60)
    assert "once in 24 hours" in await euros.press(euros.bo, page, "Ann")
    await euros.world.restart(61)
    assert "reminded Ann" in await euros.press(euros.bo, page, "Ann")


async def test_the_weekly_reminder_comes_once_a_week_while_anything_is_owed(euros):
    world = euros.world

    def sent():
        return sum("The weekly reminder:" in post.text for post in world.posts(euros.group))

    page = await euros.say(euros.bo, "/remind")
    assert "Only a seated" in await euros.press(euros.ed, page, "Turn on")
    await euros.press(euros.bo, page, "Turn on")
    ((due,),) = world.sql("SELECT due_at FROM weekly_reminders")
    assert (due - 4 * DAY) % (7 * DAY) == 18 * 3600  # Time began on a Thursday.
    await world.restart(due - world.clock.now() - 10)
    assert sent() == 0
    await world.wait(11)
    assert (sent(), "Ann → Bo €27" in plain(euros.last)) == (1, True)
    await world.restart(20 * DAY)
    assert sent() == 2
    await euros.say(euros.bo, "/paid from Ann 27 陈建国 30 Marco 30")
    await world.restart(7 * DAY)
    assert sent() == 2
