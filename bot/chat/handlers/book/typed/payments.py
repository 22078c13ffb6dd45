"""Reads a payment: `Bo 20`, `from Bo 20`, `Ann paid Bo ¥12.50`, `收到阿宝 20 块`."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.chat.handlers.book.typed.stakes import currency_words
from bot.chat.handlers.book.typed.tokens import Names, Number, Who, Word, meanings, scan
from bot.chat.typed.numbers import AMOUNTS
from bot.core.errors import Refusal

_WORDS = meanings(
    paid="paid,pay,pays,gave,sent,付,已付,付了,给,给了,付给,还,还了,还给,转,转了,转给,转账",
    to="to,received by,→,->",
    facing="向",
    got="got,received,receive,收,收了,收到,已收,收到了",
    source="from,by,从,←,<-",
    filler="has,have,just,back,了,的,已,已经",
)
_CURRENCY = "currency:"


class TypedPayment(NamedTuple):
    """What a line says of a payment. The number and the currency may be left out."""

    payer: int
    payee: int
    certain: bool
    """False where the line names one person and not which way the money went."""
    number: str | None
    currency: str | None


def read_payment(text: str, names: Names, me: int, currencies: Sequence[str]) -> TypedPayment:
    people, markers, number, currency = _parts(text, names, currencies)
    if not 1 <= len(people) <= 2:
        raise Refusal("book-typed-two-people")
    # 向 is "to" in 向阿宝付, and "from" in 向阿宝收.
    facing = "source" if any("got" in words for words in markers) else "to"
    before, between, *_ = ({facing if w == "facing" else w for w in words} for words in markers)
    if len(people) == 2:
        backwards = bool({"got", "source"} & between or "to" in before)
    else:
        people = [me, *people]
        backwards = bool({"got", "source"} & before or ("paid" in between and not before))
    payer, payee = reversed(people) if backwards else people
    if payer == payee:
        raise Refusal("book-typed-two-people")
    return TypedPayment(payer, payee, len(markers) == 3 or any(markers), number, currency)


def read_amount(text: str, currency: str) -> str:
    """The number in an answer that should hold nothing else but its currency."""
    _, _, number, _ = _parts(text, Names({}, {}, {}), [currency])
    if number is None:
        raise Refusal("book-typed-one-number")
    return number


def _parts(
    text: str, names: Names, currencies: Sequence[str]
) -> tuple[list[int], list[set[str]], str | None, str | None]:
    """The people; the words before, between and after them; the number; and the currency."""
    labels = {word: _CURRENCY + label for word, label in currency_words(currencies).items()}
    people: list[int] = []
    markers: list[set[str]] = [set()]
    found, named, plain = [], set(), False
    for token in scan(text, names, _WORDS | labels, AMOUNTS):
        match token:
            case Who(person):
                people.append(person)
                markers.append(set())
            case Number(number):
                found.append(number)
                plain = bool(people) and not any(markers)
            case Word(meaning) if meaning.startswith(_CURRENCY):
                named.add(meaning.removeprefix(_CURRENCY))
            case Word(meaning):
                markers[-1].add(meaning)
    if len(found) > 1 or len(named) > 1:
        raise Refusal("book-typed-one-number")
    # What follows `Bo 20` may be said of either: 阿宝的 20 收到了, or `Bo 20 paid`.
    if plain and len(people) == 1:
        markers[-1].clear()
    return people, markers, next(iter(found), None), next(iter(named), None)
