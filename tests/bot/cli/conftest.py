"""A command may change the environment and the logging, so each test gets its own."""

import logging
import os
import shutil
import ssl
import subprocess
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


@pytest.fixture(scope="session")
def certificate(tmp_path_factory):
    if not shutil.which("openssl"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("There is no openssl on PATH")
    folder = tmp_path_factory.mktemp("tls")
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1"
        " -subj /CN=loopback -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem"
    )
    subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return folder / "cert.pem"


@pytest.fixture
def tls(certificate):
    """A server's context, with a certificate for 127.0.0.1 that nothing trusts yet."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, certificate.with_name("key.pem"))
    return context
