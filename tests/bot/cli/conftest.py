"""A command may change the environment and the logging, so each test gets its own."""

import logging
import os
import sys
import threading
from unittest import mock

import pytest

from bot.cli import logs


@pytest.fixture(autouse=True)
def _own_process(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for owner, name in [
        (sys, "excepthook"),
        (sys, "unraisablehook"),
        (threading, "excepthook"),
        (logging, "raiseExceptions"),
    ]:
        monkeypatch.setattr(owner, name, getattr(owner, name))
    monkeypatch.setattr(logging.root, "handlers", [])
    levels = {logger: logger.level for logger in map(logging.getLogger, (None, *logs.OUR_PACKAGES))}
    with mock.patch.dict(os.environ, PAIZHUO_DB=str(tmp_path / "paizhuo.db")):
        yield
    logging.captureWarnings(False)
    for logger, level in levels.items():
        logger.setLevel(level)
