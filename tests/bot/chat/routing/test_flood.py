from bot.chat.messages.content import ChatAddress
from bot.chat.messages.events import Event, Kind, User
from bot.chat.routing.flood import FloodGuard, Verdict


def verdicts(guard, times, user=1):
    events = (
        Event(
            update_id=0,
            kind=Kind.COMMAND,
            place=ChatAddress(-1),
            title="",
            user=User(user, ""),
            sent_at=at,
        )
        for at in times
    )
    return [guard.check(event, now=5000) for event in events]


def test_hammering_gets_one_warning_and_earns_nothing_until_it_stops():
    guard = FloodGuard()
    judged = verdicts(guard, range(1000, 1100))
    assert judged == [Verdict.ALLOW] * 7 + [Verdict.WARN] + [Verdict.IGNORE] * 92
    assert verdicts(guard, [1099], user=2) == [Verdict.ALLOW]
    assert verdicts(guard, [1105]) == [Verdict.ALLOW]


def test_what_piled_up_during_downtime_is_no_flood():
    assert set(verdicts(FloodGuard(), range(1000, 2000, 10))) == {Verdict.ALLOW}
