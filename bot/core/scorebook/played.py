"""Turns a hand's result into an entry, whether it was played in the chat or at a real table."""

from dataclasses import replace

from bot.core import catalog
from bot.core.scorebook import posting, rounding
from games.protocol import Result, Values
from storage import deals, people
from storage.book import entries, ledger, sessions, settings, sums
from storage.book.entry import Entry, Hand, LedgerLine, MatchState, MatchTransition, Share
from storage.chats import Chat
from storage.database import Queries, Transaction
from storage.matches import Match

PER_LEVEL = "per_level"
"""The detail that marks a hand whose stake is on its levels."""


async def record_deal(
    tx: Transaction, chat: Chat, before: Match, deal_id: int, result: Result, now: float
) -> None:
    """Books a deal that was played in the chat. A second call for that deal does nothing."""
    deal = await deals.get(tx, deal_id)
    hand = hand_of(before, result, deal.rules if deal else None, deal_id=deal_id)
    await post_hand(tx, chat.id, f"deal:{deal_id}", hand, result, None, now)


async def match_totals(queries: Queries, match_id: int) -> dict[int, int]:
    """Each player's running net in a match, computers too. One with no hand yet is left out."""
    return await sums.of_match(queries, match_id)


async def post_hand(
    tx: Transaction,
    chat_id: int,
    ledger_key: str,
    hand: Hand,
    result: Result,
    author_id: int | None,
    now: float,
) -> Entry | None:
    """Books a hand at the stake in force. None if the ledger has that key already."""
    if await entries.by_key(tx, chat_id, ledger_key):
        return None
    entry = await hand_entry(tx, chat_id, ledger_key, hand, result, author_id, now)
    session_id = await sessions.for_hand(tx, chat_id, now)
    return await ledger.post(tx, replace(entry, session_id=session_id))


async def hand_entry(
    queries: Queries,
    chat_id: int,
    ledger_key: str,
    hand: Hand,
    result: Result,
    author_id: int | None,
    now: float,
) -> Entry:
    """The draft of a hand at the stake in force. It has no session yet."""
    stake, currency, _ = await settings.get(queries, chat_id)
    lines = await lines_of(queries, hand.players, result, stake)
    per_level = await settings.level_stake(queries, chat_id) if is_for_levels(hand) else None
    if per_level and not set(hand.players).isdisjoint(await people.computer_ids(queries)):
        per_level = None
    if per_level:
        (stake, currency), lines = per_level, level_lines(hand, per_level.amount)
    return Entry(
        chat_id=chat_id,
        key=ledger_key,
        kind="hand",
        at=now,
        session_id=None,
        author_id=author_id,
        stake=stake,
        currency=currency,
        lines=lines,
        details={PER_LEVEL: True} if per_level else {},
        hand=hand,
    )


def hand_of(
    before: Match,
    result: Result,
    rules: Values | None,
    *,
    deal_id: int | None = None,
    entered: str = "",
) -> Hand:
    """A result as the ledger keeps it, given the match before it and the rules that counted it."""
    side_of = {seat: side for side, seats in enumerate(result.sides) for seat in seats}
    return Hand(
        game=before.game,
        match_id=before.id,
        deal_id=deal_id,
        score=result.score,
        shares=tuple(
            Share(person, result.net[seat], seat in result.winners, side_of[seat])
            for seat, person in enumerate(before.players)
        ),
        transition=MatchTransition(
            MatchState(dict(before.standing), before.over),
            MatchState(dict(result.standing), result.match_over),
            entered,
            dict(result.facts),
        ),
        rules=None if rules is None else dict(rules),
    )


async def lines_of(
    queries: Queries, players: tuple[int, ...], result: Result, stake: int
) -> tuple[LedgerLine, ...]:
    """A result's payments as ledger lines. One to or from a computer is no debt."""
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


async def lines_again(
    queries: Queries, old: Entry, hand: Hand, result: Result
) -> tuple[LedgerLine, ...]:
    """The lines of a hand that takes the place of `old`, at the stake that `old` had."""
    if PER_LEVEL in old.details:
        return level_lines(hand, old.stake)
    return await lines_of(queries, hand.players, result, old.stake)


def is_for_levels(hand: Hand) -> bool:
    return catalog.game(hand.game).has_matches


def level_lines(hand: Hand, stake: int) -> tuple[LedgerLine, ...]:
    """Each loser pays the stake for every level gained, and the winners share that equally."""
    if not hand.winners:
        return ()
    lost = {share.person: -hand.score * stake for share in hand.shares if not share.won}
    won = rounding.shared(-sum(lost.values()), dict.fromkeys(hand.winners, 1))
    return posting.lines_for(lost | won)
