"""Whatever is asked of the budgets, what they allow is inside Telegram's limits."""

from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.outbox.budget import ChatBudget, OverallBudget, Urgency
from bot.sandbox.limits import STRICT_DMS, FloodControl

wishes = st.lists(
    st.tuples(st.sampled_from(Urgency), st.sampled_from([0, 0, 0, 0.1, 2, 30])),
    min_size=70,
    max_size=70,
)


@given(wishes)
def test_a_chat_is_never_flooded(wishes):
    budget, telegram, now, times = ChatBudget(1), FloodControl(STRICT_DMS), 0.0, []
    for urgency, pause in wishes:
        now = max(now + pause, budget.free_at(urgency))
        telegram.admit(1, now)
        budget.spend(now)
        times.append(now)
    assert all(later - earlier > 60 for earlier, later in zip(times, times[20:], strict=False))


@given(wishes)
def test_no_second_has_thirty_calls(wishes):
    budget, now, times = OverallBudget(), 0.0, []
    for urgency, pause in wishes:
        now = max(now + pause / 100, budget.free_at(urgency))
        budget.begin()
        budget.end(now, spent=True)
        times.append(now)
    assert all(later >= earlier + 1 for earlier, later in zip(times, times[29:], strict=False))


def test_replies_cannot_use_up_what_a_turn_needs():
    budget, now = ChatBudget(1), 0.0
    for _ in range(100):
        now = max(now, budget.free_at(Urgency.REPLY))
        budget.spend(now)
        assert budget.free_at(Urgency.TURN) <= now + 1


def test_onlookers_give_way_first():
    budget = OverallBudget()
    for _ in range(25):
        budget.begin()
    assert budget.free_at(Urgency.TURN) < 0 < budget.free_at(Urgency.REFRESH)


def test_a_board_goes_before_replies_and_an_answer_before_a_panels_refresh():
    group, dm = ChatBudget(-1), ChatBudget(1)
    for now in range(8):
        group.spend(now)
        dm.spend(now)
    assert group.free_at(Urgency.REFRESH) < group.free_at(Urgency.REPLY)
    assert dm.free_at(Urgency.REPLY) < dm.free_at(Urgency.REFRESH)


@pytest.mark.parametrize(("spent_on", "taps"), [(Urgency.REFRESH, 3), (Urgency.AFTER_MOVE, 1)])
def test_however_many_moves_a_dm_has_shown_a_turn_and_its_taps_go_a_second_apart(spent_on, taps):
    budget, now = ChatBudget(1), 0.0
    for _ in range(100):
        now = max(now, budget.free_at(spent_on))
        budget.spend(now)
        ahead, at = deepcopy(budget), now
        for urgency in (Urgency.TURN, *[Urgency.REPLY] * taps):
            at += 1
            assert ahead.free_at(urgency) <= at
            ahead.spend(at)
