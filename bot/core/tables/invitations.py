"""Invites guests who have no Telegram to a table, lets them in by their link, and withdraws it."""

from dataclasses import replace

from bot.core.actor import Actor
from bot.core.errors import Refusal
from bot.core.fold import fold
from bot.core.scorebook.guests import MOST_GUESTS, checked_name
from bot.core.scorebook.roster import load_roster
from bot.core.tables import seats, waiting
from bot.core.tables.change import Change
from bot.core.tables.events import GuestInvited, InvitationWithdrawn
from bot.core.tables.loading import refreshed
from storage import guest_links
from storage.book import guests
from storage.guest_links import GuestLink
from storage.people import Person
from storage.tables import Invitation

MOST_INVITATIONS = 8
"""At one table."""


async def invite(change: Change, host: Person, name: str, secret: str) -> None:
    """Gives a guest a link. Any player who is a member of the table's group may."""
    table = change.table
    table.check_staying(host)
    if table.chat.private or host.kind != "user":
        raise Refusal("invite-members-only")
    guest_id = await _guest_named(change, host, name)
    others = tuple(each for each in table.invitations if each.guest != guest_id)
    if len(others) >= MOST_INVITATIONS:
        raise Refusal("invite-too-many", most=MOST_INVITATIONS)
    link = await guest_links.add(change.tx, table.id, guest_id, secret)
    invited = replace(table, invitations=(*others, Invitation(guest_id, host.id, link)))
    change.table = await refreshed(change.tx, invited)
    if others == table.invitations:
        await change.publish(GuestInvited(change.public, change.table.people[guest_id], host))


async def _guest_named(change: Change, host: Person, typed: str) -> int:
    """The host's own guest of that name, who is added to the book if the name is new there."""
    name, chat_id = checked_name(" ".join(typed.split())), change.table.chat_id
    roster = await load_roster(change.tx, chat_id, host)
    namesakes = [each for each in roster.humans() if fold(roster.people[each].name) == fold(name)]
    for each in namesakes:
        if roster.is_guest(each) and roster.representative(each) == host.id:
            return each
    if namesakes:
        raise Refusal("invite-name-taken", name=name)
    if len(roster.guests) >= MOST_GUESTS:
        raise Refusal("book-guests-too-many", most=MOST_GUESTS)
    return await guests.add(change.tx, chat_id, name, host.id)


async def accept(change: Change, link: GuestLink, browser: str) -> None:
    """Binds a new link to the browser that opened it, and seats or queues its guest."""
    await guest_links.bind(change.tx, link.id, browser)
    table = change.table
    if table.seat_of(link.person_id) is None and link.person_id not in table.waiting:
        await waiting.sit_or_wait(change, table.people[link.person_id])


async def withdraw(change: Change, actor: Actor, guest_id: int) -> None:
    """Ends a guest's link, and takes them from their seat or the queue."""
    table, invitation = change.table, change.table.invitation_of(guest_id)
    if invitation is None:
        raise Refusal("invite-unknown")
    if not (actor.is_admin or actor.person.id == invitation.host):
        raise Refusal("invite-not-yours")
    await change.publish(InvitationWithdrawn(change.public, table.people[guest_id], actor.person))
    await _end(change, [invitation])


async def end_all_from(change: Change, host: Person) -> None:
    """Ends the links that someone has made, as nobody is left to speak for those guests."""
    await _end(change, [each for each in change.table.invitations if each.host == host.id])


async def _end(change: Change, ended: list[Invitation]) -> None:
    seated = change.table.users
    for invitation in ended:
        await guest_links.remove(change.tx, invitation.link)
        others = tuple(each for each in change.table.invitations if each != invitation)
        change.table = waiting.without(replace(change.table, invitations=others), invitation.guest)
        if (seat := change.table.seat_of(invitation.guest)) is not None:
            change.table = seats.stand_up(change.table, seat, "removed")
    if change.table.users != seated:
        await waiting.refill(change)
