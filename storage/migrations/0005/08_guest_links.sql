-- Guests whom a player has invited to a table by a link.
ALTER TABLE tables ADD COLUMN invitations TEXT NOT NULL DEFAULT '[]';

-- Only hashes are kept, so that a copy of the database opens no seat.
CREATE TABLE guest_links (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, so a withdrawn link stays dead
    table_id     INTEGER NOT NULL REFERENCES tables,
    person_id    INTEGER NOT NULL REFERENCES people,
    secret_hash  BLOB NOT NULL UNIQUE,
    browser_hash BLOB,  -- of the secret of the first browser that opened it
    UNIQUE (table_id, person_id)
);
