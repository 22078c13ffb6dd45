"""Takes a command, a reply or a tap to a page of standings, and offers periods and games."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.chat.handlers.book.layout import keyboard
from bot.chat.handlers.book.standings.selection import Selection, selection_in
from bot.chat.handlers.book.standings.typed import read_selection
from bot.chat.handlers.book.view import BookRequest
from bot.chat.messages.button_data import ButtonData, pack
from bot.chat.messages.content import Button, Content, rows
from bot.core.scorebook import rankings, seasons
from bot.wording.book import words
from bot.wording.book.headings import calendar

MOST_SEASONS = 4
MOST_GAMES = 11


class SelectingPage(NamedTuple):
    """A page that shows a selection. `name` is its name among the book's taps."""

    name: str
    show: Callable[[BookRequest, Selection], Awaitable[None]]

    @property
    def route(self) -> str:
        return pack("book", self.name)

    async def tapped(self, ctx: BookRequest, data: ButtonData) -> None:
        await self.show(ctx, await selection_in(ctx.book, data))

    async def typed(self, ctx: BookRequest, data: ButtonData) -> None:
        """Shows what was typed. In a reply, what it leaves out stays as the message had it."""
        was = await selection_in(ctx.book, data)
        period, game, people, _ = await read_selection(ctx, self.route)
        game = was.game if game is None else game
        await self.show(ctx, Selection(period or was.period, game, people or was.people))

    async def choose(self, ctx: BookRequest, data: ButtonData) -> None:
        """Offers the periods and the games. A tap on one keeps the rest of the selection."""
        say, chosen = ctx.say, await selection_in(ctx.book, data)

        def option(label: str, selection: Selection) -> Button:
            return selection.button(f"✓ {label}" if selection == chosen else label, self.route)

        offered = list(calendar(ctx))
        offered += [(s.name, s) for s in (await seasons.all_of(ctx.book))[:MOST_SEASONS]]
        times = [option(label, chosen._replace(period=period)) for label, period in offered]
        games = [
            option(words.game_name(game, say), chosen._replace(game=game))
            for game in (await rankings.games(ctx.book))[:MOST_GAMES]
        ]
        if chosen.game is not None:
            games.append(option(say("book-button-any-game"), chosen._replace(game=None)))
        back = [chosen.button(say("book-back"), self.route)]
        text = say.html("book-choose", zone=words.zone_name(ctx, ctx.book.settings))
        buttons = keyboard(*rows(times, 2), *rows(games if games[1:] else [], 3), back)
        ctx.show(Content(text, buttons))
