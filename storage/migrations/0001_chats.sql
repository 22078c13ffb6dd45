-- Chats, people, and the messages on their way in and out. Times are seconds since 1970.

CREATE TABLE chats (
    id          INTEGER PRIMARY KEY,
    telegram_id INTEGER NOT NULL UNIQUE,
    former_id   INTEGER UNIQUE,         -- Telegram's id before the group became a supergroup
    title       TEXT NOT NULL,
    language    TEXT NOT NULL,
    settings    TEXT NOT NULL DEFAULT '{}'
);

CREATE TABLE people (
    id          INTEGER PRIMARY KEY,
    kind        TEXT NOT NULL CHECK (kind IN ('user', 'guest', 'computer')),
    name        TEXT NOT NULL,
    telegram_id INTEGER UNIQUE,
    username    TEXT,
    spoken      TEXT NOT NULL DEFAULT 'en', -- the language of their Telegram
    chosen      TEXT,                       -- the language they asked for instead
    pictures    INTEGER NOT NULL DEFAULT 1,
    confirms    INTEGER NOT NULL DEFAULT 0,
    reachable   INTEGER NOT NULL DEFAULT 0  -- whether the bot may write to them
);

-- A bot cannot list a group's members, so these are the people it has seen there.
CREATE TABLE members (
    chat_id   INTEGER NOT NULL REFERENCES chats,
    person_id INTEGER NOT NULL REFERENCES people,
    present   INTEGER NOT NULL,
    PRIMARY KEY (chat_id, person_id)
) WITHOUT ROWID;

-- The question that a person's next typed reply in a chat answers.
CREATE TABLE prompts (
    chat_id   INTEGER NOT NULL REFERENCES chats,
    person_id INTEGER NOT NULL REFERENCES people,
    route     TEXT NOT NULL,
    asked_at  REAL NOT NULL,
    PRIMARY KEY (chat_id, person_id)
) WITHOUT ROWID;

-- Telegram's updates. The body goes once it is handled; the id stays, to know a repeat.
CREATE TABLE inbox (
    id          INTEGER PRIMARY KEY,
    update_id   INTEGER NOT NULL UNIQUE,
    received_at REAL NOT NULL,
    body        TEXT
);
CREATE INDEX inbox_by_time ON inbox (received_at);
CREATE INDEX inbox_unhandled ON inbox (id) WHERE body IS NOT NULL;

-- Announcements that are stored with what they announce, and kept until they are delivered.
CREATE TABLE letters (
    id      INTEGER PRIMARY KEY,
    chat_id INTEGER NOT NULL REFERENCES chats,
    topic   INTEGER NOT NULL,
    body    TEXT NOT NULL
);

-- Where each board and panel is, so that it is edited and not sent again after a restart.
CREATE TABLE live_messages (
    key         TEXT PRIMARY KEY,
    telegram_id INTEGER NOT NULL,
    message_id  INTEGER NOT NULL,
    is_picture  INTEGER NOT NULL
) WITHOUT ROWID;
