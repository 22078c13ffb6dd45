"""The proxy settings, checked and put where the HTTP client looks: in the environment."""

import os
import re
from ipaddress import ip_address

from bot.cli import settings
from bot.cli.failures import BadSetting

PROXIES = ("HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY")
EXEMPT = "NO_PROXY"

_SCHEMES = ("http", "https", "socks5", "socks5h")
_HOST = re.compile(r"[A-Za-z0-9_.*-]+(:[0-9]+|/[0-9]+)?")


def adopt() -> None:
    """Takes in those of `.env` too."""
    for name in PROXIES:
        written = _written(name)
        _put(name, written and _checked(name, written))
    # httpx fails outright on an entry that it cannot read, such as the common fe80::/10.
    hosts = re.split(r"[,;\s]+", _written(EXEMPT))
    _put(EXEMPT, ",".join(filter(_readable, (host.strip("[]") for host in hosts))))


def bypass() -> None:
    for name in PROXIES:
        _put(name, "")
    _put(EXEMPT, "*")  # Windows and macOS have a proxy of their own when the environment has none.


def _written(name: str) -> str:
    """Of a name's two spellings the lower case wins, as in curl."""
    return settings.narrow(name.lower() if name.lower() in os.environ else name)


def _readable(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return _HOST.fullmatch(host) is not None
    return True


def _checked(name: str, written: str) -> str:
    # Desktops write a SOCKS 5 proxy as socks://, and people leave out http://.
    url = re.sub(
        r"(?i)^socks://", "socks5://", written if "://" in written else f"http://{written}"
    )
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
