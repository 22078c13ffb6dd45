-- Nicknames, the bench of a real table, and seasons.

CREATE TABLE nicknames (
    chat_id   INTEGER NOT NULL REFERENCES chats,
    name      TEXT NOT NULL,
    person_id INTEGER NOT NULL REFERENCES people,
    PRIMARY KEY (chat_id, name)
) WITHOUT ROWID;
