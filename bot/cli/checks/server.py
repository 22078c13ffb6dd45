"""The checks that ask Telegram: the token, the connection, a webhook, groups and the Mini App."""

import logging
from pathlib import Path
from urllib.parse import urlsplit

from bot.chat.outbox.messenger import BadToken, Failure, LoggedOut, Unreachable
from bot.chat.telegram.client import Client, Identity
from bot.cli import logs, proxy, settings
from bot.cli.checks.finding import Finding, failed, passed, skipped
from bot.cli.failures import BadSetting
from bot.config import Config

_FIX_TOKEN = (
    "Send /mybots to @BotFather, choose the bot and API Token, and copy it to PAIZHUO_TOKEN."
)
_FIX_CONNECTION = (
    "Check the network. Where Telegram is blocked, set HTTPS_PROXY to a proxy that is running,"
    " such as socks5://127.0.0.1:1080."
)
_FIX_SERVER = "If PAIZHUO_API_URL is set, check that it names a Bot API server."
_FIX_WEBHOOK = (
    "Stop the program that set it, or give Paizhuo a bot of its own. `paizhuo run` removes a"
    " webhook when it starts."
)
_FIX_GROUPS = "Send /setjoingroups to @BotFather, choose the bot, and press Enable."


async def check_server() -> list[Finding]:
    """Checks the token, the connection, the webhook and groups. Without a token, calls nothing."""
    try:
        token = settings.token()
    except BadSetting as error:
        return [failed("token", error.message), *skipped("connection", "webhook", "groups")]
    try:
        config = Config(token=token, database=Path(), api_url=settings.api_url())
        proxy.adopt()
    except BadSetting as error:
        return [failed("connection", error.message), *skipped("token", "webhook", "groups")]
    logs.start(logging.ERROR, token)
    return [
        found._replace(text=logs.redact(found.text, token)) for found in await _ask_server(config)
    ]


async def _ask_server(config: Config) -> list[Finding]:
    server = urlsplit(config.api_url).hostname
    try:
        async with Client(config) as client:
            identity = await client.identify()
            webhook = await client.webhook()
    except BadToken as error:
        return [
            passed("connection", f"{server} answers."),
            failed("token", str(error), "" if isinstance(error, LoggedOut) else _FIX_TOKEN),
            *skipped("webhook", "groups"),
        ]
    except Unreachable as error:
        return [
            failed("connection", f"Cannot reach {server}: {error}", _FIX_CONNECTION),
            *skipped("token", "webhook", "groups"),
        ]
    except Failure as error:
        return [
            failed("connection", f"{server} refuses the bot's calls: {error}", _FIX_SERVER),
            *skipped("token", "webhook", "groups"),
        ]
    # The rest of a webhook's address is usually a secret.
    receiver = urlsplit(webhook).hostname or "another server"
    return [
        passed("connection", f"{server} answers."),
        passed("token", f"It is that of @{identity.username}."),
        failed("webhook", f"This bot's messages go to {receiver}.", _FIX_WEBHOOK)
        if webhook
        else passed("webhook", "There is none."),
        passed("groups", "The bot may be added to groups.")
        if identity.can_join_groups
        else failed("groups", "The bot may not be added to groups.", _FIX_GROUPS),
        *_check_main_app(identity),
    ]


def _check_main_app(identity: Identity) -> list[Finding]:
    """Checks that BotFather has a Mini App, if the bot serves one. Its address cannot be read."""
    try:
        url = settings.web_url()
    except BadSetting:  # The check of the address reports it.
        return []
    if not url:
        return []
    if identity.has_main_web_app:
        return [passed("botfather", f"A Mini App is set. See for yourself that it is {url}/")]
    text = "No Mini App is set, so a group's Open table button goes by way of the private chat."
    fix = (
        "Send /mybots to @BotFather, choose the bot, Bot Settings and Configure Mini App, and"
        f" enable it with {url}/"
    )
    return [failed("botfather", text, fix)]
