"""Nothing but another `keep_last` message lies below a `keep_last` message."""

import pytest

from bot.chat.messages.content import ChatAddress, Content
from bot.chat.outbox.budget import Urgency
from bot.chat.outbox.keep_last import READING_TIME
from bot.wording.text import lines


class Dm:
    """One person's DM, in which the test shows live messages."""

    def __init__(self, world):
        self.world = world
        (self.person,) = world.people("Ann")
        self.chat = world.dm(self.person)

    @property
    def outbox(self):
        return self.world.app.chat.services.outbox

    @property
    def texts(self):
        return [message.text for message in self.chat.messages]

    async def show(self, key, text, **options):
        """A text that starts with "turn" is `keep_last`."""
        place, content, turn = ChatAddress(self.chat.id), Content(lines(text)), "turn" in text
        self.outbox.show(key, place, lambda: content, Urgency.TURN, keep_last=turn, **options)
        await self.world.wait(1)

    async def say(self, text):
        return await self.world.say(self.person, self.chat, text)

    async def calls_in(self, seconds):
        before = len(self.world.telegram.calls)
        await self.world.wait(seconds)
        return [call.method for call in self.world.telegram.calls[before:] if call.chat]


@pytest.fixture
def dm(paced_world):
    return Dm(paced_world)


async def test_a_turn_that_is_already_last_is_edited_in(dm):
    await dm.show("a", "waiting")
    panel = dm.chat.last
    await dm.show("a", "turn")
    assert dm.chat.messages == [panel]
    assert panel.text == "turn"
    assert await dm.calls_in(60) == []


async def test_a_turn_comes_below_a_reply_and_a_waiting_panel_does_not(dm):
    await dm.show("a", "waiting")
    reply = await dm.say("/help")
    await dm.world.wait(1)
    await dm.show("a", "still waiting")
    assert dm.texts == ["still waiting", "/help", reply.text]
    await dm.show("a", "turn")
    assert dm.texts == ["/help", reply.text, "turn"]


async def test_a_covered_turn_is_sent_again_once_the_reply_could_be_read(dm):
    delivered = []
    await dm.show("a", "turn", done=lambda: delivered.append("turn"))
    reply = await dm.say("/help")
    assert await dm.calls_in(READING_TIME - 0.1) == []
    assert await dm.calls_in(60) == ["sendMessage", "deleteMessage"]
    assert dm.texts == ["/help", reply.text, "turn"]
    assert delivered == ["turn"]


async def test_a_turn_that_is_over_is_not_sent_again(dm):
    await dm.show("a", "turn")
    await dm.say("/help")
    await dm.world.wait(1)
    await dm.show("a", "waiting")
    assert await dm.calls_in(60) == []


async def test_a_message_that_gets_no_answer_covers_a_turn_too(dm):
    await dm.show("a", "turn")
    await dm.say("/help@another_bot")
    await dm.world.wait(READING_TIME)
    assert dm.texts == ["/help@another_bot", "turn"]


async def test_paging_a_menu_moves_nothing(dm):
    menu = await dm.say("/help")
    await dm.world.wait(1)
    await dm.show("a", "turn")
    panel = dm.chat.last
    dm.outbox.rewrite(ChatAddress(dm.chat.id), menu.id, False, Content(lines("page 2")))
    assert await dm.calls_in(60) == ["editMessageText"]
    assert dm.chat.last is panel


async def test_two_turns_stay_put_until_the_lower_one_is_over(dm):
    await dm.show("a", "turn a")
    await dm.show("b", "turn b")
    await dm.show("a", "next turn a")
    assert await dm.calls_in(60) == []
    assert dm.texts == ["next turn a", "turn b"]
    await dm.show("b", "waiting b")
    assert await dm.calls_in(60) == ["sendMessage", "deleteMessage"]
    assert dm.texts == ["waiting b", "next turn a"]


async def test_a_finished_panel_covers_a_turn(dm):
    await dm.show("a", "waiting a")
    await dm.show("b", "waiting b")
    await dm.show("b", "closed b", last=True)
    await dm.show("a", "turn a")
    assert dm.texts == ["closed b", "turn a"]


async def test_after_a_restart_a_turn_goes_below_whatever_may_be_there(dm):
    await dm.show("a", "waiting")
    dm.world.telegram.append(dm.chat, dm.world.telegram.bot).text = "copy"
    await dm.world.restart()
    await dm.show("a", "turn")
    assert dm.texts == ["copy", "turn"]


async def test_a_released_turn_is_still_known_to_be_last(dm):
    await dm.show("a", "turn")
    panel = dm.chat.last
    assert dm.outbox.release(["a"])
    await dm.show("a", "next turn")
    assert dm.chat.messages == [panel]


async def test_a_turn_is_not_tried_for_ever_where_the_bot_is_blocked(dm):
    await dm.show("a", "turn")
    await dm.say("/help")
    dm.world.telegram.block(dm.person)
    assert await dm.calls_in(600) == ["sendMessage"]
