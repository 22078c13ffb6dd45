"""A message to /record, with the names, currencies and games that it may mention."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.chat.handlers.book.real.scope import Scope
from bot.chat.handlers.book.typed.names import Names, names_of
from bot.chat.handlers.book.typed.nets import NetsLine, nets_line
from bot.chat.handlers.book.typed.tokens import Text, is_word
from bot.chat.handlers.book.view import BookRequest
from bot.chat.typed.vocabulary import vocabulary
from bot.core.fold import fold
from bot.core.scorebook import nets, rankings, settings
from bot.core.scorebook.recording import HandSlot


@dataclass(frozen=True, slots=True)
class Message:
    """A typed message, with all that is needed to read it."""

    ctx: BookRequest
    text: str
    scope: Scope
    slots: Sequence[HandSlot]
    """Where a hand may go."""
    names: Names
    currencies: Sequence[str]
    games: Sequence[str]
    """Those that the book has had."""

    def line(self, text: str, *, ask: bool = True) -> NetsLine:
        """A part of it in the words of nets. Unless it may `ask`, any namesake will do."""
        names = self.names if ask else self.names.unshared()
        return nets_line(text, names, self.currencies, self.games)

    def is_game(self, name: str) -> bool:
        """Whether this is a well-known game, or one that the book has had."""
        return fold(name) in (*vocabulary("nets"), *vocabulary("games"), *map(fold, self.games))

    def leading_game(self, text: str) -> str:
        """The start of a text that may be a game's name: a known one, or one unknown word."""
        known = self.line(text, ask=False)
        if self.is_game(known.game):
            return known.game if text.startswith(known.game) else ""
        first = text.split()[0] if text else ""
        line = self.line(first, ask=False)
        unknown = len(line.placed) == 1 and isinstance(line.placed[0].token, Text)
        return first if unknown and first.isalpha() else ""

    def game_called(self, typed: str) -> str:
        """A game as the book keeps it: one of ours, or in the spelling that it first had."""
        spellings = {fold(game): game for game in self.games} | dict(vocabulary("games"))
        game = spellings.get(fold(typed), typed)
        nets.check_game(game)
        return game


async def message_of(
    ctx: BookRequest, text: str, scope: Scope, open_slots: Sequence[HandSlot]
) -> Message:
    book = ctx.book
    currencies = [*await settings.currencies_in_use(book), book.settings.currency]
    games = [game for game in await rankings.games(book) if game]
    names = names_of(ctx, book.roster.humans())
    return Message(ctx, text, scope, open_slots, names, currencies, games)


async def only_game(ctx: BookRequest, text: str) -> str | None:
    """The game whose nets a message asks to enter, as `poker` does, or "" for just `nets`."""
    if len(text) > nets.LONGEST_GAME:
        return None
    message = await message_of(ctx, text, Scope(), ())
    line = message.line(text, ask=False)
    if all(is_word(each.token, "nets") for each in line.placed) and (line.game or line.placed):
        return message.game_called(line.game)
    return None
