"""The Fluent files and the source code, as the tests of the locales need to see them."""

import ast
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl

ROOT = Path(__file__).parents[2]
PACKAGES = ("bot", "games", "locales", "storage")


@cache
def entries(language):
    """Every message, term and unreadable stretch of a language's files, with its file's name."""
    parser = FluentParser(with_spans=False)
    return [
        (path.name, entry)
        for path in sorted((ROOT / "locales" / language).glob("*.ftl"))
        for entry in parser.parse(path.read_text("utf-8")).body
        if not isinstance(entry, ftl.BaseComment)
    ]


@cache
def messages(language):
    """Messages and terms by key. A term's key keeps its leading dash."""
    return {
        key_of(entry): entry for _, entry in entries(language) if not isinstance(entry, ftl.Junk)
    }


def key_of(node):
    return "-" * isinstance(node, ftl.Term | ftl.TermReference) + node.id.name


def within(node, kinds) -> Iterator[ftl.BaseNode]:
    if isinstance(node, kinds):
        yield node
    if isinstance(node, ftl.BaseNode | list):
        for child in node if isinstance(node, list) else vars(node).values():
            yield from within(child, kinds)


def references(entry):
    return {key_of(node) for node in within(entry, ftl.MessageReference | ftl.TermReference)}


@cache
def arguments(language, key):
    """Those of the messages that it quotes count too. A term is given its own."""
    entry = messages(language)[key]
    own = frozenset(node.id.name for node in within(entry, ftl.VariableReference))
    quoted = [other for other in references(entry) if not other.startswith("-")]
    return own.union(*(arguments(language, other) for other in quoted))


def wordings(pattern):
    """The text with 0 for each argument, as often as it takes to show every variant once."""
    parts = [_wordings(element) for element in pattern.elements]
    most = max(map(len, parts), default=1)
    return ["".join(part[turn % len(part)] for part in parts) for turn in range(most)]


def _wordings(node):
    match node:
        case ftl.TextElement():
            return [node.value]
        case ftl.StringLiteral():
            return [node.parse()["value"]]
        case ftl.Placeable():
            return _wordings(node.expression)
        case ftl.SelectExpression():
            return [text for variant in node.variants for text in wordings(variant.value)]
        case _:
            return ["0"]


class Mention(NamedTuple):
    """A string or an f-string in the source that has the shape of a key."""

    pattern: str
    """A regular expression."""
    where: str
    call: ast.Call | None
    """The call that has it as its first argument."""


@cache
def mentions():
    found = []
    for path in (path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        pieces = {v for node in nodes if isinstance(node, ast.JoinedStr) for v in node.values}
        calls = {
            choice: node
            for node in nodes
            if isinstance(node, ast.Call) and node.args
            for choice in _choices(node.args[0])
        }
        for node in nodes:
            if node not in pieces and (pattern := _pattern(node)):
                where = f"{path.relative_to(ROOT)}:{node.lineno}"
                found.append(Mention(pattern, where, calls.get(node)))
    for path in (ROOT / "bot/web/page").rglob("*.js"):
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            where = f"{path.relative_to(ROOT)}:{number}"
            found += [Mention(f"page-{key}", where, None) for key in _keys_in_script(line)]
    return found


def _keys_in_script(line):
    """The strings and templates in the first argument of each `say` on a line of JavaScript."""
    for argument in re.findall(r"(?=\bsay\(((?:`[^`]*`|\([^()]*\)|[^,()])*))", line):
        choices = argument.partition(" ? ")[2] or argument
        for quoted, template in re.findall(r'"([\w-]+)"|`([^`]+)`', choices):
            yield quoted or re.sub(r"\$\{[^}]*\}", ".+", template)


def _choices(node):
    return [*_choices(node.body), *_choices(node.orelse)] if isinstance(node, ast.IfExp) else [node]


def _pattern(node):
    if not isinstance(node, ast.Constant | ast.JoinedStr):
        return None
    parts = node.values if isinstance(node, ast.JoinedStr) else [node]
    shape = "".join(str(part.value) if isinstance(part, ast.Constant) else "\0" for part in parts)
    # With no fixed word, f"{a}-{b}" would count as a use of every key.
    if re.fullmatch(r"[a-z\0][\w\0-]*", shape, re.ASCII) and re.search("[a-z]{2}", shape):
        return shape.replace("\0", ".+")
    return None
