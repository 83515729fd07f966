ALTER TABLE chat ADD COLUMN zone TEXT;  -- a name in the tz database; NULL until the club has said

ALTER TABLE event ADD COLUMN starts TEXT NOT NULL DEFAULT '[]';  -- core.times.timetable.Start, a JSON list

ALTER TABLE round ADD COLUMN timer_restarted_at REAL;
ALTER TABLE round ADD COLUMN timer_extra REAL NOT NULL DEFAULT 0;  -- seconds

-- The reminders, warnings and chases that have been given or dropped. Undo leaves them, so none goes twice.
CREATE TABLE cue (
    event_id INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    number   INTEGER NOT NULL,  -- of the round, which may not be open yet
    name     TEXT NOT NULL,
    given_at REAL NOT NULL,
    PRIMARY KEY (event_id, number, name)
) WITHOUT ROWID;
