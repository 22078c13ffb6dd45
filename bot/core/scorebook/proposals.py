"""Holds an entry back until everyone whose agreement it needs has given it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.core.errors import Refusal
from bot.core.scorebook import corrections, history, parties, posting
from bot.core.scorebook.book import Book
from bot.core.scorebook.events import EntriesRecorded, Event
from bot.core.scorebook.refusals import PersonId
from storage.book import entries, ledger, proposals, sums
from storage.book.entry import Entry
from storage.book.proposals import Proposal
from storage.database import Transaction

MOST_WAITING = 20
"""How many of one person's proposals may wait for other people at once."""


class Earlier(NamedTuple):
    """What a new proposal takes the place of."""

    draft: Entry | None = None
    """What was said before, which fills in whatever is not said again."""
    corrects: Entry | None = None
    proposal_id: int = 0


NOTHING = Earlier()


@dataclass(frozen=True, slots=True)
class Proposed(Event):
    """An entry waits for agreement, which may be only its author's."""

    proposal: Proposal


@dataclass(frozen=True, slots=True)
class ProposalChanged(Event):
    """Someone agreed, or it is `closed`: recorded as `entry`, or else dropped."""

    proposal: Proposal
    closed: bool
    entry: Entry | None = None


async def get(book: Book, proposal_id: int) -> Proposal:
    """The proposal with this id. One that was answered or has lapsed is refused."""
    for proposal in await proposals.waiting(book.reader, book.id, book.now):
        if proposal.id == proposal_id:
            return proposal
    raise Refusal("book-proposal-closed")


async def to_answer(book: Book) -> list[Proposal]:
    """Other people's proposals that wait for the actor."""
    return [
        proposal
        for proposal in await proposals.waiting(book.reader, book.id, book.now)
        if book.me in map(book.roster.representative, proposal.awaiting)
        and not is_preview(proposal)
    ]


def is_preview(proposal: Proposal) -> bool:
    """Whether it needs nobody's agreement but its author's."""
    return proposal.awaiting == (proposal.entry.author_id,)


async def propose(
    book: Book, entry: Entry, needed: Iterable[int], *, key: str, earlier: Earlier = NOTHING
) -> Proposal:
    """Puts a draft to the people `needed`. If the actor speaks for them all, it is a preview.

    It takes the place of the actor's last preview of its kind, and of the same proposal.
    """
    if corrects := earlier.corrects:
        if corrects.kind != entry.kind:
            raise Refusal("button-unknown")
        await corrections.check_may_undo(book, corrects)
        corrections.check_differs(corrects, replace(entry, played_at=corrects.played_at))
        entry = replace(entry, replaces=corrects.number)
    others = tuple(who for who in needed if book.roster.representative(who) != book.me)
    waiting = await proposals.waiting(book.reader, book.id, book.now)
    own = [each for each in waiting if each.entry.author_id == book.me]
    outdated = [each for each in own if _gives_way(each, entry) or each.id == earlier.proposal_id]
    if len(own) - len(outdated) >= MOST_WAITING:
        raise Refusal("book-proposal-too-many", most=MOST_WAITING)
    async with book.transaction(key) as tx:
        for each in outdated:
            await proposals.remove(tx, each)
            await book.publish(tx, ProposalChanged(each, closed=True))
        proposal = await proposals.add(tx, entry, others or (book.me,))
        await book.publish(tx, Proposed(proposal))
    return proposal


async def agree(book: Book, proposal_id: int, *, key: str) -> ProposalChanged:
    """Agrees for everyone whom the actor speaks for. The last agreement records the entry."""
    proposal = await get(book, proposal_id)
    awaiting = tuple(await _not_spoken_for(book, proposal))
    await _check_holds(book, proposal.entry)
    async with book.transaction(key) as tx:
        if awaiting:
            changed = ProposalChanged(proposal._replace(awaiting=awaiting), closed=False)
            await proposals.save_awaiting(tx, changed.proposal)
        else:
            changed = ProposalChanged(proposal, closed=True, entry=await _post(tx, book, proposal))
            await proposals.remove(tx, proposal)
        await book.publish(tx, changed)
    return changed


async def drop(book: Book, proposal_id: int, *, key: str) -> ProposalChanged:
    """Drops a proposal. Its author may, and anyone whose agreement it waits for."""
    proposal = await get(book, proposal_id)
    if book.me != proposal.entry.author_id:
        await _not_spoken_for(book, proposal)
    async with book.transaction(key) as tx:
        await proposals.remove(tx, proposal)
        await book.publish(tx, changed := ProposalChanged(proposal, closed=True))
    return changed


async def _post(tx: Transaction, book: Book, proposal: Proposal) -> Entry:
    draft = replace(proposal.entry, at=book.now, key=f"proposal:{proposal.id}")
    if draft.replaces:
        old = await history.get(book, draft.replaces)
        return await corrections.replace_entry(tx, book, old, draft)
    # A late stake names its session, which may have ended.
    entry = await (ledger.post(tx, draft) if draft.session_id else posting.post(tx, book, draft))
    assert entry
    await book.publish(tx, EntriesRecorded((entry,)))
    return entry


def _gives_way(proposal: Proposal, new: Entry) -> bool:
    old = proposal.entry
    same = (old.lines, old.currency, old.note) == (new.lines, new.currency, new.note)
    return old.kind == new.kind and (same or is_preview(proposal) or new.kind == "stake")


async def _not_spoken_for(book: Book, proposal: Proposal) -> list[int]:
    """Those awaited whom the actor does not speak for. If that is all of them, it refuses."""
    rest = [who for who in proposal.awaiting if not await parties.speaks_for(book, who)]
    if len(rest) == len(proposal.awaiting):
        raise Refusal("book-proposal-not-yours", name=PersonId(book.roster.representative(rest[0])))
    return rest


async def _check_holds(book: Book, draft: Entry) -> None:
    """Refuses a draft that was worked out from entries or balances that have changed since."""
    if draft.replaces and (await history.get(book, draft.replaces)).undone:
        raise Refusal("book-proposal-stale")
    if draft.kind == "conversion" and not draft.replaces:
        balances = await sums.balances(book.reader, book.id)
        for (currency, person), change in draft.postings().items():
            balance = balances.get(currency, {}).get(book.roster.owner(person))
            if currency != draft.currency and balance != -change:
                raise Refusal("book-proposal-stale")
    if draft.kind == "stake":
        after = int(draft.details["after"])
        for number in range(after + 1, await entries.count(book.reader, book.id) + 1):
            later = await entries.find(book.reader, book.id, number)
            reprices = later and (later.kind == "stake" or 0 < (later.reverses or 0) <= after)
            if later and reprices and later.session_id == draft.session_id:
                raise Refusal("book-proposal-stale")
