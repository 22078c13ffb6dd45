"""Words entries, balances, levels and settings, for all of the book's pages."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.core import catalog
from bot.core.scorebook import zones
from bot.core.scorebook.played import PER_LEVEL
from bot.wording.book import money_words
from bot.wording.book.hands.lookup import describe
from bot.wording.book.listing import at_most, tag
from bot.wording.book.view import BookView
from bot.wording.text import gain, lines
from locales import Say
from storage.book import sums
from storage.book.entry import Entry, Hand, Scale
from storage.book.settings import TAI, BookSettings

MOST_IN_A_LINE = 4
MOST_LINES = 40

CITIES = {
    "beijing": "Asia/Shanghai",
    "taipei": "Asia/Taipei",
    "hong-kong": "Asia/Hong_Kong",
    "singapore": "Asia/Singapore",
    "tokyo": "Asia/Tokyo",
    "sydney": "Australia/Sydney",
    "london": "Europe/London",
    "rome": "Europe/Rome",
    "utc": "UTC",
    "new-york": "America/New_York",
    "chicago": "America/Chicago",
    "los-angeles": "America/Los_Angeles",
}
"""The cities that have a button and a name in each language, and their time zones."""


def game_name(game: str, say: Say) -> str:
    """One of the bot's games in the reader's language, or any other as people named it."""
    return say(f"{game}-name") if game in catalog.GAMES else game or say("book-game-unnamed")


def unit(game: str) -> str:
    """What a game's scores count, as a selector for the texts."""
    if game not in catalog.GAMES:
        return "points"
    return "levels" if catalog.game(game).has_matches else "tai"


def score(view: BookView, net: int, scale: Scale) -> str:
    """A net with its sign, and with its currency if it is money."""
    return view.change(net, scale.unit) if scale.unit else gain(net)


def kind_name(view: BookView, entry: Entry) -> str:
    """What an entry is, in a word or two: its game, or else its kind."""
    if entry.play and entry.kind != "fine":
        return game_name(entry.play.game, view.say)
    return view.say(f"book-kind-{entry.kind}")


def headline(view: BookView, entry: Entry) -> str:
    """An entry in one plain line."""
    if entry.hand:
        return _outcome(view, entry.hand)
    line = money_words.headline(view, entry)
    if line is None:
        changes = _changes(view, entry)
        shown = changes if len(changes) <= MOST_IN_A_LINE else [*changes[:2], "…", changes[-1]]
        listing = view.say("book-comma").join(shown)
        line = view.say("book-headline", what=kind_name(view, entry), changes=listing)
    return f"{line} · {entry.note}" if entry.note else line


def _changes(view: BookView, entry: Entry, *, worth: bool = False) -> list[str]:
    """What an entry gave or cost each person, the greatest gain first.

    With `worth`, points at a stake are followed by what they come to.
    """
    if play := entry.play:
        shares = sorted(play.shares, key=lambda share: -share.net)

        return [
            f"{view.name(person)} {score(view, net, play.scale)}"
            + (f" ({money})" if worth and (money := in_money(view, entry, net)) else "")
            for person, net, *_ in shares
        ]
    return _changes_in_money(view, entry)


def in_money(view: BookView, entry: Entry, net: int) -> str:
    """What one of an entry's nets comes to, if it is points at a stake. Otherwise nothing."""
    priced = net and entry.play and not entry.play.unit and entry.currency != TAI
    return view.change(net * entry.stake, entry.currency) if priced else ""


def _changes_in_money(view: BookView, entry: Entry) -> list[str]:
    postings = sorted(entry.postings().items(), key=lambda item: (item[0][0], -item[1]))
    return [f"{view.name(who)} {view.change(n, currency)}" for (currency, who), n in postings]


def _outcome(view: BookView, hand: Hand) -> str:
    if not hand.winners:
        return view.say("book-drawn")
    names = view.names(hand.winners)
    return view.say("book-won", names=names, score=hand.score, unit=unit(hand.game))


