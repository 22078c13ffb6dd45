"""Errors that end a command with one line and no traceback."""

import errno
import os

import click


class BadSetting(click.ClickException):
    """A setting is missing or wrong. The message never quotes a secret.

    Its exit status tells systemd not to restart the bot, since only the host can fix it.
    """

    exit_code = 2


def why_not_listening(error: OSError) -> str:
    """Why a port could not be listened on, in a few words."""
    taken = error.errno == errno.EADDRINUSE
    return "it is in use" if taken else os.strerror(error.errno or 0).lower()
