"""Sends a file that was asked for, in the asker's DM if their group forbids files."""

from bot.chat.messages.content import ChatAddress, Content
from bot.chat.messages.events import User
from bot.chat.outbox.messenger import NoDocuments
from bot.chat.outbox.outbox import Outbox
from locales import Say


def send_document(
    outbox: Outbox, place: ChatAddress, asker: User, content: Content, say: Say
) -> None:
    """Sends a message with a file to `place`. If it cannot go there, says where it is or why."""

    def tell(key: str) -> None:
        outbox.post(place, Content(say.html(key)), asker=asker.id)

    def after_group(failure: Exception | None) -> None:
        if not isinstance(failure, NoDocuments):
            return
        if asker.anonymous:
            tell("file-forbidden-anonymous")
        else:
            outbox.post(ChatAddress(asker.id), content, asker=asker.id, report=after_dm)

    def after_dm(failure: Exception | None) -> None:
        tell("file-forbidden" if failure else "file-sent-in-dm")

    outbox.post(place, content, asker=asker.id, report=after_group)
