-- The lessons that a person has done.
CREATE TABLE lessons_done (
    person_id INTEGER NOT NULL REFERENCES people,
    game      TEXT NOT NULL,
    lesson    TEXT NOT NULL,
    PRIMARY KEY (person_id, game, lesson)
) WITHOUT ROWID;

-- Whether a table's computers play gently, whatever its chat has chosen.
ALTER TABLE tables ADD COLUMN gentle INTEGER NOT NULL DEFAULT 0;
