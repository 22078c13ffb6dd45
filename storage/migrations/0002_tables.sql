-- Matches, tables and the log of each deal.

-- A run of deals, each starting from the standing that the one before it left.
CREATE TABLE matches (
    id         INTEGER PRIMARY KEY,
    chat_id    INTEGER NOT NULL REFERENCES chats,
    topic      INTEGER NOT NULL,
    game       TEXT NOT NULL,
    real       INTEGER NOT NULL,  -- played with real tiles or cards, and only recorded here
    players    TEXT NOT NULL,     -- people's ids by seat
    standing   TEXT NOT NULL,
    in_play    INTEGER NOT NULL,  -- a deal that started from this standing is not over yet
    over       INTEGER NOT NULL,
    updated_at REAL NOT NULL
);
CREATE INDEX matches_by_chat ON matches (chat_id, game, real, updated_at);

CREATE TABLE deals (
    id         INTEGER PRIMARY KEY,
    match_id   INTEGER NOT NULL REFERENCES matches,
    version    INTEGER NOT NULL,  -- of the rules' code
    rules      TEXT NOT NULL,
    standing   TEXT NOT NULL,
    players    TEXT NOT NULL,
    deck       TEXT NOT NULL,
    salt       TEXT NOT NULL,
    seconds    INTEGER NOT NULL,  -- for a turn; 0 is no limit
    started_at REAL NOT NULL,
    outcome    TEXT NOT NULL DEFAULT 'playing'
               CHECK (outcome IN ('playing', 'scored', 'ended', 'redealt')),
    result     TEXT
);
CREATE INDEX deals_by_match ON deals (match_id);

CREATE TABLE moves (
    deal_id INTEGER NOT NULL REFERENCES deals,
    number  INTEGER NOT NULL,
    seat    INTEGER NOT NULL,
    action  TEXT NOT NULL,
    PRIMARY KEY (deal_id, number)
) WITHOUT ROWID;

CREATE TABLE tables (
    id        INTEGER PRIMARY KEY,
    chat_id   INTEGER NOT NULL REFERENCES chats,
    topic     INTEGER NOT NULL,
    game      TEXT NOT NULL,
    preset    TEXT,               -- asked for when the table was opened; else the chat's rules
    secret    TEXT NOT NULL,      -- makes its deep link unguessable
    chairs    TEXT NOT NULL,
    match_id  INTEGER REFERENCES matches,
    deal_id   INTEGER REFERENCES deals,
    paused    INTEGER NOT NULL,
    closed    INTEGER NOT NULL,
    active_at REAL NOT NULL,
    awake     INTEGER NOT NULL    -- has something to do or to show, so it is loaded at start-up
);
CREATE UNIQUE INDEX one_table_a_place ON tables (chat_id, topic) WHERE NOT closed;
CREATE INDEX tables_by_chat ON tables (chat_id, game);
CREATE INDEX tables_awake ON tables (id) WHERE awake;

-- Who sits at which open table.
CREATE TABLE sitters (
    person_id INTEGER NOT NULL REFERENCES people,
    table_id  INTEGER NOT NULL REFERENCES tables,
    PRIMARY KEY (person_id, table_id)
) WITHOUT ROWID;
CREATE INDEX sitters_by_table ON sitters (table_id);

-- A computer player for each seat, shared by all tables. Their names are in the locales.
INSERT INTO people (id, kind, name)
VALUES (1, 'computer', '1'), (2, 'computer', '2'), (3, 'computer', '3'), (4, 'computer', '4');
