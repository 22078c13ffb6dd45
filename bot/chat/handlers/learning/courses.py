"""/learn: lists the games' lessons in a DM, and leads there from a group."""

from markupsafe import Markup

from bot.chat.handlers.learning.exercises import link_button
from bot.chat.handlers.menus.buttons import LEARN, RULES, button, home, learn_button
from bot.chat.handlers.menus.typed_game import read_game_and_preset
from bot.chat.messages.content import Content, rows
from bot.chat.routing.request import Request
from bot.core.lessons.progress import taught_games
from bot.wording.lessons import course_links, course_of
from bot.wording.text import lines


async def by_command(request: Request) -> None:
    """Lists the lessons of the game typed after /learn, or asks which game."""
    game = read_game_and_preset(request)[0].name if request.text.strip() else ""
    request.reply(await _page(request, game))


async def by_button(request: Request) -> None:
    """Handles a button or a deep link, whose data is a game or nothing."""
    request.show(await _page(request, request.text))


async def _page(request: Request, game: str) -> Content:
    say, reader, me = request.say, request.services.db.reader, request.person.id
    game = game if game in taught_games() else ""
    if not request.chat.private:
        return Content(say.html("learn-in-private"), ((learn_button(request, game),),))
    if not game:
        games = map(link_button, await course_links(reader, me, say))
        return Content(say.html("learn-which"), (*rows(games, 1), (home(say),)))
    course = await course_of(reader, me, game, say)
    keyboard = (
        *rows(map(link_button, course.lessons), 2),
        (link_button(course.first_hand),),
        (button(say("learn-games"), LEARN), button(say("menu-rules"), RULES, game)),
    )
    return Content(lines(Markup("<b>{}</b>").format(course.title), course.about), keyboard)
