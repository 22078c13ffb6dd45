-- Who made each move and when, the sides and rules of each hand, and any number of seats.
-- Where an older database did not say, the value is NULL or 'unknown'.

ALTER TABLE moves ADD COLUMN at REAL;
ALTER TABLE moves ADD COLUMN made_by TEXT NOT NULL DEFAULT 'unknown'
    CHECK (made_by IN ('owner', 'timeout', 'autopilot', 'computer', 'unknown'));

UPDATE moves SET made_by = 'computer' WHERE (deal_id, seat) IN (
    SELECT deals.id, player.key FROM deals, json_each(deals.players) AS player
    JOIN people ON people.id = player.value AND kind = 'computer'
);

-- Until now every deal had four seats: two pairs in Shengji, and each alone in mahjong.
UPDATE deals SET result = json_set(result, '$.sides', json(
    CASE (SELECT game FROM matches WHERE matches.id = match_id)
        WHEN 'shengji' THEN '[[0,2],[1,3]]' ELSE '[[0],[1],[2],[3]]'
    END
)) WHERE result IS NOT NULL;

-- Seats of one entry that have the same side won or lost together.
ALTER TABLE entry_seats ADD COLUMN side INTEGER;
UPDATE entry_seats SET side = CASE (SELECT game FROM entries WHERE id = entry_id)
    WHEN 'shengji' THEN seat % 2 ELSE seat
END;

-- The values of the rules that a hand was counted by. A hand played in the chat has its deal's.
ALTER TABLE entries ADD COLUMN rules TEXT;
DROP TRIGGER entries_stay;
UPDATE entries SET rules = (SELECT rules FROM deals WHERE id = deal_id) WHERE deal_id IS NOT NULL;
CREATE TRIGGER entries_stay BEFORE UPDATE ON entries
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;

-- A computer player's name is the number of its seat. One is added when a seat first needs it.
CREATE UNIQUE INDEX computers_by_name ON people (name) WHERE kind = 'computer';

-- Requests from any front end. The body goes once it is handled; the key stays, to know a repeat.
ALTER TABLE inbox RENAME TO old_inbox;
CREATE TABLE inbox (
    id          INTEGER PRIMARY KEY,
    key         TEXT NOT NULL UNIQUE,
    received_at REAL NOT NULL,
    body        TEXT
);
INSERT INTO inbox SELECT id, 'update:' || update_id, received_at, body FROM old_inbox;
DROP TABLE old_inbox;
CREATE INDEX inbox_by_time ON inbox (received_at);
CREATE INDEX inbox_unhandled ON inbox (id) WHERE body IS NOT NULL;

ALTER TABLE letters RENAME TO announcements;
