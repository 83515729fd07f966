-- When a game got its first result. A correction leaves this alone, so the game stays on its day.
ALTER TABLE game ADD COLUMN played_at REAL;

-- bot.app.model.repetition.Repetition as JSON
ALTER TABLE event ADD COLUMN repetition TEXT NOT NULL DEFAULT '{}';

ALTER TABLE person ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE person ADD COLUMN renamed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE person ADD COLUMN retired_at REAL;

-- What an admin has said outside any event. The club's own ratings are never stored.
CREATE TABLE stated_rating (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    person_id INTEGER NOT NULL REFERENCES person ON DELETE CASCADE,
    list      TEXT NOT NULL,  -- as the option "rated" has it
    is_start  INTEGER NOT NULL,  -- the club rating starts from it; otherwise they enter events with it
    rating    INTEGER,
    at        REAL NOT NULL
);
CREATE INDEX stated_rating_by_person ON stated_rating (person_id);

CREATE TABLE casual_game (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id   INTEGER NOT NULL REFERENCES chat ON DELETE CASCADE,
    list      TEXT NOT NULL,
    first_id  INTEGER NOT NULL REFERENCES person ON DELETE CASCADE,  -- who entered it, if a player did
    second_id INTEGER NOT NULL REFERENCES person ON DELETE CASCADE,
    outcome   TEXT NOT NULL,  -- core.model.Outcome
    at        REAL NOT NULL,
    confirmed INTEGER NOT NULL
);
CREATE INDEX casual_game_by_chat ON casual_game (chat_id, at);
CREATE INDEX casual_game_by_first ON casual_game (first_id);
CREATE INDEX casual_game_by_second ON casual_game (second_id);

CREATE TABLE season (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id   INTEGER NOT NULL REFERENCES chat ON DELETE CASCADE,
    name      TEXT NOT NULL,
    rules     TEXT NOT NULL,  -- core.seasons.SeasonRules as JSON
    opened_at REAL NOT NULL,
    closed_at REAL
);
CREATE INDEX season_by_chat ON season (chat_id);

-- Only the exceptions: an event counts by itself if it finishes while the season is open.
CREATE TABLE season_event (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    season_id INTEGER NOT NULL REFERENCES season ON DELETE CASCADE,
    event_id  INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    counts    INTEGER NOT NULL,
    UNIQUE (season_id, event_id)
);
CREATE INDEX season_event_by_event ON season_event (event_id);

-- Somebody's last change outside any event, so that their /undo doesn't take back something else unasked.
CREATE TABLE club_change (
    account_id INTEGER NOT NULL REFERENCES account ON DELETE CASCADE,
    chat_id    INTEGER NOT NULL REFERENCES chat ON DELETE CASCADE,
    after_id   INTEGER NOT NULL,  -- the log's last entry at that time
    PRIMARY KEY (account_id, chat_id)
) WITHOUT ROWID;
CREATE INDEX club_change_by_chat ON club_change (chat_id);
