-- Whose seats a match has, by seat, with 0 for nobody's. They stay theirs while others stand in.
ALTER TABLE matches ADD COLUMN owners TEXT NOT NULL DEFAULT '[]';
UPDATE matches SET owners = (
    SELECT json_group_array(
        iif(value IN (SELECT id FROM people WHERE kind = 'computer'), 0, value)
    ) FROM json_each(matches.players)
) WHERE NOT real;

ALTER TABLE tables ADD COLUMN paused_by INTEGER REFERENCES people;
