"""Carries out each command, if its sender may give it."""

from dataclasses import replace
from typing import assert_never

from bot.core.actor import Actor
from bot.core.errors import Refusal
from bot.core.tables import commands, dealing, invitations, reminders, seats, votes, waiting
from bot.core.tables.change import Change
from bot.core.tables.commands import Command
from bot.core.tables.loading import refreshed
from bot.core.tables.snapshot import snapshot_of
from bot.core.tables.table import Table
from games.protocol import Decision, Seat
from storage import people


async def execute(change: Change, actor: Actor, command: Command) -> None:
    """Applies a command to a table. Raises `Refusal` or `Illegal` if it is not allowed."""
    match command:
        case commands.Move():
            await _move(change, actor, command)
            return
        case commands.Join():
            await _join(change, actor, command)
        case commands.Leave():
            await _leave(change, actor)
        case commands.ComeBack():
            _come_back(change, actor)
        case commands.ShowUp():
            _show_up(change, actor)
        case commands.DrawPartners():
            change.table.own_seat(actor.person)
            change.table = seats.draw_partners(change.table, change.context.rng)
        case commands.NewMatch():
            await _start_new_match(change, actor)
        case commands.Ready(after):
            _get_ready(change, actor, after)
        case commands.Deal():
            await _deal(change, actor, command)
        case commands.Pause() | commands.Resume():
            _set_paused(change, actor, isinstance(command, commands.Pause))
        case commands.VoteEnd(during):
            await votes.vote_end(change, actor, during)
        case commands.DeclineEnd(during):
            votes.decline_end(change, actor, during)
        case commands.FreeSeat(person_id):
            await votes.vote_to_free(change, actor, person_id)
        case commands.Nudge():
            change.table.check_staying(actor.person)
            await reminders.remind(change, actor.person)
        case commands.Invite(name, secret):
            await invitations.invite(change, actor.person, name, secret)
        case commands.Withdraw(person_id):
            await invitations.withdraw(change, actor, person_id)
        case _:
            assert_never(command)
    _note_front_end(change, actor)


def check_may_move(table: Table, actor: Actor, move: commands.Move) -> Seat:
    """Refuses unless the move answers a decision that is due from the actor. Returns their seat."""
    seat = table.own_seat(actor.person)
    snapshot_of(table, actor.person.id).check_asked(move.deal, move.window)
    return seat


async def _move(change: Change, actor: Actor, move: commands.Move) -> None:
    seat, window = check_may_move(change.table, actor, move), change.table.window
    # A secret answer must change nothing that others see, such as its sender's missed turns.
    if window and window.decision is not Decision.SEALED:
        change.table = seats.show_up(change.table, seat)
        _note_front_end(change, actor)
    await dealing.move(change, seat, move.action, "owner")


def _note_front_end(change: Change, actor: Actor) -> None:
    if actor.in_app:
        change.table = seats.note_app_user(change.table, actor.person.id)


async def _join(change: Change, actor: Actor, wish: commands.Join) -> None:
    before, person = change.table, actor.person
    seat = before.seat_of(person.id)
    if seat is None:
        if before.chat.private or not (actor.is_member or before.invitation_of(person.id)):
            raise Refusal("table-not-in-group")
        await waiting.sit_or_wait(change, person)
        # A wish is dropped if they must wait, or if their coming has brought back their match.
        if not before.has_room or change.table.in_match != before.in_match:
            wish = commands.Join()
    elif seat not in before.active:
        _come_back(change, actor)
        wish = commands.Join()
    elif wish == commands.Join():
        raise Refusal("table-already-seated")
    if wish.seat is not None:
        change.table = seats.move_to(change.table, person, wish.seat)
    if wish.partner is not None:
        change.table = seats.sit_with(change.table, person, wish.partner)
    if person.id not in change.table.waiting:
        change.mark_active()
    if person.kind == "user":
        await people.set_present(change.tx, before.chat_id, person.id, True)
    await waiting.announce_moves(change, before, person)


async def _leave(change: Change, actor: Actor) -> None:
    if actor.person.id in change.table.waiting:
        change.table = waiting.without(change.table, actor.person.id)
        return
    seat = change.table.own_seat(actor.person)
    if change.table.chat.private:
        await votes.vote_end(change, actor)
    else:
        change.table = seats.stand_up(change.table, seat)
        await waiting.refill(change)


def _come_back(change: Change, actor: Actor) -> None:
    seat = change.table.own_seat(actor.person)
    change.table = seats.come_back(change.table, seat, is_member=actor.is_member)
    change.mark_active()


def _show_up(change: Change, actor: Actor) -> None:
    change.table = seats.show_up(change.table, change.table.own_seat(actor.person))
    change.mark_active()


async def _start_new_match(change: Change, actor: Actor) -> None:
    """Drops the unfinished match. It stays on offer until a hand of the new one is scored."""
    change.table.own_seat(actor.person)
    if change.table.deal_id:
        raise Refusal("table-stale")
    change.table = await refreshed(change.tx, replace(change.table, match_id=None))
    await waiting.refill(change)
    if change.table.chat.private:
        await dealing.deal(change)


def _get_ready(change: Change, actor: Actor, after: int) -> None:
    seat = change.table.own_seat(actor.person)
    _check_between_hands(change.table, after)
    _show_up(change, actor)
    change.table = change.table.with_chair(seat, replace(change.table.users[seat], ready=True))


async def _deal(change: Change, actor: Actor, command: commands.Deal) -> None:
    seat = change.table.own_seat(actor.person)
    _check_between_hands(change.table, command.after)
    if not (command.with_computers or change.table.can_play_without_computers):
        raise Refusal("table-players-changed")
    if actor.in_app or not change.table.users[seat].blocked:
        _show_up(change, actor)
    await dealing.deal(change, with_computers=command.with_computers)


def _check_between_hands(table: Table, after: int | None) -> None:
    if table.in_hand:
        raise Refusal("table-already-dealt")
    if after is not None and after != (table.deal_id or 0):
        raise Refusal("table-stale")


def _set_paused(change: Change, actor: Actor, paused: bool) -> None:
    change.table.check_staying(actor.person)
    if not change.table.in_hand:
        raise Refusal("table-stale")
    _show_up(change, actor)
    if paused != change.table.paused:
        change.table = replace(change.table, paused=paused, paused_by=actor.person.id)
