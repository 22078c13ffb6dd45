"""Shows a finished deal: its result, and the levels for the next deal."""

from markupsafe import Markup

from bot.chat.messages.content import Picture, folded, units
from bot.chat.screens.protocol import CAPTION_ROOM, Scene
from bot.chat.screens.shengji.result_picture import draw_result, written_count
from bot.chat.screens.shengji.scenes import calls_line, fitted, kitty_line, previous_line
from bot.wording.context import RenderContext
from bot.wording.shengji.results import headline, level_lines, own_result, standing_lines
from bot.wording.shengji.summaries import reasons
from bot.wording.text import lines
from games.protocol import Values
from games.shengji.view import View


def result(view: View, context: RenderContext) -> Scene:
    """The scene that ends a deal: who won, the attackers' points, and the change of level."""
    say, outcome = context.say, view.outcome
    assert outcome is not None
    own = None if view.seat is None else own_result(outcome, view.seat, context)
    top = lines(own, headline(view, context))
    *sources, total = (
        say.html("shengji-count-line", label=label, points=points)
        for label, points in written_count(view, say)
    )
    verdict = (*reasons(view, say), *level_lines(view, outcome, context))
    bottom = (total, *verdict)
    caption = lines(top, folded(lines(*verdict, *sources, total)))
    if units(caption.striptags()) > CAPTION_ROOM:
        caption = fitted(top, *bottom)  # The picture has the whole count.
    table = (calls_line(view, context), previous_line(view, context), kitty_line(view, context))
    text = lines(top, "", *table, "", *sources, *bottom)
    # Every seat sees the same picture, so it is drawn and uploaded once.
    drawn = (view._replace(seat=None), RenderContext(say, context.names))
    return Scene(Picture(draw_result, drawn), caption, text)


def standing(values: Values, context: RenderContext) -> Markup:
    """States the levels, and who deals next."""
    return lines(*standing_lines(values, context))
