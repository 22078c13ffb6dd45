import platform
import sys

import pytest

from tests.support.command import apart

HOLES = """
from pathlib import Path
from bot.runtime import heap

def pages():
    return int(Path("/proc/self/statm").read_text().split()[1])

blocks = [(b"x" * (100_000 + n), b"y" * (1000 + n)) for n in range(400)]
kept = [small for _, small in blocks]
del blocks
before = pages()
heap.trim()
print(pages() / before)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="Only glibc is asked")
def test_holes_between_small_objects_are_given_back():
    assert float(apart(sys.executable, "-c", HOLES).stdout) < 0.6
