import asyncio


def texts(updates):
    return [update["message"]["text"] for update in updates]


async def waiting_poll(sandbox, api, **parameters):
    poll = asyncio.create_task(api.answer("getUpdates", timeout=30, **parameters))
    await sandbox.until(lambda: sandbox.updates.polling)
    return poll


async def test_an_update_comes_again_until_it_is_confirmed(sandbox, api, east, dm):
    for text in "abc":
        sandbox.say(east, dm, text)
    first = await api("getUpdates", limit=2)
    assert (texts(first), sandbox.unconfirmed) == (["a", "b"], 3)
    assert texts(await api("getUpdates", offset=first[1]["update_id"])) == ["b", "c"]
    assert texts(await api("getUpdates", offset=-1)) == ["c"]
    assert sandbox.unconfirmed == 1


async def test_a_long_poll_wakes_for_an_allowed_update(sandbox, api, east, dm):
    poll = await waiting_poll(sandbox, api, allowed_updates=["edited_message"])
    sandbox.edit(sandbox.say(east, dm, "a"), "b")
    [update] = (await poll)["result"]
    assert update["edited_message"]["text"] == "b"


async def test_a_second_poller_ousts_the_first(sandbox, api, east, dm):
    first = await waiting_poll(sandbox, api)
    second = asyncio.create_task(api("getUpdates", timeout=30))
    answer = await first
    assert answer["error_code"] == 409
    assert "terminated by other getUpdates request" in answer["description"]
    sandbox.say(east, dm, "a")
    assert texts(await second) == ["a"]


async def test_a_webhook_is_in_the_way_until_it_is_deleted(sandbox, api, east, dm):
    poll = await waiting_poll(sandbox, api)
    await api("setWebhook", url="https://example.invalid/hook")
    assert (await poll)["description"] == "Conflict: terminated by setWebhook request"
    sandbox.say(east, dm, "a")
    assert (await api.refusal("getUpdates")).startswith("409 Conflict: can't use getUpdates")
    info = await api("getWebhookInfo")
    assert (info["url"], info["pending_update_count"]) == ("https://example.invalid/hook", 1)
    await api("deleteWebhook")
    assert texts(await api("getUpdates")) == ["a"]
    await api("deleteWebhook", drop_pending_updates=True)
    assert await api("getUpdates") == []


async def test_taps_wait_150_seconds_and_messages_a_day(sandbox, api, clock, east, dm):
    start = clock.time
    sandbox.tap(east, sandbox.say(east, dm, "a"), "x")
    for age, left in ((149, 2), (151, 1), (86_399, 1), (86_401, 0)):
        clock.time = start + age
        assert len(await api("getUpdates")) == left


async def test_ids_restart_after_a_quiet_week_and_the_old_offset_hides_nothing(
    sandbox, api, clock, east, dm
):
    sandbox.say(east, dm, "a")
    [old] = await api.drain()
    clock.time += 8 * 86_400
    sandbox.say(east, dm, "b")
    [new] = await api("getUpdates", offset=old["update_id"] + 1)
    assert new["update_id"] < old["update_id"]


async def test_a_repeated_update_comes_exactly_once_more(sandbox, api, east, dm):
    sandbox.updates.repeat()
    sandbox.say(east, dm, "a")
    [update] = await api("getUpdates")
    assert await api("getUpdates", offset=update["update_id"] + 1) == [update]
    assert await api("getUpdates", offset=update["update_id"] + 1) == []
