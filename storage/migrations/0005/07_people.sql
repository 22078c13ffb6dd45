-- Nicknames, the bench of a real table, and what its hands should have started from.

CREATE TABLE nicknames (
    chat_id   INTEGER NOT NULL REFERENCES chats,
    name      TEXT NOT NULL,
    person_id INTEGER NOT NULL REFERENCES people,
    PRIMARY KEY (chat_id, name)
) WITHOUT ROWID;

ALTER TABLE real_tables ADD COLUMN bench TEXT NOT NULL DEFAULT '[]';        -- the next to play first
ALTER TABLE real_tables ADD COLUMN rotation TEXT NOT NULL DEFAULT 'none';   -- who sits out
ALTER TABLE real_tables ADD COLUMN partners TEXT NOT NULL DEFAULT '';       -- in a game that has any
ALTER TABLE real_tables ADD COLUMN kept_levels TEXT NOT NULL DEFAULT '{}';  -- of those not seated
UPDATE real_tables SET partners = 'fixed'
WHERE match_id IN (SELECT id FROM matches WHERE game = 'shengji');

-- The match before a hand as it follows from the earlier hands, once one of those has changed.
CREATE TABLE due_states (
    match_id INTEGER NOT NULL REFERENCES matches,
    place    INTEGER NOT NULL,  -- of the hand
    state    TEXT NOT NULL,
    PRIMARY KEY (match_id, place)
) WITHOUT ROWID;
