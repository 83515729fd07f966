-- Checked in before the start or, in a round robin played over weeks, here tonight.
ALTER TABLE entrant ADD COLUMN present INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrant ADD COLUMN fixed_board INTEGER;
-- The round whose forfeit withdrew them, so that correcting it can bring them back.
ALTER TABLE entrant ADD COLUMN dropped_in INTEGER;
CREATE INDEX person_by_name ON person (chat_id, name COLLATE NOCASE);
CREATE INDEX person_by_guardian ON person (guardian_id) WHERE guardian_id IS NOT NULL;

-- Its last organiser has left the group, and any player may take it over.
ALTER TABLE event ADD COLUMN unattended INTEGER NOT NULL DEFAULT 0;

-- 0 for a round robin's later round, which so far holds only the games that are played early.
ALTER TABLE round ADD COLUMN opened INTEGER NOT NULL DEFAULT 1;
ALTER TABLE round ADD COLUMN departure TEXT;  -- core.model.Departure

-- A postponed game is any that is played outside its round, early or late.
ALTER TABLE game ADD COLUMN agreed_for REAL;
ALTER TABLE game ADD COLUMN asked_by INTEGER REFERENCES account;  -- until the opponent agrees to postpone
ALTER TABLE game ADD COLUMN asked_for REAL;
ALTER TABLE game ADD COLUMN called INTEGER NOT NULL DEFAULT 0;  -- among tonight's games
-- A forfeit that nobody entered, filled in for somebody who had withdrawn.
ALTER TABLE game ADD COLUMN automatic INTEGER NOT NULL DEFAULT 0;
UPDATE game SET automatic = 1 WHERE reported_by IS NULL AND outcome IN ('+-', '-+', '--');
CREATE INDEX game_out_of_turn ON game (round_id) WHERE postponed OR called;

-- A requested bye. It stays once its round is paired, in case that is paired again.
CREATE TABLE booking (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    entrant_id   INTEGER NOT NULL REFERENCES entrant,
    round_number INTEGER NOT NULL,
    kind         TEXT NOT NULL,  -- core.kinds.RoundKind
    UNIQUE (entrant_id, round_number)
);

CREATE TABLE keep_apart (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id    INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    members     TEXT NOT NULL,  -- a JSON list of entrant ids
    first_round INTEGER NOT NULL,
    last_round  INTEGER NOT NULL
);
CREATE INDEX keep_apart_by_event ON keep_apart (event_id);

-- A link by which somebody takes over a guest's entry and results.
CREATE TABLE claim (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    token      TEXT NOT NULL UNIQUE,
    event_id   INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    entrant_id INTEGER NOT NULL UNIQUE  -- it outlives a removed entry, which /undo may bring back
);

-- A round that waits for an organiser before it is published.
CREATE TABLE draft (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    basis    TEXT NOT NULL,  -- a digest of what it was paired from; once that changes, the draft is void
    edited   TEXT,  -- by core.pairing.position; NULL while it is the engine's own
    departure TEXT,
    UNIQUE (event_id, number)
);
