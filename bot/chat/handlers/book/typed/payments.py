"""Reads payments: `Bo 20`, `from Bo 20`, `Ann paid Bo ¥12.50 cash`, `跟Bo两清`, `Bo 20 Cy 10`.

It reads only what the line says. Whoever is not named is left open, for the caller to ask about.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from bot.chat.handlers.book.typed.amounts import (
    Amount,
    MoneyLine,
    Part,
    amounts_in,
    one_amount,
    people_in,
    read_money_line,
)
from bot.chat.handlers.book.typed.names import Names
from bot.chat.handlers.book.typed.tokens import Placed, Text, Who, Word, unknown
from bot.core.errors import Refusal
from locales import Say


class TypedPayment(NamedTuple):
    """What a line says of one payment. None is whatever it leaves out."""

    payer: int | None
    payee: int | None
    certain: bool
    """False where it does not say which way the money went, so the two may be the other way."""
    amount: Amount | None = None
    worth: Amount | None = None
    """What the amount pays off in another currency, or with no currency the rate between them."""


class TypedPayments(NamedTuple):
    """All that a line says."""

    payments: list[TypedPayment]
    note: str
    everything: bool
    """Whether it speaks of all that is owed."""
    denied: bool
    """Whether it says that something did not happen."""
    doubtful: bool
    """Whether it is a question."""
    answer: bool | None
    """Yes or no, if all it says is that a payment was made or was not."""
    empty: bool
    """Whether it says nothing of any payment, as "thanks" does."""


def read_payments(
    text: str, names: Names, me: int, currencies: Sequence[str], say: Say
) -> TypedPayments:
    line = read_money_line(text, names, "payment", currencies)
    noted = list(_noted(line.parts))
    parts = [part for part in line.parts if part not in noted and not part.means("filler", "via")]
    for part in parts:
        if part.means("unpaid"):
            raise Refusal("book-paid-promised", word=text[part.start : part.end].strip())
    denied = any(part.means("no") for part in parts)
    for part in parts:
        if isinstance(part.token, Text) and not denied:
            if people_in(parts) and amounts_in(parts):
                raise line.unclear(part, names, say)
            raise unknown(text, Placed(part.token, part.start, part.end), names)
        if part.means("half", "dime"):
            raise Refusal("book-typed-number", word=text[: part.end][-24:].strip())
    payments: list[TypedPayment] = []
    for each in [] if denied else _each_payment(parts):
        payments.append(_payment(each, me, payments[-1] if payments else None))
    everything = any(part.means("all") for part in parts)
    doubtful = "?" in text or "？" in text
    plain = all(isinstance(part.token, Word) or part.token == Who(me) for part in parts)
    told = any(part.means("paid", "got", "all") for part in parts)
    answers = plain and not doubtful and (told or any(part.means("yes", "no") for part in parts))
    answer, empty = not denied if answers else None, plain and not (told or denied)
    return TypedPayments(payments, _note(line, noted), everything, denied, doubtful, answer, empty)


def _note(line: MoneyLine, noted: list[Part]) -> str:
    return line.with_note([part for part in noted if not part.means("via", "for")])


def _noted(parts: Sequence[Part]) -> Iterator[Part]:
    """The parts that say how or why it was paid: `cash`, `via PayPal`, `for dinner`."""
    for at, part in enumerate(parts):
        rest = parts[at + 1 :]
        if part.means("way"):
            yield part
            if at and parts[at - 1].means("source", "with"):
                yield parts[at - 1]
        elif part.means("via", "for") and _begins_note(rest):
            yield part
            if part.means("for") and people_in(parts[:at]) and amounts_in(parts[:at]):
                yield from rest
            else:
                yield from takewhile(lambda p: isinstance(p.token, Text) or p.means("filler"), rest)


def _begins_note(parts: Sequence[Part]) -> bool:
    """Whether these begin with words, or with a count of things as in `2 beers`."""
    match [part.token for part in parts[:2]]:
        case [Amount(_, None), Text()] | [Word() | Text(), *_]:
            return True
        case _:
            return False


def _each_payment(parts: Sequence[Part]) -> Iterator[Sequence[Part]]:
    """Cuts a line into a stretch for each amount, with the people on the same side of it."""
    if any(part.means("each") for part in parts):
        yield from _one_each([part for part in parts if not part.means("each", "with")])
        return
    sums = [
        at
        for at, part in enumerate(parts)
        if isinstance(part.token, Amount) and part.token.number and not _is_worth(parts, at)
    ]
    if len(sums) > 1 and not people_in(parts[: sums[0]]):
        cuts = sums[1:]
    else:
        cuts = [at + 3 if _is_worth(parts, at + 2) else at + 1 for at in sums[:-1]]
    for start, end in zip([0, *cuts], [*cuts, len(parts)], strict=True):
        if cuts and not people_in(parts[start:end]):
            raise Refusal("book-typed-one-number")
        yield parts[start:end]


def _one_each(parts: Sequence[Part]) -> Iterator[Sequence[Part]]:
    """Spells out `to Bo and Cy 10 each`: the line once for each name of its longest list."""
    runs = (list(run) for named, run in groupby(parts, lambda p: isinstance(p.token, Who)) if named)
    listed = max(runs, key=len, default=[])
    if len(listed) < 2:
        raise Refusal("book-typed-two-people")
    for one in listed:
        yield [part for part in parts if part == one or part not in listed]


def _is_worth(parts: Sequence[Part], at: int) -> bool:
    """Whether this is the second amount in `160元 = 20€`, or the rate in `160元 at 8`."""
    return (
        1 < at < len(parts)
        and isinstance(parts[at].token, Amount)
        and parts[at - 1].means("equals", "rate", "for")
        and isinstance(parts[at - 2].token, Amount)
    )


def _payment(parts: Sequence[Part], me: int, previous: TypedPayment | None) -> TypedPayment:
    amount = worth = None
    if at := next((at for at in range(len(parts)) if _is_worth(parts, at)), 0):
        worth, parts = one_amount(parts[at : at + 1]), [*parts[: at - 1], *parts[at + 1 :]]
    if amounts := amounts_in(parts):
        amount = amounts[0] if len(amounts) == 1 else one_amount(parts)
    if previous and not any(isinstance(part.token, Word) for part in parts):
        payer, payee, certain = _like(previous, people_in(parts), me)
    else:
        payer, payee, certain = _parties(parts, me)
    if payer is not None and payer == payee:
        raise Refusal("book-typed-two-people")
    return TypedPayment(payer, payee, certain, amount, worth)


def _like(
    previous: TypedPayment, people: list[int], me: int
) -> tuple[int | None, int | None, bool]:
    """The parties of a bare name that follows another payment, as Cy does in `from Bo 20 Cy 10`."""
    if len(people) != 1:
        raise Refusal("book-typed-two-people")
    if previous.payee in (me, None):
        return people[0], previous.payee, previous.certain
    return previous.payer, people[0], previous.certain


def _parties(parts: Sequence[Part], me: int) -> tuple[int | None, int | None, bool]:
    """The payer, the payee, and whether the line says that it was this way round."""
    for at, part in enumerate(parts[:-1]):
        if part.means("behalf", "for") and isinstance(debtor := parts[at + 1].token, Who):
            others = people_in([*parts[:at], *parts[at + 2 :]])
            if len(others) > 2:
                raise Refusal("book-typed-two-people")
            payee = others[-1] if others and others != [me] else None
            if len(others) == 1 and people_in(parts[:at]) and _verb_follows(parts):
                payee = None
            return debtor.person, payee, True
    people, markers = people_in(parts), _markers(parts)
    receives = any("got" in words for words in markers)
    if not people:
        return (None, me, True) if receives else (me, None, any("paid" in w for w in markers))
    if len(people) > 2:
        raise Refusal("book-typed-two-people")
    # 向 is "to" in 向阿宝付, and "from" in 向阿宝收.
    facing = "source" if receives else "to"
    before, after, *_ = ({facing if w == "facing" else w for w in words} for words in markers)
    if len(people) == 2:
        backwards = {"got", "source"} & after or "to" in before
        payer, payee = reversed(people) if backwards else people
        is_mutual = "with" in after or set().union(*markers) == {"all"}  # "Bo and I are even"
        return payer, payee, not is_mutual
    (person,) = people
    if "source" in before and not receives and "paid" in before:
        return person, None, True
    if {"got", "source"} & before:
        return (person, me, True) if person != me else (me, None, True)
    if {"paid", "to"} & before:
        return (me, person, True) if person != me else (None, me, True)
    if "paid" in after:
        return person, None, person == me
    if "got" in after:
        return None, person, True
    return (me, person, False) if person != me else (me, None, False)


def _verb_follows(parts: Sequence[Part]) -> bool:
    """Whether the first person named is the one who acts, as in `Ann paid 20 for Cy`."""
    before, *later = _markers(parts)
    return "paid" not in before and any("paid" in words for words in later)


def _markers(parts: Sequence[Part]) -> list[set[str]]:
    """The meanings of the words before, between and after the people."""
    markers: list[set[str]] = [set()]
    plain = False
    for token, _, _ in parts:
        if isinstance(token, Who):
            markers.append(set())
        elif isinstance(token, Word):
            markers[-1].add(token.meaning)
        else:
            plain = len(markers) == 2 and not any(markers)
    # What follows `Bo 20` may be said of either: 阿宝的 20 收到了, or `Bo 20 paid`.
    if plain and len(markers) == 2:
        markers[-1].clear()
    return markers
