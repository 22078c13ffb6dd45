"""Entries, scores and levels in words. Only what /record entered needs to know its game."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.chat.handlers.book.book import Book
from bot.chat.handlers.book.layout import tag
from bot.chat.handlers.book.real.games import recorder
from bot.chat.messages.content import lines, signed
from bot.chat.screens.lookup import screen_of
from bot.chat.screens.protocol import RenderContext
from bot.core import catalog
from locales import Say
from storage.book import sums
from storage.book.entry import Entry, Hand
from storage.book.terms import TAI, BookSettings
from storage.matches import Match


def game_name(game: str, say: Say) -> str:
    return say(f"{game}-name")


def unit(game: str) -> str:
    """What a game's scores count, as a selector for the texts."""
    return "levels" if catalog.game(game).has_matches else "tai"


def headline(book: Book, entry: Entry) -> str:
    """A hand or a payment in one plain line."""
    if entry.hand:
        return _outcome(book, entry.hand)
    payer, payee, _, amount, _ = entry.lines[0]
    paid = book.amount(amount, entry.currency)
    return book.say("book-paid", payer=book.name(payer), payee=book.name(payee), amount=paid)


def _outcome(book: Book, hand: Hand) -> str:
    if not hand.winners:
        return book.say("book-drawn")
    names = book.names(hand.winners)
    return book.say("book-won", names=names, score=hand.score, unit=unit(hand.game))


def hand_lines(book: Book, hand: Hand, stake: int, currency: str) -> Markup:
    """How a hand ended, and what it gave or cost each player."""
    names = [book.name(person) for person in hand.players]
    nets = [signed(share.net) for share in hand.shares]
    owed_by_all = all(book.roster.people[who].kind != "computer" for who in hand.players)
    if currency != TAI and owed_by_all and unit(hand.game) == "tai":
        nets = [
            f"{net} ({book.change(share.net * stake, currency)})" if share.net else net
            for net, share in zip(nets, hand.shares, strict=True)
        ]
    if hand.course.sheet:
        return recorder(hand.game).describe(hand, names, nets, book.say)
    return lines(_outcome(book, hand), *map(" ".join, zip(names, nets, strict=True)))


def entry_lines(book: Book, entry: Entry) -> Markup:
    if entry.hand:
        return hand_lines(book, entry.hand, entry.stake, entry.currency)
    return lines(headline(book, entry))


def listed(book: Book, entry: Entry) -> Markup:
    """A line of a list, struck through if it was undone."""
    line = f"{tag(entry.number)} {headline(book, entry)}"
    if entry.undone:
        return book.say.html("book-struck", line=line)
    return lines(line)


def standing(book: Book, match: Match) -> Markup:
    """Where a match stands, in its own screen's words."""
    look = RenderContext(book.say, tuple(map(book.name, match.players)))
    return screen_of(match.game).standing(match.standing, look)


def stake_line(book: Book, shown: BookSettings) -> str:
    if shown.currency == TAI:
        return book.say("book-stake-none")
    return book.say("book-stake-is", stake=book.amount(shown.stake, shown.currency))


def balance_lines(book: Book, balances: sums.Balances) -> Sequence[str]:
    """Who is owed and who owes, the largest credit first."""
    return [
        book.say(
            "book-is-owed" if amount > 0 else "book-owes",
            name=book.name(person),
            amount=book.amount(abs(amount), currency),
        )
        for currency, amounts in balances.items()
        for person, amount in sorted(amounts.items(), key=lambda item: -item[1])
    ]
