"""The service's commands, with no front end."""

import asyncio

import pytest

from bot.core.errors import Refusal
from bot.core.scorebook import (
    corrections,
    history,
    payments,
    plan_payments,
    sessions,
    settings,
    settling,
)
from bot.core.scorebook.events import HandRecorded, SessionEnded
from bot.core.scorebook.refusals import AlreadyHandled, OutOfDate, PossibleDuplicate
from storage.book.plans import Due


async def test_a_hand_is_counted_booked_and_published(club):
    entry = await club.record("Ed", "h3k5t14w1")
    assert await club.owed() == {"Ann": -54, "Bo": 112, "Cy": -39, "Di": -19}
    assert await club.entry(1) == entry
    assert [share.side for share in entry.hand.shares] == [0, 1, 2, 3]
    (event,) = club.events
    assert event == HandRecorded(entry, event.table)
    assert event.table.match.standing == {"dealer": 1}


@pytest.mark.parametrize("code", ["w1", "t501w1", "t1w5", "d4t1w1", "t1w1z1"])
async def test_an_incomplete_or_impossible_hand_is_refused(club, code):
    with pytest.raises(Refusal, match=r"book-hand-incomplete|button-unknown"):
        await club.record("Ann", code)
    assert await club.read(history.length) == 0


async def test_a_repeated_key_does_nothing(club):
    await club.record("Ann", "t1w1", key="once")
    with pytest.raises(AlreadyHandled):
        await club.record("Ann", "t1w1", key="once", insist=True)
    assert (await club.read(history.length), len(club.events)) == (1, 1)


async def test_a_listener_that_fails_leaves_neither_the_entry_nor_the_key(club):
    async def fail(book, tx, event):
        assert await history.length(book) == 1
        raise OSError

    club.service.subscribe(fail)
    with pytest.raises(OSError):  # noqa: PT011
        await club.record("Ann", "t1w1", key="once")
    club.service.listeners.remove(fail)
    assert (await club.record("Ann", "t2w1", key="once")).number == 1


async def test_one_payment_reported_twice_at_once_counts_once(club):
    await club.record("Ann", "t5w1")
    due = Due(club.id("Ann"), club.id("Bo"), 3, "")
    reports = [club.do("Bo", payments.report, payments.Payment(due)) for _ in range(2)]
    first, second = await asyncio.gather(*reports, return_exceptions=True)
    assert (first, type(second)) == (None, PossibleDuplicate)
    assert (await club.owed())["Ann"] == -7


async def test_a_correction_and_putting_back_keep_the_hands_own_rules(club):
    club.play_by("folk", cap=25)
    rules = (await club.record("Ann", "t3w1")).hand.rules
    club.play_by("folk", cap=0)
    corrected = await club.record("Bo", "t14w2", correcting=1)
    assert (corrected.hand.score, corrected.hand.rules, corrected.replaces) == (25, rules, 1)
    await club.do("Cy", corrections.undo, corrected.number)
    assert await club.owed() == {}
    back = await club.do("Cy", corrections.put_back, corrected.number)
    assert (await club.entry(back.number)).hand == corrected.hand
    assert (await club.record("Ann", "t14w0")).hand.score == 28


async def test_an_outsider_is_refused_and_an_admin_is_not(club):
    await club.record("Ann", "t1w1")
    with pytest.raises(Refusal, match="book-undo-not-party"):
        await club.do("Ed", corrections.undo, 1)
    with pytest.raises(Refusal, match="book-undo-not-party"):
        await club.record("Ed", "t2w1", correcting=1)
    with pytest.raises(Refusal, match="book-settings-not-yours"):
        await club.do("Ed", settings.set_stake, 50, "¥")
    await club.do("Boss", corrections.undo, 1)
    with pytest.raises(Refusal, match="book-redo-not-yours") as refused:
        await club.do("Ann", corrections.put_back, 1)
    assert refused.value.details == {"name": club.id("Boss")}


async def test_an_ended_session_is_settled_once_each_receiver_confirms(club):
    await club.record("Ann", "t5w1")
    await club.do("Ed", sessions.end, 1)
    assert isinstance(club.events[-1], SessionEnded)
    plan = await club.read(settling.current_plan)
    assert [due.amount for due in plan.transfers] == [10, 5, 5]
    await club.do("Ann", plan_payments.pay_step, plan.number, 0, 10)
    claim = club.events[-1].claim
    with pytest.raises(Refusal, match="book-paid-not-receiver"):
        await club.do("Boss", payments.confirm, claim.id)
    await club.do("Bo", payments.confirm, claim.id)
    with pytest.raises(OutOfDate, match="book-changed"):
        await club.do("Bo", plan_payments.pay_step, plan.number, 1, 4)
    for position in (1, 2):
        await club.do("Bo", plan_payments.pay_step, plan.number, position, 5)
    assert await club.owed() == {}
