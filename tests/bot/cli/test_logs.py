import logging
import sys
import threading
import warnings

import pytest

from bot.cli import logs

SECRET = "AAH-made_up_for_these_tests_0123456"
TOKEN = f"123456789:{SECRET}"
URL = f"http://127.0.0.1:9/bot{TOKEN}/getMe"


def fail():
    try:
        raise ValueError(URL.replace(":", "%3A"))
    except ValueError as error:
        raise RuntimeError(SECRET) from error


def in_a_traceback():
    try:
        fail()
    except RuntimeError:
        logging.getLogger("telegram.Bot").exception("Failed")


def uncaught():
    try:
        fail()
    except RuntimeError:
        sys.excepthook(*sys.exc_info())


def in_a_thread():
    thread = threading.Thread(target=fail)
    thread.start()
    thread.join()


def in_a_finaliser():
    type("Doomed", (), {"__del__": lambda _: fail()})()


@pytest.mark.filterwarnings("always")
@pytest.mark.parametrize(
    "leak",
    [
        pytest.param(lambda: logging.getLogger("bot.app").debug("At %s", URL), id="ours"),
        pytest.param(lambda: logging.getLogger("aiohttp").error("%r", [URL]), id="a library"),
        pytest.param(lambda: warnings.warn(URL, stacklevel=1), id="a warning"),
        in_a_traceback,
        uncaught,
        in_a_thread,
        in_a_finaliser,
    ],
)
def test_the_token_is_hidden_wherever_it_turns_up(capsys, leak):
    logs.start(logging.DEBUG, TOKEN)
    leak()
    printed = capsys.readouterr().err
    assert "[hidden]" in printed
    assert SECRET not in printed


def test_a_faulty_call_does_not_print_its_arguments(capsys):
    logs.start(logging.DEBUG, TOKEN)
    logging.getLogger("bot").error("%d", TOKEN)
    assert SECRET not in capsys.readouterr().err


@pytest.mark.parametrize("name", ["aiohttp.client", "telegram.Bot", "aiosqlite"])
def test_a_library_cannot_log_hands_even_if_it_asks_to(capsys, caplog, name):
    logs.start(logging.DEBUG, TOKEN)
    with caplog.at_level(logging.DEBUG, name):
        logging.getLogger(name).info("123456789p")
    assert capsys.readouterr().err == ""


def test_the_level_applies_and_the_journal_gets_no_second_time(capsys, monkeypatch):
    monkeypatch.setenv("JOURNAL_STREAM", "8:1")
    logs.start(logging.INFO, TOKEN)
    logging.getLogger("bot.app").debug("Quiet")
    logging.getLogger("bot.app").info("Through socks5://ann:open@sesame@127.0.0.1:1080")
    assert capsys.readouterr().err == "INFO Through socks5://[hidden]@127.0.0.1:1080\n"
