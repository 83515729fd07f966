-- A round's message no longer opens a board's buttons on itself.
DROP TABLE picker;

-- The boards on a results pad. One keeps its row when it gets a result, so that no other row moves.
CREATE TABLE pad_row (
    live_id INTEGER NOT NULL REFERENCES live_message ON DELETE CASCADE,
    game_id INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,
    UNIQUE (live_id, game_id)
);
CREATE INDEX pad_row_by_game ON pad_row (game_id);
