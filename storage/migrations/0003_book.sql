-- The score book. An amount is in hundredths of its currency; where that is '', it is in tai.

CREATE TABLE books (
    chat_id  INTEGER PRIMARY KEY REFERENCES chats,
    stake    INTEGER NOT NULL,  -- the amount of one tai
    currency TEXT NOT NULL,
    zone     TEXT NOT NULL      -- '' until one is chosen
);

-- People known to one chat by name alone. A claim points here, and rewrites no line.
CREATE TABLE guests (
    person_id  INTEGER PRIMARY KEY REFERENCES people,
    chat_id    INTEGER NOT NULL REFERENCES chats,
    host_id    INTEGER NOT NULL REFERENCES people,  -- who recorded them, and speaks for them
    asked_by   INTEGER REFERENCES people,           -- a claim that waits for agreement
    claimed_by INTEGER REFERENCES people
);
CREATE INDEX guests_by_chat ON guests (chat_id);

CREATE TABLE sessions (
    id        INTEGER PRIMARY KEY,
    chat_id   INTEGER NOT NULL REFERENCES chats,
    number    INTEGER NOT NULL,
    opened_at REAL NOT NULL,
    last_at   REAL NOT NULL,     -- of its latest hand
    ended_at  REAL,              -- stays NULL for one that idles out
    hands     INTEGER NOT NULL,  -- that have not been undone
    UNIQUE (chat_id, number)
);

-- The ledger: entries, their lines and their seats. It is only ever added to.

CREATE TABLE entries (
    id         INTEGER PRIMARY KEY,
    chat_id    INTEGER NOT NULL REFERENCES chats,
    number     INTEGER NOT NULL,  -- what people call it: #1, #2, ... in each chat
    key        TEXT NOT NULL,     -- names the event, so that recording it twice is harmless
    kind       TEXT NOT NULL CHECK (kind IN ('hand', 'payment', 'undo')),
    at         REAL NOT NULL,
    session_id INTEGER REFERENCES sessions,
    author_id  INTEGER REFERENCES people,  -- NULL for a hand played in the chat
    stake      INTEGER NOT NULL,
    currency   TEXT NOT NULL,
    reverses   INTEGER,           -- the number of the entry that an undo reverses
    replaces   INTEGER,           -- ... of the undone entry that this corrects or puts back
    place      INTEGER NOT NULL,  -- in the order of play: its number, or the place it took over
    game       TEXT,              -- this and the rest are for hands
    match_id   INTEGER REFERENCES matches,
    deal_id    INTEGER,
    score      INTEGER,
    course     TEXT,              -- the match before and after it, and what was entered
    UNIQUE (chat_id, number),
    UNIQUE (chat_id, key)
);
CREATE UNIQUE INDEX entries_undoing ON entries (chat_id, reverses) WHERE reverses IS NOT NULL;
CREATE UNIQUE INDEX entries_replacing ON entries (chat_id, replaces) WHERE replaces IS NOT NULL;
CREATE INDEX payments_by_chat ON entries (chat_id, number) WHERE kind = 'payment';
CREATE INDEX hands_by_match ON entries (match_id, place) WHERE kind = 'hand';
CREATE INDEX hands_by_session ON entries (session_id, place) WHERE kind = 'hand';
CREATE INDEX hands_by_score ON entries (session_id, game, score DESC) WHERE kind = 'hand';

CREATE TABLE entry_lines (
    entry_id INTEGER NOT NULL REFERENCES entries,
    position INTEGER NOT NULL,
    payer_id INTEGER NOT NULL REFERENCES people,
    payee_id INTEGER NOT NULL REFERENCES people,
    tai      INTEGER,           -- NULL for a payment
    amount   INTEGER NOT NULL CHECK (amount > 0),
    debt     INTEGER NOT NULL,  -- added to what payer owes payee: 0 with a computer, < 0 if paid
    PRIMARY KEY (entry_id, position)
) WITHOUT ROWID;

CREATE TABLE entry_seats (
    entry_id  INTEGER NOT NULL REFERENCES entries,
    seat      INTEGER NOT NULL,
    person_id INTEGER NOT NULL REFERENCES people,
    net       INTEGER NOT NULL,
    won       INTEGER NOT NULL,
    PRIMARY KEY (entry_id, seat)
) WITHOUT ROWID;

