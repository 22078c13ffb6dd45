-- Messages that are edited when what they show changes, such as a posted plan.
CREATE TABLE bookmarks (
    id          INTEGER PRIMARY KEY,
    subject     TEXT NOT NULL,
    page        TEXT NOT NULL,  -- which part of the subject it shows
    telegram_id INTEGER NOT NULL,
    message_id  INTEGER NOT NULL,
    UNIQUE (telegram_id, message_id)
);
CREATE INDEX bookmarks_by_subject ON bookmarks (subject);

ALTER TABLE plans DROP COLUMN shown_in;
ALTER TABLE plans DROP COLUMN message_id;

CREATE INDEX members_by_person ON members (person_id);

ALTER TABLE payment_claims ADD COLUMN particulars TEXT NOT NULL DEFAULT '{}';
ALTER TABLE payment_claims ADD COLUMN reporter_id INTEGER REFERENCES people;

-- Entries that wait for somebody's agreement before they go into the ledger.
CREATE TABLE proposals (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, as old buttons name it
    chat_id  INTEGER NOT NULL REFERENCES chats,
    made_at  REAL NOT NULL,
    entry    TEXT NOT NULL,
    awaiting TEXT NOT NULL  -- the people who have yet to agree
);
CREATE INDEX proposals_by_chat ON proposals (chat_id);

CREATE TABLE level_stakes (
    chat_id  INTEGER PRIMARY KEY REFERENCES chats,
    amount   INTEGER NOT NULL,
    currency TEXT NOT NULL
);

-- How a person wants to be paid, and the groups whose debtors may be told.
CREATE TABLE payment_details (
    person_id INTEGER PRIMARY KEY REFERENCES people,
    text      TEXT NOT NULL,
    photo_id  TEXT NOT NULL
);
CREATE TABLE shared_details (
    chat_id   INTEGER NOT NULL REFERENCES chats,
    person_id INTEGER NOT NULL REFERENCES payment_details ON DELETE CASCADE,
    PRIMARY KEY (person_id, chat_id)
) WITHOUT ROWID;

-- When each creditor last reminded each debtor.
CREATE TABLE reminders (
    chat_id     INTEGER NOT NULL REFERENCES chats,
    creditor_id INTEGER NOT NULL REFERENCES people,
    debtor_id   INTEGER NOT NULL REFERENCES people,
    sent_at     REAL NOT NULL,
    PRIMARY KEY (chat_id, creditor_id, debtor_id)
) WITHOUT ROWID;

CREATE TABLE weekly_reminders (
    chat_id   INTEGER PRIMARY KEY REFERENCES chats,
    topic     INTEGER NOT NULL,
    person_id INTEGER NOT NULL REFERENCES people,  -- who turned it on
    due_at    REAL NOT NULL
);

CREATE INDEX late_stakes_by_session ON entries (session_id) WHERE kind = 'stake';
