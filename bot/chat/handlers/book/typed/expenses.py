"""Reads a shared cost, `120 dinner Ann 2 Bo 1`, and a debt, `Bo owes me 50 for tickets`."""

from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from bot.chat.handlers.book.typed import numbers
from bot.chat.handlers.book.typed.amounts import (
    Amount,
    MoneyLine,
    Part,
    one_amount,
    people_in,
    read_money_line,
)
from bot.chat.handlers.book.typed.names import Names
from bot.chat.handlers.book.typed.tokens import Placed, Text, Who, unknown
from bot.core.errors import Refusal
from bot.core.scorebook.parties import LARGEST_AMOUNT
from bot.core.scorebook.settings import CENTS
from locales import Say

MOST_SHARES = 20
"""Beside names that have no number, a larger number is more likely an amount than shares."""


class TypedExpense(NamedTuple):
    """What a line says of a shared cost."""

    payer: int | None
    cost: Amount
    weights: dict[int, int]
    """Those who are named to share it, with their shares in hundredths."""
    with_payer: bool
    """Whether it is shared "with" them, and so by the payer too."""
    left_out: list[int]
    everyone: bool
    each: bool
    """Whether the cost is what each of them bears, and not the total."""
    note: str
    lone: int | None
    """The only person named, if unknown words may say what they have to do with it."""


class TypedDebt(NamedTuple):
    """What a line says of a debt. `ways` are the pairs of debtor and creditor that it may mean."""

    ways: list[tuple[int, int]]
    certain: bool
    amount: Amount
    note: str


def read_expense(text: str, names: Names, in_use: Sequence[str], say: Say) -> TypedExpense:
    line = read_money_line(text, names, "expense", in_use)
    noted = _noted(line, names, say)
    parts = [part for part in line.parts if part not in noted and not part.means("filler", "own")]
    bare = list(filter(_is_bare_currency, parts))
    parts = [part for part in parts if part not in bare]
    cost_at = _cost_at(parts)
    cost = one_amount([parts[cost_at], *bare])
    payer_at = _payer_at(parts, cost_at, noted)
    payer = None if payer_at is None else people_in([parts[payer_at]])[0]
    listed = [part for at, part in enumerate(parts) if at not in (cost_at, payer_at)]
    _check_no_stranger(line, listed, noted, names, say)
    listed = _with_absent_last(listed)
    cut = next(
        (at for at, part in enumerate(listed) if part.means("except", "absent")), len(listed)
    )
    weights = _weights(listed[:cut], names)
    with_payer = any(p.means("with") and not people_in(listed[:n]) for n, p in enumerate(listed))
    everyone = any(part.means("everyone") for part in parts)
    left_out = list(_weights(listed[cut:], names))
    each = any(part.means("each") for part in parts)
    if each and len(set(weights.values())) > 1:
        raise Refusal("book-split-mixed")
    is_bare = not any(
        isinstance(part.token, Amount) or part.means("with", "except", "absent", "everyone")
        for part in listed
    )
    lone = next(iter(weights)) if noted and is_bare and len(weights) == 1 else None
    note = line.with_note(noted)
    return TypedExpense(payer, cost, weights, with_payer, left_out, everyone, each, note, lone)


def read_debt(text: str, names: Names, me: int, in_use: Sequence[str], say: Say) -> TypedDebt:
    line = read_money_line(text, names, "debt", in_use)
    noted = _noted(line, names, say)
    parts = [part for part in line.parts if part not in noted]
    people = people_in(parts)
    if not people and noted:
        raise unknown(text, Placed(Text(""), noted[0].start, noted[0].end), names)
    verbs = [at for at, part in enumerate(parts) if part.means("owes", "lent", "to")]
    # An unknown word before a name may turn the debt round: "I am owed 50 by Bo".
    last = max((part.start for part in parts if isinstance(part.token, Who)), default=0)
    is_led = any(part.start < last for part in noted)
    is_subject = bool(verbs and people_in(parts[: verbs[0]]))
    pair = people if len(people) == 2 else [*people, me] if is_subject else [me, *people]
    if len(pair) != 2 or len(set(pair)) != 2:
        raise Refusal("book-owe-two-people")
    debtor, creditor = reversed(pair) if verbs and parts[verbs[0]].means("lent") else pair
    ways = [(debtor, creditor)]
    if is_led or (len(people) == 2 and not is_subject):
        ways.append((creditor, debtor))
    certain = (len(people) == 2) == is_subject and not is_led
    return TypedDebt(ways, certain, one_amount(parts), line.with_note(noted))


