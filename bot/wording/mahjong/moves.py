"""Words the moves on offer, the moves that were made, and how a deal ended."""

from collections.abc import Mapping, Sequence

from bot.wording.context import RenderContext
from bot.wording.mahjong.position import winning_count
from bot.wording.mahjong.words import move_name, past_move_name, tile_name
from games.mahjong.actions import PASS, WIN, Action
from games.mahjong.count import Way
from games.mahjong.play import successful_claimer
from games.mahjong.view import Ending, View
from games.protocol import Seat
from games.seats import seats_from
from locales import Say


def headline(ending: Ending, context: RenderContext) -> str:
    """Says who won, on which tile and where it came from, or that the hand is drawn."""
    say, winner = context.say, ending.winner
    if winner is None:
        return say("mahjong-nobody-won-shared" if ending.shared else "mahjong-nobody-won")
    name = context.names[winner]
    if ending.tile is None:
        return say("mahjong-won-heavenly", name=name)
    tile = tile_name(ending.tile, say)
    if ending.giver is not None:
        key = "mahjong-won-rob" if ending.way is Way.ROB else "mahjong-won-discard"
        return say(key, name=name, giver=context.names[ending.giver], tile=tile)
    if not ending.counts[winner].reading:
        return say("mahjong-won-wilds", name=name)
    return say("mahjong-won-shared" if ending.shared else "mahjong-won-self", name=name, tile=tile)


def _moves_in_words(
    before: Sequence[View], moves: Mapping[Seat, Action], context: RenderContext
) -> tuple[Seat | None, list[str]]:
    """Whose move took effect in a step of a replay, and a line for each move but a win."""
    say, names = context.say, context.names
    if not moves:
        return None, [say("mahjong-as-dealt")]
    mover: Seat | None = min(moves)
    told = []
    if offer := before[min(moves)].offer:
        mover = successful_claimer(moves, offer, len(before))
        for seat in (seat for seat in seats_from(offer.seat, len(before)) if seat in moves):
            if moves[seat] == PASS:
                key = "mahjong-passed-up-win" if before[seat].way else "mahjong-passed-on"
                told.append(say(key, name=names[seat], tile=tile_name(offer.tile, say)))
            elif mover is not None and seat != mover:
                move = move_name(moves[seat], say)
                told.append(
                    say("mahjong-outranked", name=names[seat], move=move, other=names[mover])
                )
    if mover is not None and moves[mover] != WIN:
        told.append(who_did_what(mover, moves[mover], context))
    return mover, told


def who_did_what(seat: Seat, action: Action, context: RenderContext) -> str:
    """Says that a seat has made a move: "Ann punged 3m"."""
    return f"{context.names[seat]} {past_move_name(action, context.say)}"


def move_label(view: View, move: Action, say: Say) -> str:
    """Names a move on offer, and what a win is worth."""
    if move != WIN:
        return move_name(move, say)
    count = winning_count(view)
    if count.total == count.tai:
        return say("mahjong-key-win", tai=count.tai)
    return say("mahjong-key-win-total", tai=count.tai, total=count.total)


def win_warning(view: View, say: Say) -> str:
    """What to ask before any move that passes up a win. Empty if there is no win."""
    return say("mahjong-warn-win", total=winning_count(view).total) if view.way else ""


def step_in_words(
    now: View, before: Sequence[View], moves: Sequence[tuple[Seat, Action]], context: RenderContext
) -> tuple[Seat | None, list[str]]:
    """Whose move took effect in a step of a replay, and the lines of its caption."""
    mover, told = _moves_in_words(before, dict(moves), context)
    if ending := now.ending:
        told.append(headline(ending, context))
        mover = mover if ending.winner is None else ending.winner
    return mover, told


def status_line(view: View, context: RenderContext) -> str:
    """Says what the reader must do, or whose turn it is."""
    say, offer = context.say, view.offer
    if offer and view.claiming:
        key = "mahjong-status-rob" if offer.robbing else "mahjong-status-claim"
        return say(key, name=context.names[offer.seat], tile=tile_name(offer.tile, say))
    if view.moves == (WIN,):
        return say("mahjong-status-must-win")
    if view.moves:
        if view.drawn is None:
            return say("mahjong-status-may-win" if view.way else "mahjong-status-discard")
        key = "mahjong-status-drew-win" if view.way else "mahjong-status-drew"
        return say(key, tile=tile_name(view.drawn, say))
    if view.claimed:
        return say("mahjong-status-claimed", move=move_name(view.claimed, say))
    if view.turn is None:
        return say("mahjong-status-over")
    if view.turn == view.seat:
        return say("mahjong-status-next")
    return say("mahjong-status-turn", name=context.names[view.turn])
