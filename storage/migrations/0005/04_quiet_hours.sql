-- The hours of each day in which a person's long turns do not run down.
CREATE TABLE quiet_hours (
    person_id  INTEGER PRIMARY KEY REFERENCES people,
    start_hour INTEGER NOT NULL,
    end_hour   INTEGER NOT NULL CHECK (end_hour != start_hour),
    zone       TEXT NOT NULL
);
