-- A player's review of their own decisions in one deal. Only they may read it.
CREATE TABLE reviews (
    person_id INTEGER NOT NULL REFERENCES people,
    deal_id   INTEGER NOT NULL REFERENCES deals,
    judged    INTEGER NOT NULL,  -- how many decisions
    mistakes  INTEGER NOT NULL,
    findings  TEXT NOT NULL,     -- JSON: each mistake and each good move
    PRIMARY KEY (person_id, deal_id)
) WITHOUT ROWID;
