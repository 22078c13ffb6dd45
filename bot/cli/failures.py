"""Errors that end a command with one line and no traceback."""

import click


class BadSetting(click.ClickException):
    """A setting is missing or wrong. The message never quotes a secret.

    Its exit status tells systemd not to restart the bot, since only the host can fix it.
    """

    exit_code = 2
