"""Checks the proxy settings, and puts them in the environment for the HTTP client."""

import os

from bot.cli import settings
from bot.cli.failures import BadSetting

PROXIES = ("HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY")
EXEMPT = "NO_PROXY"

_SCHEMES = ("http", "https", "socks5", "socks5h")
_SCHEME_ALIASES = {"": "http", "socks": "socks5"}
"""People leave out http://, and desktops write a SOCKS 5 proxy as socks://."""


def adopt() -> None:
    """Checks the proxy settings, also those in `.env`, and puts them in the environment."""
    for name in PROXIES:
        written = _read(name)
        _set_variable(name, written and _proxy_url(name, written))
    _set_variable(EXEMPT, _read(EXEMPT))


def bypass() -> None:
    """Makes every connection direct, whatever proxy is set."""
    for name in PROXIES:
        _set_variable(name, "")
    _set_variable(
        EXEMPT, "*"
    )  # Windows and macOS have a proxy of their own when the environment has none.


def _read(name: str) -> str:
    """A proxy setting. If both spellings of its name are set, lower case wins, as in curl."""
    return settings.ascii_value(name.lower() if name.lower() in os.environ else name)


def _proxy_url(name: str, written: str) -> str:
    scheme, _, address = written.rpartition("://")
    url = f"{_SCHEME_ALIASES.get(scheme.lower(), scheme.lower())}://{address}"
    if not settings.is_address(url, _SCHEMES):
        raise BadSetting(
            f"{name} must be the address of a proxy, such as http://127.0.0.1:7890"
            " or socks5://127.0.0.1:1080."
        )
    return url


def _set_variable(name: str, value: str) -> None:
    for spelling in (name.lower(), name):
        os.environ.pop(spelling, None)
    if value:
        os.environ[name] = value
