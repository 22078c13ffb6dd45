"""The end of a deal for the page: each count line by line, and who pays whom."""

from bot.web.games.mahjong.messages import (
    CODES,
    MahjongCountLine,
    MahjongGroup,
    MahjongOutcome,
    MahjongResult,
    codes,
)
from bot.wording.context import RenderContext
from bot.wording.mahjong.counts import line_name, sum_line
from bot.wording.mahjong.moves import headline
from bot.wording.mahjong.payments import payment_lines
from bot.wording.mahjong.words import tile_name
from games.mahjong.view import Ending, View
from games.protocol import Seat
from locales import Say


def result(view: View, ending: Ending, context: RenderContext) -> MahjongResult:
    """The result, which is the same for every viewer."""
    reading = () if ending.winner is None else ending.counts[ending.winner].reading
    return MahjongResult(
        headline=headline(ending, context),
        winner=ending.winner,
        tile=None if ending.tile is None else CODES[ending.tile],
        reading=[MahjongGroup(codes(group.tiles), codes(group.means)) for group in reading],
        outcomes=[_outcome(ending, seat, context.say) for seat in range(len(view.places))],
        payments=[] if ending.winner is None else list(payment_lines(view, ending, context)),
    )


def _outcome(ending: Ending, seat: Seat, say: Say) -> MahjongOutcome:
    count, note = ending.counts[seat], ""
    if seat == ending.winner and ending.way:
        note = say(f"mahjong-way-{ending.way.value}")
    elif seat == ending.giver:
        note = say("mahjong-giver")
    elif ending.shared:
        note = say("mahjong-took", tile=tile_name(ending.shared[seat], say))
    return MahjongOutcome(
        net=ending.net[seat],
        lines=[
            MahjongCountLine(line_name(line, say), codes(line.tiles), line.tai)
            for line in count.lines
        ],
        sum=sum_line(count, say) if count.wins else say("mahjong-base", tai=count.tai),
        note=note,
    )
