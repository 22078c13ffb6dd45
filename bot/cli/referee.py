"""`paizhuo referee`: answers questions about the rules, with the code that the tables use."""

import errno
import sys
from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from io import BufferedReader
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
                raise  # The reader closed the pipe, and click exits quietly.
            click.echo(f"Error: Cannot read {name}: {error.strerror}.", err=True)
            status = UNREADABLE_FILE
    sys.exit(status)


def answer(line: str) -> Answer:
    """The answer to one line, or an object with an `error` that says what is wrong."""
    try:
        question = json_lines.parse(line)
        return _answerer_for(field(question, "ask", str))(question)
    except Illegal as illegal:
        return {"error": _error_text(illegal)}
    except Exception as error:  # A fault on one line must not stop the others being answered.
        return {"error": f"{OUR_FAULT} ({type(error).__name__})."}


def _answerer_for(ask: str) -> Callable[[Question], Answer]:
    """The function that answers questions named `ask`.

    Only that game is loaded, unless the name is not exact and must be looked up among all.
    """
    topic, _, name = ask.partition(".")
    if topic in TOPICS and name in _questions(topic):
        return _questions(topic)[name]
    known = {f"{topic}.{name}": q for topic in TOPICS for name, q in _questions(topic).items()}
    return known[one_of("ask", ask, known)]


def _questions(topic: str) -> Mapping[str, Callable[[Question], Answer]]:
    if topic == LEDGER:
        return cast("Mapping[str, Any]", import_module("bot.core.scorebook.transfers").QUESTIONS)
    return catalog.game(topic).questions


def _error_text(illegal: Illegal) -> str:
    from locales import voice  # Parsing the texts takes longer than most answers.

    # Fluent rounds a number through a float, and cannot format one of many digits at all.
    details = {
        name: str(value) if isinstance(value, int) and abs(value) >= 2**53 else value
        for name, value in illegal.details.items()
    }
    return voice("en")(illegal.key, **details)


def _lines(name: str) -> Iterator[str]:
    """The lines of a file, or of standard input for "-"."""
    if name == "-" and (sys.stdin is None or sys.stdin.closed):
        return
    with click.open_file(name, "rb") as file:
        yield from json_lines.lines(cast("BufferedReader[Any]", file))


def _print(reply: Answer) -> None:
    try:
        click.echo(json_lines.encode(reply), nl=False)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise click.ClickException(f"Cannot write the answers: {error.strerror}.") from None
