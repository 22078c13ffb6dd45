-- Entries of more kinds, with a note and a time of play. A line may have a currency of its own.

CREATE TABLE new_entries (
    id         INTEGER PRIMARY KEY,
    chat_id    INTEGER NOT NULL REFERENCES chats,
    number     INTEGER NOT NULL,  -- what people call it: #1, #2, ... in each chat
    key        TEXT NOT NULL,     -- names the event, so that recording it twice is harmless
    kind       TEXT NOT NULL,
    at         REAL NOT NULL,     -- when it was recorded
    session_id INTEGER REFERENCES sessions,
    author_id  INTEGER REFERENCES people,  -- NULL for a hand played in the chat
    stake      INTEGER NOT NULL,
    currency   TEXT NOT NULL,
    reverses   INTEGER,           -- the number of the entry that an undo reverses
    replaces   INTEGER,           -- ... of the undone entry that this corrects or puts back
    place      INTEGER NOT NULL,  -- in the order of play: its number, or the place it took over
    game       TEXT,              -- for play; '' if the game has no name
    match_id   INTEGER REFERENCES matches,  -- this and the next four are for hands
    deal_id    INTEGER,
    score      INTEGER,
    course     TEXT,              -- the match before and after it, and what was entered
    rules      TEXT,
    played_at  REAL NOT NULL,     -- when it happened, which a correction does not change
    unit       TEXT,              -- for play: the currency of its seats' nets, or '' for points
    note       TEXT NOT NULL DEFAULT '',
    details    TEXT NOT NULL DEFAULT '{}',  -- what only its kind needs, such as a rate
    restores   INTEGER,           -- the number of the entry of which this is a copy
    UNIQUE (chat_id, number),
    UNIQUE (chat_id, key)
);
INSERT INTO new_entries
SELECT e.*, first.at, iif(e.game IS NULL, NULL, ''), '', '{}', NULL
FROM entries e JOIN entries first ON first.chat_id = e.chat_id AND first.number = e.place;

-- What a Shengji deal's result now tells, as far as it was stored. Until now it had four seats.
UPDATE new_entries SET course = json_set(course, '$.facts', json_patch('{}', json_object(
    'dealer', iif(over, NULL, dealer),
    'points', iif(instr(sheet, 's'), CAST(substr(sheet, instr(sheet, 's') + 1) AS INTEGER), NULL),
    'levels_before', old || ' ' || old,
    'levels_after', iif(over, NULL, new || ' ' || new)
))) FROM (
    SELECT id AS hand, json_extract(course, '$.sheet') AS sheet,
        json_extract(course, '$.after.over') AS over,
        json_extract(course, '$.after.standing.last_dealer') AS dealer,
        json_extract(course, '$.before.standing.level_0') || ' '
            || json_extract(course, '$.before.standing.level_1') AS old,
        json_extract(course, '$.after.standing.level_0') || ' '
            || json_extract(course, '$.after.standing.level_1') AS new
    FROM entries WHERE game = 'shengji'
) WHERE id = hand;

DROP TABLE entries;
ALTER TABLE new_entries RENAME TO entries;

CREATE UNIQUE INDEX entries_undoing ON entries (chat_id, reverses) WHERE reverses IS NOT NULL;
CREATE UNIQUE INDEX entries_replacing ON entries (chat_id, replaces) WHERE replaces IS NOT NULL;
CREATE INDEX payments_by_chat ON entries (chat_id, number) WHERE kind = 'payment';
CREATE INDEX hands_by_match ON entries (match_id, place) WHERE kind = 'hand';
CREATE INDEX play_by_session ON entries (session_id, place) WHERE game IS NOT NULL;
CREATE INDEX hands_by_score ON entries (session_id, game, score DESC) WHERE kind = 'hand';
CREATE INDEX entries_by_time ON entries (chat_id, played_at, number) WHERE kind != 'undo';
CREATE TRIGGER entries_stay BEFORE UPDATE ON entries
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
CREATE TRIGGER entries_last BEFORE DELETE ON entries
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;

ALTER TABLE entry_lines ADD COLUMN currency TEXT;  -- NULL for its entry's

ALTER TABLE postings RENAME TO old_postings;
CREATE TABLE postings (
    chat_id   INTEGER NOT NULL,
    person_id INTEGER NOT NULL,
    number    INTEGER NOT NULL,  -- of the entry
    currency  TEXT NOT NULL,
    amount    INTEGER NOT NULL,  -- what it added to this person's balance
    PRIMARY KEY (chat_id, person_id, number, currency)
) WITHOUT ROWID;
INSERT INTO postings SELECT chat_id, person_id, number, currency, amount
FROM old_postings JOIN entries USING (chat_id, number);
DROP TABLE old_postings;

DROP TABLE session_scores;
CREATE TABLE session_scores (
    session_id INTEGER NOT NULL,
    game       TEXT NOT NULL,
    unit       TEXT NOT NULL,
    person_id  INTEGER NOT NULL,
    hands      INTEGER NOT NULL,
    wins       INTEGER NOT NULL,
    net        INTEGER NOT NULL,
    gained     INTEGER NOT NULL,  -- the scores of the hands that they won, and any other nets
    PRIMARY KEY (session_id, game, unit, person_id)
) WITHOUT ROWID;
INSERT INTO session_scores
SELECT session_id, game, '', person_id, count(*), sum(won), sum(net), sum(won * score)
FROM entries e JOIN entry_seats ON entry_id = e.id
WHERE NOT EXISTS (SELECT 1 FROM entries u WHERE u.chat_id = e.chat_id AND u.reverses = e.number)
GROUP BY session_id, game, person_id;

-- An evening that is recorded late has a later number than the sessions that followed it.
CREATE INDEX sessions_by_time ON sessions (chat_id, opened_at);

-- Named leagues. A season counts the play from its start until its end.
CREATE TABLE seasons (
    chat_id    INTEGER NOT NULL REFERENCES chats,
    number     INTEGER NOT NULL,
    name       TEXT NOT NULL,
    started_at REAL NOT NULL,
    ended_at   REAL,
    started_by INTEGER NOT NULL REFERENCES people,
    PRIMARY KEY (chat_id, number)
) WITHOUT ROWID;

-- Entries that one command recorded together share the first number that it took.
ALTER TABLE entries ADD COLUMN batch INTEGER;
