"""The proxy settings, checked and put where the HTTP client looks: in the environment."""

import os

from bot.cli import settings
from bot.cli.failures import BadSetting

PROXIES = ("HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY")
EXEMPT = "NO_PROXY"

_SCHEMES = ("http", "https", "socks5", "socks5h")
_MEANT = {"": "http", "socks": "socks5"}
"""People leave out http://, and desktops write a SOCKS 5 proxy as socks://."""


def adopt() -> None:
    """Takes in those of `.env` too."""
    for name in PROXIES:
        written = _written(name)
        _put(name, written and _checked(name, written))
    _put(EXEMPT, _written(EXEMPT))


def bypass() -> None:
    for name in PROXIES:
        _put(name, "")
    _put(EXEMPT, "*")  # Windows and macOS have a proxy of their own when the environment has none.


def _written(name: str) -> str:
    """Of a name's two spellings the lower case wins, as in curl."""
    return settings.narrow(name.lower() if name.lower() in os.environ else name)


def _checked(name: str, written: str) -> str:
    scheme, _, address = written.rpartition("://")
    url = f"{_MEANT.get(scheme.lower(), scheme.lower())}://{address}"
    if not settings.is_address(url, _SCHEMES):
        raise BadSetting(
            f"{name} must be the address of a proxy, such as http://127.0.0.1:7890"
            " or socks5://127.0.0.1:1080."
        )
    return url


def _put(name: str, value: str) -> None:
    for spelling in (name.lower(), name):
        os.environ.pop(spelling, None)
    if value:
        os.environ[name] = value
