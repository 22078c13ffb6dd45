"""The bot's command menus, by scope and language."""

import re

from bot.sandbox.chats import Chat, Person
from bot.sandbox.errors import Json, bad_request

MAX_COMMANDS = 100
MAX_DESCRIPTION = 256

_COMMAND = re.compile(r"[a-z0-9_]{1,32}")
_LANGUAGE = re.compile(r"(?:[a-z]{2})?")
_SCOPES = {
    **dict.fromkeys(
        ("default", "all_private_chats", "all_group_chats", "all_chat_administrators"), ()
    ),
    **dict.fromkeys(("chat", "chat_administrators"), ("chat_id",)),
    "chat_member": ("chat_id", "user_id"),
}


class Menus:
    """The command lists that the bot has set with `setMyCommands`."""

    def __init__(self) -> None:
        self._menus: dict[tuple[str, str], list[Json]] = {}

    def register(self, commands: list[Json], scope: Json, language: str) -> None:
        """Checks and stores the commands for one scope and language."""
        if scope.get("type") not in _SCOPES:
            raise bad_request("can't parse BotCommandScope: Unsupported type specified")
        if not _LANGUAGE.fullmatch(language):
            raise bad_request("invalid language code specified")
        if len(commands) > MAX_COMMANDS:
            raise bad_request("BOT_COMMANDS_TOO_MUCH")
        for each in commands:
            if not _COMMAND.fullmatch(each["command"]):
                raise bad_request("BOT_COMMAND_INVALID")
            if not each["description"].strip():
                raise bad_request("command description must be non-empty")
            if len(each["description"]) > MAX_DESCRIPTION:
                raise bad_request(f"command description length must not exceed {MAX_DESCRIPTION}")
        name = " ".join(str(scope[field]) for field in ("type", *_SCOPES[scope["type"]]))
        self._menus[name, language] = commands

    def shown(self, person: Person, chat: Chat) -> list[Json]:
        """The commands that this person sees here: the narrowest scope's, in their language."""
        if chat.person:
            scopes = [f"chat {chat.id}", "all_private_chats"]
        else:
            scopes = [
                f"chat_member {chat.id} {person.id}",
                f"chat_administrators {chat.id}",
                f"chat {chat.id}",
                "all_chat_administrators",
                "all_group_chats",
            ]
            if chat.status(person) not in ("creator", "administrator"):
                scopes = [scope for scope in scopes if "administrators" not in scope]
        for scope in (*scopes, "default"):
            for language in ((person.language or "")[:2], ""):
                if menu := self._menus.get((scope, language)):
                    return menu
        return []