CREATE TRIGGER entries_stay BEFORE UPDATE ON entries
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
CREATE TRIGGER entries_last BEFORE DELETE ON entries
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
CREATE TRIGGER entry_lines_stay BEFORE UPDATE ON entry_lines
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
CREATE TRIGGER entry_lines_last BEFORE DELETE ON entry_lines
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;

-- Sums of the ledger, written with each entry, so that reading them never walks it.

CREATE TABLE postings (
    chat_id   INTEGER NOT NULL,
    person_id INTEGER NOT NULL,
    number    INTEGER NOT NULL,  -- of the entry
    amount    INTEGER NOT NULL,  -- what it added to this person's balance
    PRIMARY KEY (chat_id, person_id, number)
) WITHOUT ROWID;

CREATE TABLE balances (
    chat_id   INTEGER NOT NULL,
    currency  TEXT NOT NULL,
    person_id INTEGER NOT NULL,
    amount    INTEGER NOT NULL,  -- below zero owes
    PRIMARY KEY (chat_id, currency, person_id)
) WITHOUT ROWID;

CREATE TABLE session_balances (
    session_id INTEGER NOT NULL,
    currency   TEXT NOT NULL,
    person_id  INTEGER NOT NULL,
    played     INTEGER NOT NULL,  -- what the session's hands added to the balance
    paid       INTEGER NOT NULL,  -- what payments made during it added
    PRIMARY KEY (session_id, currency, person_id)
) WITHOUT ROWID;

CREATE TABLE session_scores (
    session_id INTEGER NOT NULL,
    game       TEXT NOT NULL,
    person_id  INTEGER NOT NULL,
    hands      INTEGER NOT NULL,
    wins       INTEGER NOT NULL,
    net        INTEGER NOT NULL,
    PRIMARY KEY (session_id, game, person_id)
) WITHOUT ROWID;

CREATE TABLE match_scores (
    match_id  INTEGER NOT NULL,
    person_id INTEGER NOT NULL,
    net       INTEGER NOT NULL,
    PRIMARY KEY (match_id, person_id)
) WITHOUT ROWID;

-- Settling up.

CREATE TABLE plans (
    chat_id     INTEGER NOT NULL REFERENCES chats,
    number      INTEGER NOT NULL,
    after_entry INTEGER NOT NULL,  -- payments with a higher number pay it off
    exact       INTEGER NOT NULL,  -- known to have the fewest transfers
    transfers   TEXT NOT NULL,
    shown_in    INTEGER NOT NULL,  -- where it was last tapped: Telegram's ids of the chat
    message_id  INTEGER NOT NULL,  -- and the message, or 0
    PRIMARY KEY (chat_id, number)
) WITHOUT ROWID;

-- A payer's word, which waits for the receiver's.
CREATE TABLE payment_claims (
    id       INTEGER PRIMARY KEY,
    chat_id  INTEGER NOT NULL REFERENCES chats,
    payer_id INTEGER NOT NULL REFERENCES people,
    payee_id INTEGER NOT NULL REFERENCES people,
    amount   INTEGER NOT NULL,
    currency TEXT NOT NULL,
    waiting  INTEGER NOT NULL
);
CREATE INDEX payment_claims_waiting ON payment_claims (chat_id) WHERE waiting;

-- Real tables. An empty seat is 0 among the players of the match.

CREATE TABLE real_tables (
    chat_id  INTEGER NOT NULL REFERENCES chats,
    number   INTEGER NOT NULL,
    match_id INTEGER NOT NULL UNIQUE REFERENCES matches,
    turn     INTEGER NOT NULL,  -- grows with each change, so that an older preview cannot record
    closed   INTEGER NOT NULL,
    PRIMARY KEY (chat_id, number)
) WITHOUT ROWID;

-- What has been tapped so far of a hand, on each message that takes one.
CREATE TABLE hand_drafts (
    chat_id    INTEGER NOT NULL REFERENCES chats,
    message_id INTEGER NOT NULL,
    target     TEXT NOT NULL,
    sheet      TEXT NOT NULL,
    touched_by INTEGER NOT NULL REFERENCES people,
    touched_at REAL NOT NULL,
    PRIMARY KEY (chat_id, message_id)
) WITHOUT ROWID;
