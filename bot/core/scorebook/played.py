"""Turns a hand's result into an entry, whether it was played in the chat or at a real table."""

from games.protocol import Result
from storage import people
from storage.book import entries, ledger, sessions, sums, terms
from storage.book.entry import Entry, Hand, LedgerLine, MatchState, MatchTransition, Share
from storage.chats import Chat
from storage.database import Queries, Transaction
from storage.matches import Match


async def record_deal(
    tx: Transaction, chat: Chat, before: Match, deal_id: int, result: Result, now: float
) -> None:
    """Books a deal that was played in the chat. A second call for that deal does nothing."""
    hand = hand_of(before, result, deal_id=deal_id)
    await record_hand(tx, chat.id, f"deal:{deal_id}", hand, result, None, now)


async def match_totals(queries: Queries, match_id: int) -> dict[int, int]:
    """Each player's running net in a match, computers too. One with no hand yet is left out."""
    return await sums.of_match(queries, match_id)


async def record_hand(
    tx: Transaction,
    chat_id: int,
    key: str,
    hand: Hand,
    result: Result,
    author_id: int | None,
    now: float,
) -> Entry | None:
    """Books a hand at the stake in force. None if its key is in the book already."""
    if await entries.keyed(tx, chat_id, key):
        return None
    stake, currency, _ = await terms.get(tx, chat_id)
    entry = Entry(
        chat_id=chat_id,
        key=key,
        kind="hand",
        at=now,
        session_id=await sessions.for_hand(tx, chat_id, now),
        author_id=author_id,
        stake=stake,
        currency=currency,
        lines=await lines_of(tx, hand.players, result, stake),
        hand=hand,
    )
    return await ledger.post(tx, entry)


def hand_of(before: Match, result: Result, *, deal_id: int | None = None, sheet: str = "") -> Hand:
    return Hand(
        game=before.game,
        match_id=before.id,
        deal_id=deal_id,
        score=result.score,
        shares=tuple(
            Share(person, result.net[seat], seat in result.winners)
            for seat, person in enumerate(before.players)
        ),
        course=MatchTransition(
            MatchState(dict(before.standing), before.over),
            MatchState(dict(result.standing), result.match_over),
            sheet,
        ),
    )


async def lines_of(
    queries: Queries, players: tuple[int, ...], result: Result, stake: int
) -> tuple[LedgerLine, ...]:
    """A result's payments between people. One to or from a computer is no debt."""
    known = await people.by_id(queries, players)
    human = [known[person].kind != "computer" for person in players]
    return tuple(
        LedgerLine(
            players[payer],
            players[payee],
            tai,
            tai * stake,
            tai * stake if human[payer] and human[payee] else 0,
        )
        for payer, payee, tai in result.payments
        if tai
    )
