"""/scores: the session so far, the levels of matches, and what is owed from before."""

from collections.abc import Sequence

from bot.chat.handlers.book import words
from bot.chat.handlers.book.book import Book, Data
from bot.chat.handlers.book.layout import at_most, fitted, keyboard
from bot.chat.messages.content import Button, Content, signed
from bot.core import catalog
from storage import matches
from storage.book import sessions, sums, tables
from storage.book.sessions import Session
from storage.book.sums import Balances, Score
from storage.book.terms import TAI

MOST_RANKED = 40
MOST_BALANCES = 20
MOST_MATCHES = 3
"""Of one game played in the chat. Every open real table is shown."""


async def scores(book: Book, _: Data) -> None:
    say = book.say
    session = await sessions.latest(book.reader, book.id)
    if session is None:
        owed = await sums.balances(book.reader, book.id)
        text = fitted(
            say.html("book-empty"), *await _levels(book), *_section(book, "book-owed-all", owed)
        )
        book.show(Content(text, keyboard([Button(say("book-button-record"), "rec:")])))
        return
    going = session.is_open(book.request.now)
    by_game = await sums.rankings(book.reader, session.id)
    text = fitted(
        title(book, session),
        *(part for game in by_game for part in ranking(book, game, by_game[game], len(by_game))),
        *await _levels(book),
        *await _owed(book, session if going else None),
    )
    last = Button(say("book-button-summary"), f"bnew:session:{session.number}")
    if going:
        last = Button(say("book-button-end"), f"bnew:end:{session.number}")
    buttons = keyboard(
        [
            Button(say("book-button-settle"), "bnew:plan"),
            Button(say("book-button-record"), "rec:begin"),
        ],
        [Button(say("book-button-history"), "book:log"), last],
    )
    book.show(Content(text, buttons))


def title(book: Book, session: Session) -> str:
    opened, last = book.time(session.opened_at), book.time(session.last_at)
    return book.say.html(
        "book-session-open" if session.is_open(book.request.now) else "book-session-ended",
        number=str(session.number),
        hands=session.hands,
        opened=f"{opened:%Y-%m-%d %H:%M}",
        last=f"{last:%H:%M}",
    )


def ranking(book: Book, game: str, ranked: Sequence[Score], games: int) -> list[str]:
    """A game's players, in its share of the room. Those with equal scores share a rank."""
    nets = [score.net for score in ranked]
    rows = [
        book.say(
            "book-rank",
            rank=nets.index(net) + 1,
            name=book.name(person),
            net=signed(net),
            wins=wins,
            hands=hands,
        )
        for person, hands, wins, net in ranked
    ]
    name = words.game_name(game, book.say)
    heading = book.say.html("book-ranking", game=name, unit=words.unit(game))
    return ["", heading, *at_most(MOST_RANKED // games, rows, book.say)]


async def _levels(book: Book) -> list[str]:
    say = book.say
    with_levels = [game for game in catalog.GAMES if catalog.game(game).has_matches]
    parts: list[str] = []
    for game in with_levels:
        name = words.game_name(game, say)
        for match in await matches.latest(
            book.reader, book.id, game, real=False, limit=MOST_MATCHES
        ):
            if not match.over:
                parts += ["", say.html("book-levels-chat", game=name)]
                parts.append(words.standing(book, match))
    for table in await tables.open_in(book.reader, book.id):
        if table.full and table.match.game in with_levels:
            name = words.game_name(table.match.game, say)
            parts += ["", say.html("book-levels-real", game=name, table=str(table.number))]
            parts.append(words.standing(book, table.match))
    return parts


async def _owed(book: Book, going: Session | None) -> list[str]:
    balances = await sums.balances(book.reader, book.id)
    if going:
        played, paid = await sums.of_session(book.reader, going.id)
        earlier = left_from_earlier(balances, played, paid)
        if earlier == {} and played.keys() <= {TAI}:
            return []
        if earlier:
            money = {currency: played[currency] for currency in played if currency != TAI}
            tonight = _section(book, "book-owed-session", money)
            return tonight + _section(book, "book-owed-earlier", earlier)
    if not balances:
        return ["", book.say.html("book-square")]
    return _section(book, "book-owed-all", balances)


def _section(book: Book, heading: str, balances: Balances) -> list[str]:
    listed = at_most(MOST_BALANCES, words.balance_lines(book, balances), book.say)
    return ["", book.say.html(heading), *listed] if listed else []


def left_from_earlier(balances: Balances, played: Balances, paid: Balances) -> Balances | None:
    """What is still owed from before a session. Payments during it go to those debts first.

    None once a payment has gone beyond them, as the old and the new cannot then be told apart.
    """
    earlier: Balances = {}
    for currency in sorted({*balances, *played, *paid}):
        now, won, settled = (part.get(currency, {}) for part in (balances, played, paid))
        for person in {*now, *won, *settled}:
            left = now.get(person, 0) - won.get(person, 0)
            opening = left - settled.get(person, 0)
            if not min(0, opening) <= left <= max(0, opening):
                return None
            if left:
                earlier.setdefault(currency, {})[person] = left
    return earlier
