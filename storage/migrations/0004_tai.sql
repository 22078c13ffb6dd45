-- The hand that a person is picking by buttons for /tai. A newer one takes its place.
CREATE TABLE tai_drafts (
    id        INTEGER PRIMARY KEY AUTOINCREMENT, -- never used twice, as old buttons carry it
    chat_id   INTEGER NOT NULL REFERENCES chats,
    person_id INTEGER NOT NULL REFERENCES people,
    hand      TEXT NOT NULL,
    UNIQUE (chat_id, person_id)
);
