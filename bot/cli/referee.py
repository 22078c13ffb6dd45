"""`paizhuo referee`: the tables' own rule code, asked from outside."""

import errno
import io
import sys
from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from pathlib import Path
from typing import Any, cast

import click

from bot.cli import json_lines
from bot.core import catalog
from games.protocol import Answer, Illegal, Question
from games.questions import field, one_of

LEDGER = "ledger"
TOPICS = (*catalog.GAMES, LEDGER)

REFUSED = 1
UNREADABLE_FILE = 2

OUR_FAULT = "The referee failed on this question, which is a fault in Paizhuo"


@click.command()
@click.argument("files", nargs=-1, type=click.Path(allow_dash=True, readable=False))
def referee(files: tuple[str, ...]) -> None:
    """Answer questions about the rules, as JSON Lines.

    Reads one question a line from FILES, or from standard input, and prints one answer a line.
    A bad question is answered {"error": "..."}, the others still are, and the exit status is 1.

    \b
    Example of a question:
      {"ask": "mahjong.distance", "flips": "3m7z", "hand": "123456789p1122s"}
    """
    status = 0
    for name in files or ("-",):
        try:
            for line in _lines(name):
                reply = answer(line)
                _print(reply)
                if "error" in reply:
                    status = max(status, REFUSED)
        except OSError as error:
            if error.errno == errno.EPIPE:
                raise  # The reader has had enough, and click leaves quietly.
            click.echo(f"Error: Cannot read {name}: {error.strerror}.", err=True)
            status = UNREADABLE_FILE
    sys.exit(status)


def answer(line: str) -> Answer:
    """The answer to one line, or the cause of its refusal."""
    try:
        question = json_lines.parse(line)
        return _asked(field(question, "ask", str))(question)
    except Illegal as illegal:
        return {"error": _in_words(illegal)}
    except Exception as error:  # One question must not cost the answers to all the rest.
        return {"error": f"{OUR_FAULT} ({type(error).__name__})."}


def _asked(ask: str) -> Callable[[Question], Answer]:
    """Loads only the game that is asked about, unless all must be listed for a wrong name."""
    topic, _, name = ask.partition(".")
    if topic in TOPICS and name in _questions(topic):
        return _questions(topic)[name]
    known = {f"{topic}.{name}": q for topic in TOPICS for name, q in _questions(topic).items()}
    return known[one_of("ask", ask, known)]


def _questions(topic: str) -> Mapping[str, Callable[[Question], Answer]]:
    if topic == LEDGER:
        return cast("Mapping[str, Any]", import_module("bot.chat.handlers.book.plan").QUESTIONS)
    return catalog.game(topic).questions


def _in_words(illegal: Illegal) -> str:
    from locales import voice  # Parsing the texts takes longer than most answers.

    # Fluent rounds a number through a float, and cannot format one of many digits at all.
    details = {
        name: str(value) if isinstance(value, int) and abs(value) >= 2**53 else value
        for name, value in illegal.details.items()
    }
    return voice("en")(illegal.key, **details)


def _lines(name: str) -> Iterator[str]:
    if name != "-":
        with Path(name).open("rb") as file:
            yield from json_lines.lines(file)
    elif sys.stdin is not None and not sys.stdin.closed:
        yield from json_lines.lines(io.BufferedReader(cast("Any", _Arriving(sys.stdin.buffer))))


class _Arriving(io.RawIOBase):
    """Standard input as it arrives, and left open afterwards."""

    def __init__(self, stream: Any) -> None:
        self._stream = stream

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        return int(self._stream.readinto1(buffer))


def _print(reply: Answer) -> None:
    try:
        click.echo(json_lines.encode(reply), nl=False)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise click.ClickException(f"Cannot write the answers: {error.strerror}.") from None
