import sys

import pytest


@pytest.mark.parametrize(
    ("event", "arguments"),
    [
        ("socket.getaddrinfo", ("elsewhere.invalid", 443, 0, 0, 0)),
        ("socket.connect", (None, ("elsewhere.invalid", 443))),
    ],
)
def test_the_guard_refuses_another_host(escapes, event, arguments):
    """Only the announcement is made, so nothing is tried even if the guard is broken."""
    with pytest.raises(BaseException, match=r"elsewhere\.invalid"):
        sys.audit(event, *arguments)
    assert escapes.pop() == "elsewhere.invalid"
