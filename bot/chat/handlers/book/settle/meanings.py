"""Works out which payments a typed line may mean, from who owes whom."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from bot.chat.handlers.book.typed import numbers
from bot.chat.handlers.book.typed.amounts import Amount
from bot.chat.handlers.book.typed.payments import TypedPayment
from bot.chat.handlers.book.typed.rates import positive
from bot.core.errors import Refusal
from bot.core.scorebook import conversions, parties, payments
from bot.core.scorebook.book import Book
from bot.core.scorebook.payments import Payment
from bot.wording.book.money import least_units
from storage.book.claims import Particulars
from storage.book.plans import Due
from storage.book.settings import TAI, Money
from storage.book.sums import Balances

Way = tuple[int, int]
"""A payer and a payee."""


class Meanings(NamedTuple):
    """What one typed payment may mean, the likeliest first."""

    options: list[Payment]
    """One whose `due` has no amount is in another currency, at a rate that must be asked for."""
    sure: bool
    """Whether a single option may be reported without asking."""


@dataclass(frozen=True, slots=True)
class Debts:
    """What is owed in a book, against which typed payments are read."""

    book: Book
    balances: Balances
    unpaid: Sequence[Due]
    """What is left of the plan."""
    currencies: Sequence[str]

    async def meanings(self, typed: TypedPayment) -> Meanings:
        ways, sure = self._ways(typed)
        amount = typed.amount
        if amount is None or not amount.number:
            return self._by_plan(ways, amount and amount.currency, sure)
        options: list[Payment] = []
        refusals = []
        for way in ways:
            for currency in self._currencies(way, ways, amount, typed.worth):
                try:
                    options += await self._options(way, currency, amount, typed.worth)
                except Refusal as refusal:
                    refusals.append(refusal)
        if not options:
            raise (
                refusals[0]
                if refusals
                else Refusal("book-paid-currency", word=amount.currency or "tai")
            )
        exact = amount.currency in (None, options[0].due.currency) or typed.worth is not None
        return Meanings(list(dict.fromkeys(options)), sure and exact)

    def _ways(self, typed: TypedPayment) -> tuple[list[Way], bool]:
        """Who may have paid whom. Unless the line names the receiver, they are asked about."""
        payer, payee, me = typed.payer, typed.payee, self.book.me
        if payer is not None and payee is not None:
            back = not typed.certain and self._owed((payee, payer))
            return [(payee, payer), (payer, payee)] if back else [(payer, payee)], True
        named = payee if payer is None else payer
        planned = [due[:2] for due in self.unpaid if named == due[0 if payer else 1]]
        if not typed.certain:
            back_ways = [due[:2] for due in self.unpaid if due.payee == named]
            planned += [way for way in back_ways if me in way]
        if named != me and named is not None:
            planned += [(me, named)] if self._owed((me, named)) else []
            planned += [(named, me) if payer else (me, named)]
        ways = list(dict.fromkeys(planned))
        if not ways:
            raise Refusal("book-paid-whom")
        return ways, len(ways) == 1 and ways[0][0] == me and bool(self._owed(ways[0]))

    def _owed(self, way: Way) -> dict[str, int]:
        """The most that can be paid this way, in each currency in which that is anything."""
        each = {c: payments.payable(*way, c, self.balances) for c in self.balances}
        return {currency: most for currency, most in each.items() if most}

    def _by_plan(self, ways: list[Way], currency: str | None, sure: bool) -> Meanings:
        """What a line without an amount may mean: all that is left between the two."""
        dues = [due for way in ways for due in self.unpaid if due[:2] == way]
        if not dues:
            dues = [Due(*way, most, c) for way in ways for c, most in self._owed(way).items()]
            sure = False
        options = [Payment(due) for due in dues if currency in (None, due.currency)]
        if not options:
            raise Refusal("book-paid-how-much-then")
        return Meanings(options, sure and len(ways) == 1)

    def _currencies(
        self, way: Way, ways: list[Way], amount: Amount, worth: Amount | None
    ) -> list[str]:
        """The currencies of the debts that an amount may pay off."""
        if worth and worth.currency is not None:
            return [worth.currency] if worth.currency in self.currencies else []
        owed = list(self._owed(way))
        if amount.currency is None:
            either = [c for c, owing in self.balances.items() if owing.keys() & way]
            anyhow = [currency for each in ways for currency in self._owed(each)]
            return list(dict.fromkeys(owed or anyhow or either or [self.book.settings.currency]))
        if worth:
            return [currency for currency in owed if currency != amount.currency]
        if amount.currency in owed:
            return [amount.currency]
        return [*owed, amount.currency] if amount.currency in self.currencies else owed

    async def _options(
        self, way: Way, currency: str, amount: Amount, worth: Amount | None
    ) -> list[Payment]:
        """The payments of a debt in `currency` that an amount may mean."""
        if worth is None and amount.currency in (None, currency):
            return [Payment(Due(*way, self.amount(amount.number, currency), currency))]
        if amount.currency is None or amount.currency == currency:
            raise Refusal("book-rate-form")
        handed = Money(amount_of(amount.number, amount.currency), amount.currency)
        foreign = Payment(Due(*way, 0, currency), Particulars(handed=handed))
        if worth:
            return self.at_worth(foreign, worth)
        most = self._owed(way)[currency]
        left = next((d.amount for d in self.unpaid if (d[:2], d.currency) == (way, currency)), most)
        options = [paying_off(foreign, left)]
        if rate := await conversions.last_rate(self.book, handed.currency, currency):
            options = [*self.at_rates(foreign, [rate]), *options]
        # People say 块 or "bucks" for whichever money they use.
        same = Fraction(handed.amount * least_units(currency), least_units(handed.currency))
        if handed.currency not in self.currencies and same == int(same) <= most:
            options.insert(0, Payment(Due(*way, int(same), currency)))
        return [*options, foreign]

    def at_worth(self, foreign: Payment, worth: Amount) -> list[Payment]:
        """A payment in another currency, by what it pays off or by a rate, either way round."""
        currency, handed = foreign.due.currency, foreign.particulars.handed
        if worth.currency == currency or handed is None:
            return [paying_off(foreign, self.amount(worth.number, currency))]
        if worth.currency is not None:
            raise Refusal("book-rate-form")
        rate = positive(worth.number)
        units = Fraction(least_units(currency), least_units(handed.currency))
        options = self.at_rates(foreign, [units / rate, units * rate])
        most = self._owed(foreign.due[:2]).get(currency, 0)
        return [each for each in options if each.due.amount <= most] or options

    def at_rates(self, foreign: Payment, rates: Sequence[Fraction]) -> list[Payment]:
        """A payment in another currency at each rate. It is rounded to the nearest, a half up."""
        handed, owed = foreign.particulars.handed, foreign.due.currency
        worths = dict.fromkeys(conversions.worth(handed.amount, r) for r in rates) if handed else {}
        largest = payments.largest(owed, self.balances)
        return [paying_off(foreign, worth) for worth in worths if 0 < worth <= largest]

    def amount(self, text: str, currency: str) -> int:
        """A typed amount that pays off a debt. One far beyond all that is owed is refused."""
        return amount_of(text, currency, payments.largest(currency, self.balances))


def amount_of(text: str, currency: str, largest: int = parties.LARGEST_AMOUNT) -> int:
    """A typed amount above zero."""
    amount = numbers.amount(text, in_tai=currency == TAI, largest=largest)
    if not amount:
        raise Refusal("book-typed-negative", word=text)
    return amount


def paying_off(payment: Payment, amount: int) -> Payment:
    return payment._replace(due=payment.due._replace(amount=amount))
