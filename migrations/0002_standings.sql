-- The categories that an organiser has put an entrant in: a JSON list of casefolded names.
ALTER TABLE entrant ADD COLUMN labels TEXT NOT NULL DEFAULT '[]';

-- A game that decides a place and gives no points.
CREATE TABLE playoff_game (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    stage_id  INTEGER NOT NULL REFERENCES stage ON DELETE CASCADE,
    pace      TEXT NOT NULL,  -- core.model.Pace
    first_id  INTEGER NOT NULL REFERENCES entrant,
    second_id INTEGER NOT NULL REFERENCES entrant,
    outcome   TEXT NOT NULL,  -- core.model.Outcome
    CHECK (first_id <> second_id)
);
CREATE INDEX playoff_game_by_stage ON playoff_game (stage_id);

-- What the engine knew when it paired a round, and what it answered: later corrections don't change why.
CREATE TABLE position (
    round_id INTEGER PRIMARY KEY,  -- it outlives a round that was dropped, which /undo may bring back
    stage_id INTEGER NOT NULL REFERENCES stage ON DELETE CASCADE,
    encoded  BLOB NOT NULL  -- by core.pairing.position
);
CREATE INDEX position_by_stage ON position (stage_id);
