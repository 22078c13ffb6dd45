-- Whose seats a match has, by seat, with 0 for nobody's. They stay theirs while others stand in.
ALTER TABLE matches ADD COLUMN owners TEXT NOT NULL DEFAULT '[]';
UPDATE matches SET owners = (
    SELECT json_group_array(
        iif(value IN (SELECT id FROM people WHERE kind = 'computer'), 0, value)
    ) FROM json_each(matches.players)
) WHERE NOT real;

ALTER TABLE tables ADD COLUMN paused_by INTEGER REFERENCES people;
ALTER TABLE tables ADD COLUMN fixed_seats INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN waiting TEXT NOT NULL DEFAULT '[]';
ALTER TABLE tables ADD COLUMN length TEXT NOT NULL DEFAULT 'null';
ALTER TABLE tables ADD COLUMN hands_played INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN dealer_changes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN earlier_matches TEXT NOT NULL DEFAULT '[]';

-- People who want to be told in their DM when a table opens in a group.
CREATE TABLE subscriptions (
    chat_id   INTEGER NOT NULL REFERENCES chats,
    person_id INTEGER NOT NULL REFERENCES people,
    told_at   REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (chat_id, person_id)
) WITHOUT ROWID;

-- The ids of those at a table who have played at it in the Mini App.
ALTER TABLE tables ADD COLUMN app_users TEXT NOT NULL DEFAULT '[]';
