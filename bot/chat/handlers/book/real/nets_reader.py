"""Makes nets or a fine of a typed line, and asks about what the line leaves open."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date

from msgspec.structs import replace

from bot.chat.handlers.book.real.hand_reader import HandReader
from bot.chat.handlers.book.typed import numbers
from bot.chat.handlers.book.typed.choices import Chooser, Undecided
from bot.chat.handlers.book.typed.nets import NetsLine, TypedNet
from bot.chat.handlers.book.typed.tokens import Placed, Text, Who, is_word, unknown
from bot.chat.handlers.book.typed.unclear import MOST_READINGS, Ambiguous
from bot.chat.handlers.book.view import BookRequest
from bot.core.errors import Refusal
from bot.core.scorebook import guests, nets
from bot.core.scorebook.settings import CENTS
from bot.wording.book import money, words
from bot.wording.book.view import BookView
from storage.book.entry import Scale
from storage.book.sheets import NetsItem
from storage.book.which_questions import Reading

_USUAL_FINES = (5, 10, 20, 30)


@dataclass(frozen=True, slots=True)
class NetsReader:
    """Reads the nets and the fines of one message."""

    ctx: BookRequest
    tables: HandReader
    chooser: Chooser
    guests_button: Callable[[Sequence[str]], str]
    """The data of a button that adds these guests, and then reads the message again."""

    def nets(self, line: NetsLine, game: str | None, day: date | None) -> NetsItem:
        """The nets that a line gives, whatever they sum to. A name without a number is left out."""
        listed = line.nets()
        others = [net for net in listed if is_word(net.who.token, "others")]
        typed = [net for net in listed if net not in others]
        self._check_all_known(line, typed)
        people = [net.who.token.person for net in typed if isinstance(net.who.token, Who)]
        given: dict[int, int] = {}
        for person, (_, number, sign) in zip(people, typed, strict=True):
            if people.count(person) > 1:
                raise Refusal("book-typed-twice", name=self.ctx.name(person))
            if number is not None:
                given[person] = sign * _amount(number, line.currency)
        for _, number, sign in others:
            if number is not None:
                net = sign * _amount(number, line.currency)
                is_total = not line.says_each and not net + sum(given.values())
                given |= self._of_others([*people, *given], net, is_total=is_total)
        if len(people) > nets.MOST_PEOPLE or not given:
            raise Refusal("book-nets-people", most=nets.MOST_PEOPLE)
        item = NetsItem(self._game(game, people), line.currency, given, day)
        if not item.excess and (bare := [person for person in people if person not in given]):
            raise Refusal("book-mahjong-no-number", name=self.ctx.name(bare[0]))
        return item

    async def balanced(self, item: NetsItem, line: NetsLine, *, editable: bool) -> NetsItem:
        """The nets with whoever is missing added. If `editable`, they may be left for the form."""
        if not item.excess:
            return item
        say, rest = self.ctx.say, -item.excess
        bare = [person for person in line.people if person not in item.nets]
        seated = [self.tables.players(slot) for slot in self.tables.likely(None, line.people)]
        missing = bare or [who for players in seated[:1] for who in players if who not in item.nets]
        others = [who for who in await nets.likely_players(self.ctx.book) if who not in item.nets]
        shares = [{who: rest} for who in bare or dict.fromkeys([*missing, *others])]
        if len(missing) > 1 and rest % len(missing) == 0:
            shares.insert(0, dict.fromkeys(missing, rest // len(missing)))
        shares = shares if len(item.nets) < nets.MOST_PEOPLE else []
        options = [
            (_changes(self.ctx, item, share), replace(item, nets=item.nets | share))
            for share in shares[: MOST_READINGS - 1]
        ]
        if editable:
            options.append((say("book-button-change-nets"), item))
        return self.chooser.ask(
            options,
            "book-nets-who-is-missing",
            nets=_changes(self.ctx, item, item.nets),
            excess=words.score(self.ctx, item.excess, Scale(item.game, item.currency)),
            way="lost" if rest < 0 else "won",
        )

    def fine(self, line: NetsLine, game: str | None, day: date | None) -> NetsItem:
        """A fine, which goes to those whom the line names or else to the rest of the table."""
        ctx, (offender, receivers, number, scope, note) = self.ctx, line.fine()
        if not receivers:
            at = self.tables.likely(game or None, [offender])
            if not at:
                raise Refusal("book-fine-no-table", name=ctx.name(offender))
            slot = self.chooser.pick([(ctx.names(slot.match.players), slot) for slot in at])
            receivers = [person for person in self.tables.players(slot) if person != offender]
        game = self._game(game, [offender, *receivers])
        item = NetsItem(game, line.currency, {}, day, "fine", note)
        if number is None:
            amounts = [usual * (CENTS if line.currency else 1) for usual in _USUAL_FINES]
        else:
            amounts = _each_of(_amount(number, line.currency), len(receivers), scope)
        options = [
            (
                ctx.say(
                    "book-fine-amounts",
                    each=money.figure(each, item.currency),
                    total=money.figure(each * len(receivers), item.currency),
                ),
                replace(item, nets=nets.fine(offender, receivers, each)),
            )
            for each in amounts
        ]
        if number is not None:
            return self.chooser.pick(options)
        return self.chooser.ask(options, "book-fine-how-much", name=ctx.name(offender))

    def _of_others(self, named: Sequence[int], net: int, *, is_total: bool) -> dict[int, int]:
        """The nets of the rest of a table. `net` is each one's, or else their total."""
        tables = [(self.ctx.names(s.match.players), s) for s in self.tables.likely(None, named)]
        seated = self.tables.players(self.chooser.pick(tables)) if tables else []
        rest = [person for person in seated if person not in named]
        if not rest or (is_total and net % len(rest)):
            raise Refusal("book-nets-no-others")
        return dict.fromkeys(rest, net // len(rest) if is_total else net)

    def _game(self, named: str | None, people: Sequence[int]) -> str:
        """The game that was named, or else that of tonight's table if these people sit there."""
        if named is not None:
            return named
        tables = [slot.table for slot in self.tables.likely(None, people)]
        games = (table.match.game for table in tables if not table.idle)
        return next((game for game in games if not nets.counts_levels(game)), "")

    def _check_all_known(self, line: NetsLine, typed: Sequence[TypedNet]) -> None:
        """Asks about names that nobody has: one that is like someone's, or else all new ones."""
        strange = [net for net in typed if isinstance(net.who.token, Text)]
        for who, number, _ in strange:
            refusal = unknown(line.text, who, line.names)
            if isinstance(refusal, Ambiguous):
                readings = [*refusal.readings, self._as_guests(line, [who])]
                raise Undecided(readings, refusal.key, **refusal.details)
            if number is None:
                raise refusal
        if strange:
            reading = self._as_guests(line, [net.who for net in strange])
            listed = self.ctx.say("book-comma").join(_typed_names(line, [n.who for n in strange]))
            raise Undecided([reading], "book-nets-new-people", names=listed)

    def _as_guests(self, line: NetsLine, placed: Sequence[Placed]) -> Reading:
        names = _typed_names(line, placed)
        listed = self.ctx.say("book-comma").join(names)
        label = self.ctx.say("book-button-as-guests", names=listed, count=len(names))
        return Reading(label, data=self.guests_button(names))


def _changes(view: BookView, item: NetsItem, some: dict[int, int]) -> str:
    """Some people's nets in one line, in the unit of `item`."""
    scale = Scale(item.game, item.currency)
    each = (f"{view.name(who)} {words.score(view, net, scale)}" for who, net in some.items())
    return " · ".join(each)


def _typed_names(line: NetsLine, placed: Sequence[Placed]) -> list[str]:
    names = (guests.checked_name(line.text[each.start : each.end].strip()) for each in placed)
    return list({name.casefold(): name for name in names}.values())[: nets.MOST_PEOPLE]


def _amount(number: str, currency: str) -> int:
    return numbers.amount(number, in_tai=not currency, largest=nets.largest(currency))


def _each_of(amount: int, receivers: int, scope: set[str]) -> list[int]:
    """What each receiver may get of a fine of this amount, which may be for each or for all."""
    if not amount:
        raise Refusal("book-typed-negative", word="0")
    shared = [] if amount % receivers else [amount // receivers]
    if scope == {"total"} and not shared:
        raise Refusal("book-fine-uneven", count=receivers)
    if scope == {"total"}:
        return shared
    return [amount] if scope == {"each"} else list(dict.fromkeys([amount, *shared]))