def _noted(line: MoneyLine, names: Names, say: Say) -> list[Part]:
    """The unknown words, which say what it was for. One that is like a name is asked about."""
    noted = [
        part for part in line.parts if isinstance(part.token, Text) or part.means("half", "dime")
    ]
    for part in noted:
        if names.match(line.text[part.start : part.end]).people:
            raise line.unclear(part, names, say)
    for owner, mark, thing in zip(line.parts, line.parts[1:], line.parts[2:], strict=False):
        if isinstance(owner.token, Who) and mark.means("own") and thing in noted:
            noted.append(owner)
    return noted


def _check_no_stranger(
    line: MoneyLine, listed: Sequence[Part], noted: Sequence[Part], names: Names, say: Say
) -> None:
    """Asks about an unknown word among the listed names, or after them and apart from the note.

    It may be a person whom the book does not know, or say that the name is to be left out.
    """
    people = [part for part in listed if isinstance(part.token, Who)]
    later = [word for word in noted if people and people[0].start < word.start]
    for word in later:
        if word.start < people[-1].start or len(later) == 1 < len(noted):
            raise line.unclear(word, names, say)


def _with_absent_last(parts: list[Part]) -> list[Part]:
    """Moves `Cy and Di didn't eat` to the end, with the word first as in `except Cy and Di`."""
    for at, part in enumerate(parts):
        is_last = part.means("except") and not people_in(parts[at:])  # Cy不算
        if part.means("absent") or is_last:
            run = takewhile(lambda p: isinstance(p.token, Who) or p.means("with"), parts[:at][::-1])
            start = at - len(list(run))
            return [*parts[:start], *parts[at + 1 :], part, *parts[start:at]]
    return parts


def _is_bare_currency(part: Part) -> bool:
    return isinstance(part.token, Amount) and not part.token.number


def _cost_at(parts: Sequence[Part]) -> int:
    """Where the cost stands: the first amount that follows no name, or else the first of all."""
    found = [at for at, p in enumerate(parts) if isinstance(p.token, Amount) and p.token.number]
    if not found:
        raise Refusal("book-typed-one-number")
    free = (at for at in found if not (at and _takes_shares(parts[at - 1])))
    return next(free, found[0])


def _takes_shares(part: Part) -> bool:
    return isinstance(part.token, Who) or part.means("times")


def _payer_at(parts: Sequence[Part], cost_at: int, noted: Sequence[Part]) -> int | None:
    """Where the payer is named: by `paid by`, before `paid`, or alone before the cost."""
    for at, (first, second) in enumerate(pairwise(parts)):
        if first.means("payer") and isinstance(second.token, Who):
            return at + 1
        if isinstance(first.token, Who) and second.means("paid"):
            is_apart = any(first.start < word.start < second.start for word in noted)  # Bo没付
            return None if is_apart else at
    is_first = all(word.start > parts[0].start for word in noted)
    return 0 if cost_at == 1 and is_first and isinstance(parts[0].token, Who) else None


def _weights(parts: Sequence[Part], names: Names) -> dict[int, int]:
    """Each person with the number that follows their name, or with one share."""
    given: dict[int, int | None] = {}
    last = None
    for token, _, _ in parts:
        if isinstance(token, Who):
            if token.person in given:
                raise Refusal("book-typed-twice", name=names.labels[token.person])
            given[last := token.person] = None
        elif isinstance(token, Amount) and token.number:
            if last is None or given[last] is not None:
                raise Refusal("book-split-stray", word=token.number[:24])
            given[last] = numbers.amount(token.number, in_tai=False, largest=LARGEST_AMOUNT)
    if None in given.values() and max(n or 0 for n in given.values()) > MOST_SHARES * CENTS:
        raise Refusal("book-split-mixed")
    return {person: CENTS if weight is None else weight for person, weight in given.items()}
