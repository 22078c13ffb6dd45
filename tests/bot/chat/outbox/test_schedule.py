"""Which of many waiting messages goes next."""

import sys
from collections import Counter
from math import inf

from bot.chat.outbox.budget import ChatBudget, Urgency
from bot.chat.outbox.pending import ChatQueue, PendingMessage, TrackedMessage
from bot.chat.outbox.schedule import Schedule


def waiting(schedule, chat, urgency, queued_at=0.0):
    queue = ChatQueue(chat, ChatBudget(chat))
    message = PendingMessage(
        tracked=TrackedMessage(), topic=0, draw=None, urgency=urgency, queued_at=queued_at
    )
    queue.pending["panel"] = message
    schedule.update(queue)
    return queue


def started(schedule, now):
    return [queue for queue, _, _ in schedule.start(now)]


def test_at_the_ceiling_a_turn_passes_onlookers_who_then_go_oldest_first():
    schedule = Schedule(paced=True)
    onlookers = [waiting(schedule, chat, Urgency.REFRESH, queued_at=-chat) for chat in range(1, 31)]
    first = started(schedule, 0)
    assert first == onlookers[:5:-1]
    assert schedule.next_at() == inf
    turn = waiting(schedule, 99, Urgency.TURN)
    assert started(schedule, 0) == [turn]
    for queue in (*first, turn):
        schedule.end(queue, 0.5, spent=True)
    assert schedule.next_at() == 1.5
    assert started(schedule, 1.4) == []
    assert started(schedule, 1.5) == onlookers[5::-1]


def test_without_pacing_turns_do_not_starve_onlookers():
    schedule = Schedule(paced=False)
    for chat in range(1, 101):
        waiting(schedule, chat, Urgency.TURN if chat % 2 else Urgency.REFRESH)
    going = Counter(queue.sending.urgency for queue in started(schedule, 0))
    assert going == {Urgency.TURN: 32, Urgency.REFRESH: 1}


def test_a_queue_that_has_changed_is_judged_as_it_is_now():
    schedule = Schedule(paced=True)
    queue = waiting(schedule, 1, Urgency.TURN)
    queue.held_until = 40
    schedule.update(queue)
    assert (started(schedule, 0), schedule.next_at()) == ([], 40)
    assert started(schedule, 40) == [queue]
    assert started(schedule, 80) == []


def test_a_sweep_keeps_nothing_of_a_queue_that_is_done_with():
    schedule = Schedule(paced=True)
    ahead, behind = (waiting(schedule, chat, Urgency.TURN) for chat in (1, 2))
    behind.pending.clear()
    schedule.update(behind)
    held = sys.getrefcount(behind)
    schedule.sweep()
    assert sys.getrefcount(behind) < held
    assert started(schedule, 0) == [ahead]
