"""Adds entries to the ledger. Each entry updates the sums in the same transaction."""

from dataclasses import replace

from storage.book import entries
from storage.book.entry import Entry
from storage.database import Transaction
from storage.values import dump


async def post(tx: Transaction, entry: Entry) -> Entry | None:
    """Adds a hand or a payment, and returns it numbered. None if its key is there already."""
    posted = await _append(tx, entry)
    if posted:
        await _add_up(tx, posted, 1)
    return posted


async def reverse(tx: Transaction, entry: Entry, author_id: int, now: float) -> Entry | None:
    """Adds the reverse of an entry, in that entry's session. None if that has been done."""
    opposite = Entry(
        chat_id=entry.chat_id,
        key=f"undo:{entry.number}",
        kind="undo",
        at=now,
        session_id=entry.session_id,
        author_id=author_id,
        stake=entry.stake,
        currency=entry.currency,
        lines=tuple(line.reversed() for line in entry.lines),
        reverses=entry.number,
    )
    posted = await _append(tx, opposite)
    if posted:
        await _add_up(tx, entry, -1)
    return posted


async def _append(tx: Transaction, entry: Entry) -> Entry | None:
    number = await entries.count(tx, entry.chat_id) + 1
    entry = replace(entry, number=number, place=entry.place or number)
    hand = entry.hand
    played: tuple[object, ...] = (None,) * 6
    if hand:
        rules = None if hand.rules is None else dump(hand.rules)
        played = (hand.game, hand.match_id, hand.deal_id, hand.score, dump(hand.transition), rules)
    row = await tx.one(
        f"INSERT INTO entries VALUES (NULL{', ?' * 18})"
        " ON CONFLICT (chat_id, key) DO NOTHING RETURNING id",
        *(entry.chat_id, number, entry.key, entry.kind, entry.at, entry.session_id),
        *(entry.author_id, entry.stake, entry.currency, entry.reverses, entry.replaces),
        entry.place,
        *played,
    )
    if row is None:
        return None
    await tx.many(
        "INSERT INTO entry_lines VALUES (?, ?, ?, ?, ?, ?, ?)",
        [(*row, position, *line) for position, line in enumerate(entry.lines)],
    )
    await tx.many(
        "INSERT INTO entry_seats VALUES (?, ?, ?, ?, ?, ?)",
        [(*row, seat, *share) for seat, share in enumerate(hand.shares if hand else ())],
    )
    await tx.many(
        "INSERT INTO postings VALUES (?, ?, ?, ?)",
        [(entry.chat_id, person, number, amount) for person, amount in entry.postings().items()],
    )
    return entry


async def _add_up(tx: Transaction, entry: Entry, sign: int) -> None:
    """Counts a hand or a payment into every sum, or with a sign of -1 out of it."""
    hand, session = entry.hand, entry.session_id
    changes = [(entry.currency, who, sign * amount) for who, amount in entry.postings().items()]
    await tx.many(
        "INSERT INTO balances VALUES (?1, ?2, ?3, ?4)"
        " ON CONFLICT DO UPDATE SET amount = amount + ?4",
        [(entry.chat_id, *change) for change in changes],
    )
    if session is not None:
        await tx.many(
            "INSERT INTO session_balances VALUES (?1, ?2, ?3, ?4, ?5)"
            " ON CONFLICT DO UPDATE SET played = played + ?4, paid = paid + ?5",
            [
                (session, currency, who, amount if hand else 0, 0 if hand else amount)
                for currency, who, amount in changes
            ],
        )
    if hand is None:
        return
    # Someone seated by a link may never have been seen in the chat, and the book must name them.
    await tx.many(
        "INSERT OR IGNORE INTO members SELECT ?, id, 1 FROM people WHERE id = ? AND kind = 'user'",
        [(entry.chat_id, who) for who in hand.players],
    )
    await tx.run("UPDATE sessions SET hands = hands + ? WHERE id = ?", sign, session)
    await tx.many(
        "INSERT INTO session_scores VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
        " ON CONFLICT DO UPDATE SET hands = hands + ?4, wins = wins + ?5, net = net + ?6",
        [(session, hand.game, s.person, sign, sign * s.won, sign * s.net) for s in hand.shares],
    )
    await tx.many(
        "INSERT INTO match_scores VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET net = net + ?3",
        [(hand.match_id, share.person, sign * share.net) for share in hand.shares],
    )
