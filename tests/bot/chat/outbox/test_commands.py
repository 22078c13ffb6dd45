"""A command that the bot prints in a group reaches it, whichever bot wrote last."""

import pytest
from markupsafe import Markup

from bot.chat.messages.content import CAPTION_LIMIT, TEXT_LIMIT, Content, Document
from bot.chat.outbox.commands import with_username

COMMANDS = {"deal", "b", "code"}


@pytest.mark.parametrize(
    ("source", "sent"),
    [
        ("Send /deal.", "Send /deal@our_bot."),
        ("<b>/deal</b> 或 /deal，", "<b>/deal@our_bot</b> 或 /deal@our_bot，"),
        ("<code>x</code> /deal <code>y</code>", "<code>x</code> /deal@our_bot <code>y</code>"),
        ("<code>/deal</code> <pre>\n/deal</pre>", None),
        ('<a href="tg://user?id=1">/deal</a>', None),
        ("/deal@another_bot /dealer /weather", None),
        ("win/deal /deal/ https://t.me/deal &lt;/deal&gt; 发/deal", None),
    ],
)
def test_only_a_tappable_command_of_ours_gets_the_username(source, sent):
    assert with_username(Content(Markup(source)), COMMANDS, "our_bot").text == (sent or source)


@pytest.mark.parametrize(
    ("limit", "file"), [(TEXT_LIMIT, None), (CAPTION_LIMIT, Document("a", b""))]
)
def test_a_text_is_never_made_too_long(limit, file):
    def sent(length):
        content = Content(Markup("/deal ".ljust(length, ".")), document=file)
        return len(with_username(content, COMMANDS, "our_bot").text)

    assert (sent(limit - 8), sent(limit - 7)) == (limit, limit - 7)


def commands_in(message):
    text = message.text.encode("utf-16-le")
    return [
        text[2 * each["offset"] : 2 * (each["offset"] + each["length"])].decode("utf-16-le")
        for each in message.entities
        if each["type"] == "bot_command"
    ]


@pytest.mark.parametrize("language", ["en", "zh-hans", "zh-hant"])
async def test_a_printed_command_works_after_another_bot_has_spoken(world, language):
    (ann,) = people = world.people("Ann", language=language)
    group = world.group(people)
    printed = commands_in(await world.say(ann, group, "/help"))
    assert {command.partition("@")[2] for command in printed} == {world.telegram.bot.username}
    world.telegram.let_another_bot_say(group, "Rain later.")
    assert await world.say(ann, group, printed[0].partition("@")[0]) is None
    assert await world.say(ann, group, printed[0])
    assert "@" not in "".join(commands_in(await world.say(ann, world.dm(ann), "/help")))
