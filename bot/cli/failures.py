"""What ends a command with one line and no traceback."""

import click


class BadSetting(click.ClickException):
    """Only the host can mend it, so a service should not start again. It quotes no secret."""

    exit_code = 2
