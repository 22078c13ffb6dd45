"""Two players head to head: the hands that both played, as opponents and as partners."""

from itertools import groupby

from bot.chat.handlers.book.layout import fitted, keyboard
from bot.chat.handlers.book.standings import ranking
from bot.chat.handlers.book.standings.selection import Selection, choose_button, neighbours
from bot.chat.messages.content import Content
from bot.core.scorebook import rankings, statistics
from bot.core.scorebook.periods import ALL_TIME
from bot.wording.book import words
from bot.wording.book.headings import period_name
from bot.wording.book.view import BookView
from storage.book.records import Meetings


async def page(view: BookView, selection: Selection) -> Content:
    say, period, (one, other) = view.say, selection.period or ALL_TIME, selection.people
    found = await statistics.head_to_head(view.book, period, selection.game, one, other)
    names = {"one": view.name(one), "other": view.name(other)}
    parts: list[str] = []
    for scale, meetings in groupby(found, lambda each: each.scale):
        parts += ["", ranking.heading(view, scale)]
        parts += [line for each in meetings for line in _lines(view, selection.people, each)]
    title = say.html("book-versus", period=period_name(view, period), **names)
    everyone = selection._replace(people=()).button(say("book-button-everyone"), "book:stats")
    buttons = keyboard(
        neighbours(view, selection, "book:stats"),
        [choose_button(view, selection, "stats"), everyone],
    )
    return Content(fitted(title, *parts or ["", say("book-versus-never")]), buttons)


def _lines(view: BookView, people: tuple[int, ...], met: Meetings) -> list[str]:
    say = view.say
    if met.partners:
        return [say("book-versus-partners", hands=met.hands, wins=met.wins[0])]
    parts = [say("book-versus-opponents", hands=met.hands)]
    for person, wins, ahead, net in zip(people, met.wins, met.ahead, met.nets, strict=True):
        name = view.name(person)
        if rankings.in_levels(met.scale):
            parts.append(say("book-versus-wins", name=name, wins=wins))
        else:
            total = words.score(view, net, met.scale)
            parts.append(say("book-versus-player", name=name, wins=wins, ahead=ahead, net=total))
    return parts
