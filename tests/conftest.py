"""What holds for every test: it stays on this machine, and out of its owner's settings and data."""

import ipaddress
import os
import socket
import sys

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

_escapes = []


class LeftThisMachine(BaseException):
    """Not an `Exception`, so that no retry loop takes it for a network fault."""


def _is_local(host):
    name = host.decode() if isinstance(host, bytes) else host
    try:
        return name in (None, "localhost") or ipaddress.ip_address(name).is_loopback
    except ValueError:
        return False


def _stay_local(event, arguments):
    """An audit hook, which sees each look-up and connection before it is made, in any library."""
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if not _is_local(host):
        _escapes.append(host)
        raise LeftThisMachine(host)


sys.addaudithook(_stay_local)


@pytest.fixture(autouse=True)
def escapes():
    """The hosts that the test tried to reach. Any fails it, even if a thread hid the error."""
    yield _escapes
    tried, _escapes[:] = _escapes[:], []
    assert not tried, f"The test tried to reach {tried}"


@pytest.fixture(autouse=True, scope="session")
def _own_settings(tmp_path_factory):
    """The environment wins over `.env`, so these also mask a real bot's file in the checkout."""
    with pytest.MonkeyPatch.context() as patch, socket.socket() as closed_door:
        # Ours, and never listening: what a process finds if given a token and no server.
        closed_door.bind(("127.0.0.1", 0))
        for name in list(os.environ):
            if name.upper().startswith("PAIZHUO_") or name.upper().endswith("_PROXY"):
                patch.delenv(name)
        data = tmp_path_factory.mktemp("data")
        patch.setenv("XDG_DATA_HOME", str(data))
        patch.setenv("PAIZHUO_DB", str(data / "paizhuo.db"))
        patch.setenv("PAIZHUO_TOKEN", "")
        patch.setenv("PAIZHUO_API_URL", f"http://127.0.0.1:{closed_door.getsockname()[1]}")
        yield


pytest_plugins = [
    "tests.support.app",
    "tests.support.judge",
    "tests.support.room",
    "tests.support.world",
]
