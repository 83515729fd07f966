-- The event that a message of ours is about, so that a reply to it means that event.
ALTER TABLE outbox ADD COLUMN event_id INTEGER;
CREATE TABLE message_event (
    chat_id    INTEGER NOT NULL REFERENCES chat ON DELETE CASCADE,
    message_id INTEGER NOT NULL,
    event_id   INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    PRIMARY KEY (chat_id, message_id)
) WITHOUT ROWID;
CREATE INDEX message_event_by_event ON message_event (event_id);

-- A command that waits for an answer is now a bot.model.pending.Pending.
UPDATE dialog SET subject = json_object(
    'command', substr(subject, 1, instr(subject, ' ') - 1),
    'words', substr(subject, instr(subject, ' ') + 1),
    'sent_at', asked_at
) WHERE question = 'which-event';

-- The steps that put back what an undo took, as JSON. They are kept for a day.
CREATE TABLE redo (
    log_id INTEGER PRIMARY KEY REFERENCES log ON DELETE CASCADE,  -- the undo's own entry
    steps  TEXT NOT NULL
);

-- When the rating was typed for this entry; NULL if it is the one that the club remembered.
ALTER TABLE entrant ADD COLUMN rated_at REAL;
-- They came to a team that was there before them, and so lead it only once they are named its captain.
ALTER TABLE entrant ADD COLUMN joined INTEGER NOT NULL DEFAULT 0;

-- They turned out to be this other person, whom their name now means too.
ALTER TABLE person ADD COLUMN merged_into INTEGER REFERENCES person;
CREATE INDEX person_by_merge ON person (merged_into) WHERE merged_into IS NOT NULL;

-- Two people with one name who are known not to be the same.
CREATE TABLE namesake (
    first_id  INTEGER NOT NULL REFERENCES person ON DELETE CASCADE,
    second_id INTEGER NOT NULL REFERENCES person ON DELETE CASCADE,
    PRIMARY KEY (first_id, second_id),
    CHECK (first_id < second_id)
) WITHOUT ROWID;
CREATE INDEX namesake_by_second ON namesake (second_id);