def hand_nets(view: BookView, hand: Hand, stake: int, currency: str) -> list[str]:
    """What a hand gave or cost each seat, and what that comes to in money."""
    nets = [gain(share.net) for share in hand.shares]
    owed_by_all = all(map(view.book.roster.is_human, hand.players))
    if currency != TAI and owed_by_all and unit(hand.game) == "tai":
        nets = [
            f"{net} ({view.change(share.net * stake, currency)})" if share.net else net
            for net, share in zip(nets, hand.shares, strict=True)
        ]
    return nets


def hand_lines(view: BookView, hand: Hand, stake: int, currency: str) -> Markup:
    """How a hand ended, and what it gave or cost each player."""
    names = [view.name(person) for person in hand.players]
    nets = hand_nets(view, hand, stake, currency)
    if hand.transition.entered:
        return describe(hand, names, nets, view.say)
    return lines(_outcome(view, hand), *map(" ".join, zip(names, nets, strict=True)))


def entry_lines(view: BookView, entry: Entry, *, titled: bool = True) -> Markup:
    """An entry in full. Unless it is `titled`, the page has said what kind it is."""
    if entry.hand:
        played = hand_lines(view, entry.hand, entry.stake, entry.currency)
        return lines(played, *_changes_in_money(view, entry) if PER_LEVEL in entry.details else ())
    if money_words.headline(view, entry):
        return lines(
            headline(view, entry), *at_most(MOST_LINES, money_words.shares(view, entry), view.say)
        )
    title = " · ".join(filter(None, (kind_name(view, entry) if titled else "", entry.note)))
    changes = _changes(view, entry, worth=True)
    return lines(title or None, *at_most(MOST_LINES, changes, view.say))


def listed(view: BookView, entry: Entry) -> Markup:
    """A line of a list, struck through if it was undone."""
    line = f"{tag(entry.number)} {headline(view, entry)}"
    if entry.undone:
        return view.say.html("book-struck", line=line)
    return lines(line)


def zone_name(view: BookView, shown: BookSettings) -> str:
    """The time zone by its city, if that is one of `CITIES`, or else by its own name."""
    name = zones.name_of(shown.zone, view.book.chat.language)
    city = next((city for city, zone in CITIES.items() if zone == name), None)
    return view.say(f"book-zone-city-{city}") if city else name.replace("_", " ")


def stake_line(view: BookView, shown: BookSettings) -> str:
    """Says what a tai is worth."""
    if shown.currency == TAI:
        return view.say("book-stake-none")
    return view.say("book-stake-is", stake=view.amount(shown.stake, shown.currency))


def balance_lines(view: BookView, balances: sums.Balances) -> Sequence[str]:
    """Who is owed and who owes, the largest credit first."""
    return [
        view.say(
            "book-is-owed" if amount > 0 else "book-owes",
            name=view.name(person),
            amount=view.amount(abs(amount), currency),
        )
        for currency, amounts in balances.items()
        for person, amount in sorted(amounts.items(), key=lambda item: -item[1])
    ]


def provenance(view: BookView, entry: Entry) -> list[str]:
    """An entry's stake, who recorded it, and what has become of it."""
    say = view.say
    parts = []
    if (play := entry.play) and not play.unit and entry.lines and entry.currency != TAI:
        stake = view.amount(entry.stake, entry.currency)
        parts.append(say("book-entry-stake", stake=stake, unit=unit(play.game)))
    if entry.hand and entry.hand.deal_id is not None:
        parts.append(say("book-entry-played"))
    if entry.author_id:
        parts.append(say("book-entry-author", name=view.name(entry.author_id)))
    if entry.replaces:
        parts.append(say("book-entry-replaces", tag=tag(entry.replaces)))
    if entry.undone:
        parts.append(say("book-entry-undone", name=view.name(entry.undone.author_id)))
    if entry.replaced_by:
        parts.append(say("book-entry-replaced", tag=tag(entry.replaced_by)))
    return parts
