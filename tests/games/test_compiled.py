"""Where compiled code is kept, and when it is made again."""

import os
import subprocess
import sys

import pytest

CALLER = """
from games.compiled import entry_point
from kernel.inner import inner

@entry_point
def outer():
    return inner()
"""
INNER = """
from games.compiled import compiled

@compiled
def inner():
    return {}
"""
SCRIPT = "from kernel.caller import outer; print(outer(), len(outer.stats.cache_hits))"


@pytest.fixture
def kernel(tmp_path):
    """A package whose own cache folder cannot be made."""
    folder = tmp_path / "kernel"
    folder.mkdir()
    for name, text in [("__init__.py", ""), ("__pycache__", ""), ("caller.py", CALLER)]:
        (folder / name).write_text(text)
    (folder / "inner.py").write_text(INNER.format(1))
    return folder


def answer_and_cache_hits(kernel, cache):
    places = dict.fromkeys(("NUMBA_CACHE_DIR", "XDG_CACHE_HOME", "HOME"), str(cache))
    environment = os.environ | places | {"PYTHONPATH": str(kernel.parent)}
    return subprocess.check_output([sys.executable, "-c", SCRIPT], env=environment).split()


def test_code_is_read_from_the_cache_until_any_file_of_its_package_changes(kernel, tmp_path):
    assert answer_and_cache_hits(kernel, tmp_path / "cache") == [b"1", b"0"]
    assert answer_and_cache_hits(kernel, tmp_path / "cache") == [b"1", b"1"]
    (kernel / "inner.py").write_text(INNER.format(2))
    assert answer_and_cache_hits(kernel, tmp_path / "cache") == [b"2", b"0"]


def test_code_runs_where_nothing_can_be_written(kernel):
    assert answer_and_cache_hits(kernel, kernel / "caller.py" / "cache") == [b"1", b"0"]
