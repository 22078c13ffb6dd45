"""Adds entries to the ledger. Each entry updates the sums in the same transaction."""

from dataclasses import replace

from storage.book import entries
from storage.book.entry import Entry, Tally
from storage.database import Transaction
from storage.values import dump


async def post(tx: Transaction, entry: Entry) -> Entry | None:
    """Adds an entry, and returns it numbered. None if its key is there already."""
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
    entry = replace(
        entry, number=number, place=entry.place or number, played_at=entry.played_at or entry.at
    )
    hand, play = entry.hand, entry.play
    columns = {name: getattr(entry, name) for name in entries.PLAIN}
    columns["details"] = dump(entry.details)
    if play:
        columns |= {"game": play.game, "unit": play.unit}
    if hand:
        columns |= {"match_id": hand.match_id, "deal_id": hand.deal_id, "score": hand.score}
        columns["course"] = dump(hand.transition)
        columns["rules"] = None if hand.rules is None else dump(hand.rules)
    row = await tx.one(
        f"INSERT INTO entries ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
        " ON CONFLICT (chat_id, key) DO NOTHING RETURNING id",
        *columns.values(),
    )
    if row is None:
        return None
    await tx.many(
        "INSERT INTO entry_lines VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [(*row, position, *line) for position, line in enumerate(entry.lines)],
    )
    await tx.many(
        "INSERT INTO entry_seats VALUES (?, ?, ?, ?, ?, ?)",
        [(*row, seat, *share) for seat, share in enumerate(play.shares if play else ())],
    )
    await tx.many(
        "INSERT INTO postings VALUES (?, ?, ?, ?, ?)",
        [
            (entry.chat_id, person, number, currency, amount)
            for (currency, person), amount in entry.postings().items()
        ],
    )
    return entry


async def _add_up(tx: Transaction, entry: Entry, sign: int) -> None:
    """Counts an entry into every sum, or with a sign of -1 out of it."""
    play, session = entry.play, entry.session_id
    from_play = play is not None or entry.kind == "stake"
    changes = [(*whose, sign * amount) for whose, amount in entry.postings().items()]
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
                (session, currency, who, amount if from_play else 0, 0 if from_play else amount)
                for currency, who, amount in changes
            ],
        )
    # Someone seated by a link may never have been seen in the chat, and the book must name them.
    await tx.many(
        "INSERT OR IGNORE INTO members SELECT ?, id, 1 FROM people WHERE id = ? AND kind = 'user'",
        [(entry.chat_id, who) for who in entry.people],
    )
    if play:
        await _add_up_play(tx, entry, play, sign)


async def _add_up_play(tx: Transaction, entry: Entry, play: Tally, sign: int) -> None:
    """Counts play into the scores. A fine changes the nets, but is not a hand."""
    hand, session = entry.hand, entry.session_id
    hands = 0 if entry.kind == "fine" else sign
    await tx.run("UPDATE sessions SET hands = hands + ? WHERE id = ?", hands, session)
    scores = [
        (session, *play.scale, s.person, hands, hands * s.won, sign * s.net, sign * entry.gain(s))
        for s in play.shares
    ]
    await tx.many(
        "INSERT INTO session_scores VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT DO UPDATE"
        " SET hands = hands + ?5, wins = wins + ?6, net = net + ?7, gained = gained + ?8",
        scores,
    )
    if hand:
        await tx.many(
            "INSERT INTO match_scores VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET net = net + ?3",
            [(hand.match_id, share.person, sign * share.net) for share in hand.shares],
        )
