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
