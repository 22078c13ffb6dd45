import pytest

from bot.sandbox.errors import ApiError
from bot.sandbox.limits import STRICT_DMS, TELEGRAM, FloodControl

GROUP, DM = -1, 1


def admitted(limits, calls):
    """How many of these (chat, time) calls pass before the first is refused."""
    flood = FloodControl(limits)
    for count, (chat, time) in enumerate(calls):
        try:
            flood.admit(chat, 1_800_000_000 + time)
        except ApiError:
            return count
    return len(calls)


@pytest.mark.parametrize(
    ("limits", "calls", "passed"),
    [
        (TELEGRAM, [(GROUP, n) for n in range(99)], 20),
        (TELEGRAM, [(GROUP, 3 * n) for n in range(99)], 99),
        (TELEGRAM, [(DM, n) for n in range(99)], 99),
        (STRICT_DMS, [(DM, n) for n in range(99)], 20),
        (TELEGRAM, [(DM, 0)] * 99, 5),
        (TELEGRAM, [(DM, n / 2) for n in range(99)], 9),
        (TELEGRAM, [(n, 0) for n in range(99)], 30),
        (TELEGRAM, [(n, n / 30) for n in range(9999)], 9999),
    ],
)
def test_rates(limits, calls, passed):
    assert admitted(limits, calls) == passed


@pytest.mark.parametrize("limits", [TELEGRAM])
async def test_a_flood_silences_one_chat_but_not_deletes_or_answers(
    sandbox, api, clock, east, dm, group
):
    message = await api.send(dm)
    for count in range(4):
        await api("editMessageText", chat_id=dm.id, message_id=message.id, text=f"{count}")
    assert await api.answer("sendMessage", chat_id=dm.id, text="sixth") == {
        "ok": False,
        "error_code": 429,
        "description": "Too Many Requests: retry after 30",
        "parameters": {"retry_after": 30},
    }
    await api.send(group)
    await api("answerCallbackQuery", callback_query_id=sandbox.tap(east, message, "x").id)
    await api("deleteMessage", chat_id=dm.id, message_id=message.id)
    clock.time += 29
    assert (await api.refusal("sendMessage", chat_id=dm.id, text="early")).endswith("after 1")
    clock.time += 1
    assert dm.messages == []
    await api.send(dm)


def test_an_upload_gets_its_flood_wait_as_a_400_without_retry_after():
    flood = FloodControl(TELEGRAM)
    for _ in range(TELEGRAM.chat_burst):
        flood.admit(1, 0)
    with pytest.raises(ApiError) as refusal:
        flood.admit(1, 0, upload=True)
    assert refusal.value.json() == {
        "ok": False,
        "error_code": 400,
        "description": "Bad Request: too Many Requests: retry after 30",
    }


def test_a_poll_that_soon_repeats_an_offset_waits():
    flood, polls = FloodControl(TELEGRAM), [(0, 0), (0, 2), (1, 2), (1, 5)]
    assert [flood.least_poll_seconds(*poll) for poll in polls] == [0, 3, 0, 0]
