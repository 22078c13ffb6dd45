import time

from bot.sandbox.demo import demo_sandbox


def first_message(sandbox):
    person = next(iter(sandbox.people.values()))
    return sandbox.say(person, sandbox.dm(person), "/start")


async def test_a_later_run_has_the_same_chats_and_higher_ids(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1_820_000_000)
    earlier = demo_sandbox()
    last = [first_message(earlier) for _ in range(99)][-1]
    monkeypatch.setattr(time, "time", lambda: 1_820_000_010)
    later = demo_sandbox()
    assert list(later.chats) == list(earlier.chats)
    assert last.id < first_message(later).id < 2**31
    old, new = [await each.updates.poll(0, 100, 0) for each in (earlier, later)]
    assert old[-1]["update_id"] < new[0]["update_id"]


def test_the_people_follow_the_language():
    sandbox = demo_sandbox()
    sandbox.set_language("zh-Hant")
    people = [(person.name, person.language) for person in sandbox.people.values()]
    assert people == [(f"玩家{letter}", "zh-hant") for letter in "甲乙丙丁"]
