-- Where a reply to one of the bot's messages goes. A message with buttons needs no row.
CREATE TABLE reply_routes (
    telegram_chat INTEGER NOT NULL,
    message_id    INTEGER NOT NULL,
    route         TEXT NOT NULL,
    PRIMARY KEY (telegram_chat, message_id)
) WITHOUT ROWID;

-- The open "which did you mean?" questions. `readings` is a JSON list, with an item for each button.
CREATE TABLE which_questions (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id  INTEGER NOT NULL REFERENCES chats,
    asker_id INTEGER NOT NULL REFERENCES people,
    route    TEXT NOT NULL,
    readings TEXT NOT NULL,
    asked_at REAL NOT NULL
);
CREATE INDEX which_questions_by_chat ON which_questions (chat_id, asked_at);

-- Results that are previewed and not yet recorded: nets, a fine, or several entries. `body` is JSON.
CREATE TABLE sheets (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id    INTEGER NOT NULL REFERENCES chats,
    body       TEXT NOT NULL,
    touched_at REAL NOT NULL
);
CREATE INDEX sheets_by_chat ON sheets (chat_id, touched_at);
