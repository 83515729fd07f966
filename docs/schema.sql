-- Today's schema in one piece. The migrations make it, and this file only shows it.
-- After a new migration, write it again with: WRITE_SCHEMA=1 pytest tests/bot/storage/test_schema.py

CREATE TABLE account (
    id      INTEGER PRIMARY KEY,  -- Telegram's user id
    name    TEXT NOT NULL,
    notices INTEGER NOT NULL DEFAULT 1
);

CREATE TABLE bench (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    entrant_id INTEGER NOT NULL REFERENCES entrant,
    stage      INTEGER NOT NULL,
    number     INTEGER NOT NULL,
    UNIQUE (entrant_id, stage, number)
);

CREATE TABLE booking (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    entrant_id   INTEGER NOT NULL REFERENCES entrant,
    round_number INTEGER NOT NULL,
    kind         TEXT NOT NULL,  -- core.kinds.RoundKind
    UNIQUE (entrant_id, round_number)
);

CREATE TABLE bye (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    round_id   INTEGER NOT NULL REFERENCES round ON DELETE CASCADE,
    entrant_id INTEGER NOT NULL REFERENCES entrant,
    kind       TEXT NOT NULL,  -- core.kinds.RoundKind
    UNIQUE (entrant_id, round_id)
);
CREATE INDEX bye_by_round ON bye (round_id);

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

CREATE TABLE chat (
    id                 INTEGER PRIMARY KEY AUTOINCREMENT,
    telegram_id        INTEGER NOT NULL UNIQUE,
    former_telegram_id INTEGER UNIQUE,  -- before it became a supergroup
    title              TEXT NOT NULL,
    language           TEXT NOT NULL DEFAULT 'en',
    reachable          INTEGER NOT NULL DEFAULT 1,
    can_pin            INTEGER,  -- NULL until Telegram has said
    told_about_pinning INTEGER NOT NULL DEFAULT 0,
    greeted_at         REAL,
    -- The flood budget is stored, so that a restart can't break it.
    recent_calls       TEXT NOT NULL DEFAULT '[]',
    free_at            REAL NOT NULL DEFAULT 0,
    spare_at           REAL NOT NULL DEFAULT 0  -- from when it can also afford a redraw
, zone TEXT, language_is_settled INTEGER NOT NULL DEFAULT 0, menu_edition INTEGER);

CREATE TABLE claim (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    token      TEXT NOT NULL UNIQUE,
    event_id   INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    entrant_id INTEGER NOT NULL UNIQUE  -- it outlives a removed entry, which /undo may bring back
);
CREATE INDEX claim_by_event ON claim (event_id);

CREATE TABLE club_change (
    account_id INTEGER NOT NULL REFERENCES account ON DELETE CASCADE,
    chat_id    INTEGER NOT NULL REFERENCES chat ON DELETE CASCADE,
    after_id   INTEGER NOT NULL,  -- the log's last entry at that time
    PRIMARY KEY (account_id, chat_id)
) WITHOUT ROWID;
CREATE INDEX club_change_by_chat ON club_change (chat_id);

CREATE TABLE club_share (
    chat_id INTEGER PRIMARY KEY REFERENCES chat ON DELETE CASCADE,
    token   TEXT NOT NULL UNIQUE
);

CREATE TABLE cue (
    event_id INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    number   INTEGER NOT NULL,  -- of the round, which may not be open yet
    name     TEXT NOT NULL,
    given_at REAL NOT NULL,
    PRIMARY KEY (event_id, number, name)
) WITHOUT ROWID;

CREATE TABLE desk_request (
    account_id INTEGER NOT NULL REFERENCES account ON DELETE CASCADE,
    key        TEXT NOT NULL,
    at         REAL NOT NULL,
    PRIMARY KEY (account_id, key)
) WITHOUT ROWID;

CREATE TABLE dialog (
    id              INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id         INTEGER NOT NULL REFERENCES chat ON DELETE CASCADE,
    account_id      INTEGER REFERENCES account,
    question        TEXT NOT NULL,
    event_id        INTEGER REFERENCES event ON DELETE CASCADE,
    subject         TEXT NOT NULL,
    menu_message_id INTEGER,
    message_id      INTEGER,  -- the prompt, once sent
    asked_at        REAL NOT NULL
);
CREATE INDEX dialog_by_account ON dialog (account_id) WHERE account_id IS NOT NULL;
CREATE INDEX dialog_by_chat ON dialog (chat_id, account_id);
CREATE INDEX dialog_by_event ON dialog (event_id) WHERE event_id IS NOT NULL;

CREATE TABLE draft (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    basis    TEXT NOT NULL,  -- a digest of what it was paired from; once that changes, the draft is void
    edited   TEXT,  -- by core.pairing.position; NULL while it is the engine's own
    departure TEXT,
    UNIQUE (event_id, number)
);

CREATE TABLE entrant (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id  INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    person_id INTEGER REFERENCES person,
    name      TEXT NOT NULL,
    rating    INTEGER,
    position  INTEGER NOT NULL,  -- in the entry list
    withdrawn INTEGER NOT NULL DEFAULT 0, labels TEXT NOT NULL DEFAULT '[]', present INTEGER NOT NULL DEFAULT 0, fixed_board INTEGER, dropped_in INTEGER, role TEXT NOT NULL DEFAULT 'single', team_id INTEGER REFERENCES entrant, captain INTEGER NOT NULL DEFAULT 0, virtual_points TEXT, rated_at REAL, joined INTEGER NOT NULL DEFAULT 0, chosen_section TEXT, expelled INTEGER NOT NULL DEFAULT 0, prize INTEGER,
    UNIQUE (person_id, event_id)
);
CREATE INDEX entrant_by_event ON entrant (event_id, position);
CREATE INDEX entrant_by_team ON entrant (team_id, position) WHERE team_id IS NOT NULL;

CREATE TABLE event (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id     INTEGER NOT NULL REFERENCES chat,
    thread_id   INTEGER NOT NULL,
    name        TEXT NOT NULL,
    rules       TEXT NOT NULL,  -- core.rules.Rules as JSON
    seed        INTEGER NOT NULL,
    link_key    TEXT NOT NULL UNIQUE,  -- unguessable; a deep link with it lets one follow the event
    state       TEXT NOT NULL,
    revision    INTEGER NOT NULL DEFAULT 0,  -- only rises; tells whether work done aside is still good
    created_at  REAL NOT NULL,
    changed_at  REAL NOT NULL,
    started_at  REAL,
    finished_at REAL
, unattended INTEGER NOT NULL DEFAULT 0, starts TEXT NOT NULL DEFAULT '[]', particulars TEXT NOT NULL DEFAULT '{}', repetition TEXT NOT NULL DEFAULT '{}', parent_id INTEGER REFERENCES event ON DELETE CASCADE, section TEXT NOT NULL DEFAULT '');
CREATE INDEX event_by_chat ON event (chat_id, state, changed_at);
CREATE INDEX event_by_parent ON event (parent_id) WHERE parent_id IS NOT NULL;

CREATE TABLE follower (
    account_id INTEGER NOT NULL REFERENCES account,
    event_id   INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    PRIMARY KEY (account_id, event_id)
) WITHOUT ROWID;
CREATE INDEX follower_by_event ON follower (event_id);

CREATE TABLE game (
    id               INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id         INTEGER NOT NULL REFERENCES match ON DELETE CASCADE,
    round_id         INTEGER NOT NULL,  -- the match's, repeated so that a tap finds open boards by index
    board            INTEGER NOT NULL,  -- as /result takes it
    number           INTEGER NOT NULL,  -- within the match
    first_person_id  INTEGER REFERENCES person,  -- who sat there for a team
    second_person_id INTEGER REFERENCES person,
    outcome          TEXT,  -- core.model.Outcome; NULL while open
    first_score      INTEGER,  -- goals, in games that count them
    second_score     INTEGER,
    postponed        INTEGER NOT NULL DEFAULT 0,
    reported_by      INTEGER REFERENCES account,
    agreed           INTEGER NOT NULL DEFAULT 0,
    objected_by      INTEGER REFERENCES account,
    claim            TEXT,
    settled          INTEGER NOT NULL DEFAULT 0, agreed_for REAL, asked_by INTEGER REFERENCES account, asked_for REAL, called INTEGER NOT NULL DEFAULT 0, automatic INTEGER NOT NULL DEFAULT 0, drawn INTEGER, decider TEXT, reported_at REAL, white_id INTEGER REFERENCES entrant, black_id INTEGER REFERENCES entrant, played_at REAL,
    UNIQUE (match_id, number)
);
CREATE INDEX game_by_asked ON game (asked_by) WHERE asked_by IS NOT NULL;
CREATE INDEX game_by_black ON game (black_id, round_id) WHERE black_id IS NOT NULL;
CREATE INDEX game_by_board ON game (round_id, board);
CREATE INDEX game_by_first_person ON game (first_person_id) WHERE first_person_id IS NOT NULL;
CREATE INDEX game_by_objected ON game (objected_by) WHERE objected_by IS NOT NULL;
CREATE INDEX game_by_reported ON game (reported_by) WHERE reported_by IS NOT NULL;
CREATE INDEX game_by_second_person ON game (second_person_id) WHERE second_person_id IS NOT NULL;
CREATE INDEX game_by_white ON game (white_id, round_id) WHERE white_id IS NOT NULL;
CREATE INDEX game_holding_its_round ON game (round_id, board) WHERE outcome IS NULL OR objected_by IS NOT NULL;
CREATE INDEX game_out_of_turn ON game (round_id) WHERE postponed OR called;

CREATE TABLE hold (
    chat_id   INTEGER NOT NULL REFERENCES chat ON DELETE CASCADE,
    thread_id INTEGER NOT NULL,
    active    INTEGER NOT NULL, since REAL, retry_at REAL NOT NULL DEFAULT 0,  -- 0 while trying again; the row goes with the first success
    PRIMARY KEY (chat_id, thread_id)
) WITHOUT ROWID;
CREATE INDEX hold_by_time ON hold (retry_at) WHERE active;

CREATE TABLE holding_area (
    chat_id   INTEGER PRIMARY KEY REFERENCES chat ON DELETE CASCADE,
    opened_at REAL NOT NULL,
    is_scrap  INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE inbox (
    id          INTEGER PRIMARY KEY,  -- the order of arrival; update ids may jump back
    update_id   INTEGER NOT NULL UNIQUE,
    received_at REAL NOT NULL,
    state       TEXT NOT NULL DEFAULT 'waiting',
    payload     TEXT  -- dropped once done; the id stays a while, to recognise repeats
, attempts INTEGER NOT NULL DEFAULT 0, held_for INTEGER);
CREATE INDEX inbox_held ON inbox (held_for) WHERE state = 'held';
CREATE INDEX inbox_waiting ON inbox (id) WHERE state = 'waiting';

CREATE TABLE keep_apart (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id    INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    members     TEXT NOT NULL,  -- a JSON list of entrant ids
    first_round INTEGER NOT NULL,
    last_round  INTEGER NOT NULL
);
CREATE INDEX keep_apart_by_event ON keep_apart (event_id);

CREATE TABLE list_columns (
    id       INTEGER PRIMARY KEY,
    chat_id  INTEGER NOT NULL REFERENCES chat ON DELETE CASCADE,
    headings TEXT NOT NULL,  -- only a digest of them, so it holds no name
    columns  TEXT NOT NULL,  -- JSON: pairs of a position among the sorted headings and a meaning
    UNIQUE (chat_id, headings)
);

CREATE TABLE live_message (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id    INTEGER NOT NULL REFERENCES chat ON DELETE CASCADE,
    thread_id  INTEGER NOT NULL,
    event_id   INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    kind       TEXT NOT NULL,
    slot       TEXT NOT NULL,
    round_id   INTEGER NOT NULL,  -- 0 if none; it outlives a round that was taken back, to say so
    item       INTEGER NOT NULL,  -- by kind: a page, a board or an entrant
    message_id INTEGER,
    posted_at  REAL,
    drawn_at   REAL NOT NULL DEFAULT 0,
    pinned     INTEGER NOT NULL DEFAULT 0,
    UNIQUE (event_id, chat_id, slot)
);
CREATE INDEX live_message_by_message ON live_message (chat_id, message_id);
CREATE INDEX live_message_by_subject ON live_message (event_id, kind, round_id, item);

CREATE TABLE log (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id   INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    at         REAL NOT NULL,
    account_id INTEGER REFERENCES account,  -- NULL for a timer or an anonymous admin
    change     TEXT NOT NULL,
    subject    TEXT NOT NULL,
    undo       TEXT,  -- the steps that take it back, as JSON; NULL if nothing can, or once that is done
    undoes     INTEGER REFERENCES log
);
CREATE INDEX log_by_account ON log (account_id, change) WHERE account_id IS NOT NULL;
CREATE INDEX log_by_event ON log (event_id, id);
CREATE INDEX log_by_undoes ON log (undoes) WHERE undoes IS NOT NULL;
CREATE INDEX log_of_organisers ON log (event_id) WHERE change IN ('deputy-removed', 'handed-over', 'deputy', 'merged');

CREATE TABLE "match" (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    round_id  INTEGER NOT NULL REFERENCES round ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    first_id  INTEGER NOT NULL REFERENCES entrant,
    second_id INTEGER NOT NULL REFERENCES entrant,
    slot      TEXT,  -- core.model.BracketRound, as section:number:count
    UNIQUE (round_id, number),
    CHECK (first_id <> second_id)
);
CREATE UNIQUE INDEX match_by_first ON match (first_id, round_id, ifnull(slot, ''));
CREATE UNIQUE INDEX match_by_second ON match (second_id, round_id, ifnull(slot, ''));

CREATE TABLE message_event (
    chat_id    INTEGER NOT NULL REFERENCES chat ON DELETE CASCADE,
    message_id INTEGER NOT NULL,
    event_id   INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    PRIMARY KEY (chat_id, message_id)
) WITHOUT ROWID;
CREATE INDEX message_event_by_event ON message_event (event_id);

CREATE TABLE namesake (
    first_id  INTEGER NOT NULL REFERENCES person ON DELETE CASCADE,
    second_id INTEGER NOT NULL REFERENCES person ON DELETE CASCADE,
    PRIMARY KEY (first_id, second_id),
    CHECK (first_id < second_id)
) WITHOUT ROWID;
CREATE INDEX namesake_by_second ON namesake (second_id);

CREATE TABLE organiser (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id   INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    account_id INTEGER NOT NULL REFERENCES account,
    UNIQUE (event_id, account_id)
);
CREATE INDEX organiser_by_account ON organiser (account_id);

CREATE TABLE outbox (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id    INTEGER NOT NULL REFERENCES chat ON DELETE CASCADE,
    thread_id  INTEGER NOT NULL,
    priority   INTEGER NOT NULL,
    errand     TEXT NOT NULL,  -- bot.model.errands.Errand as JSON
    live_id    INTEGER UNIQUE REFERENCES live_message ON DELETE CASCADE,  -- one redraw waits, however many changes
    edits      INTEGER,  -- likewise for the edits of one menu message
    version    INTEGER NOT NULL DEFAULT 0,  -- rises with each merge, so a change during a send isn't lost
    attempts   INTEGER NOT NULL DEFAULT 0,
    created_at REAL NOT NULL,
    due_at     REAL NOT NULL, event_id INTEGER, refused_since REAL,
    UNIQUE (chat_id, edits)
);
CREATE INDEX outbox_by_urgency ON outbox (priority, id);

CREATE TABLE pad_row (
    live_id INTEGER NOT NULL REFERENCES live_message ON DELETE CASCADE,
    game_id INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,
    UNIQUE (live_id, game_id)
);
CREATE INDEX pad_row_by_game ON pad_row (game_id);

CREATE TABLE person (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id     INTEGER NOT NULL REFERENCES chat,
    account_id  INTEGER REFERENCES account,
    guardian_id INTEGER REFERENCES account,  -- the member who answers for a guest
    name        TEXT NOT NULL,
    rating      INTEGER
, details TEXT NOT NULL DEFAULT '{}', erased INTEGER NOT NULL DEFAULT 0, awaited_id INTEGER, merged_into INTEGER REFERENCES person, listed INTEGER NOT NULL DEFAULT 0, renamed INTEGER NOT NULL DEFAULT 0, retired_at REAL);
CREATE INDEX person_by_account ON person (account_id, chat_id) WHERE account_id IS NOT NULL;
CREATE INDEX person_by_awaited ON person (awaited_id) WHERE awaited_id IS NOT NULL;
CREATE INDEX person_by_guardian ON person (guardian_id) WHERE guardian_id IS NOT NULL;
CREATE INDEX person_by_merge ON person (merged_into) WHERE merged_into IS NOT NULL;
CREATE INDEX person_by_name ON person (chat_id, name COLLATE NOCASE);

CREATE TABLE playoff_game (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    stage_id  INTEGER NOT NULL REFERENCES stage ON DELETE CASCADE,
    pace      TEXT NOT NULL,  -- core.model.Pace
    first_id  INTEGER NOT NULL REFERENCES entrant,
    second_id INTEGER NOT NULL REFERENCES entrant,
    outcome   TEXT NOT NULL,  -- core.model.Outcome
    CHECK (first_id <> second_id)
);
CREATE INDEX playoff_game_by_first ON playoff_game (first_id);
CREATE INDEX playoff_game_by_second ON playoff_game (second_id);
CREATE INDEX playoff_game_by_stage ON playoff_game (stage_id);

CREATE TABLE position (
    round_id INTEGER PRIMARY KEY,  -- it outlives a round that was dropped, which /undo may bring back
    stage_id INTEGER NOT NULL REFERENCES stage ON DELETE CASCADE,
    encoded  BLOB NOT NULL  -- by core.pairing.position
);
CREATE INDEX position_by_stage ON position (stage_id);

CREATE TABLE redo (
    log_id INTEGER PRIMARY KEY REFERENCES log ON DELETE CASCADE,  -- the undo's own entry
    steps  TEXT NOT NULL
);

CREATE TABLE residue (id INTEGER PRIMARY KEY);

CREATE TABLE round (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    stage_id  INTEGER NOT NULL REFERENCES stage ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    opened_at REAL NOT NULL, opened INTEGER NOT NULL DEFAULT 1, departure TEXT, timer_restarted_at REAL, timer_extra REAL NOT NULL DEFAULT 0, tables_before INTEGER NOT NULL DEFAULT 0,
    UNIQUE (stage_id, number)  -- a round opens once
);

CREATE TABLE season (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id   INTEGER NOT NULL REFERENCES chat ON DELETE CASCADE,
    name      TEXT NOT NULL,
    rules     TEXT NOT NULL,  -- core.seasons.SeasonRules as JSON
    opened_at REAL NOT NULL,
    closed_at REAL
);
CREATE INDEX season_by_chat ON season (chat_id);

CREATE TABLE season_event (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    season_id INTEGER NOT NULL REFERENCES season ON DELETE CASCADE,
    event_id  INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    counts    INTEGER NOT NULL,
    UNIQUE (season_id, event_id)
);
CREATE INDEX season_event_by_event ON season_event (event_id);

CREATE TABLE seat (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    stage_id   INTEGER NOT NULL REFERENCES stage ON DELETE CASCADE,
    entrant_id INTEGER NOT NULL REFERENCES entrant,
    number     INTEGER NOT NULL,  -- the pairing number
    pool       INTEGER NOT NULL DEFAULT 1,  -- where a stage is played in groups
    UNIQUE (entrant_id, stage_id)
);
CREATE INDEX seat_by_stage ON seat (stage_id, number);

CREATE TABLE share (
    event_id INTEGER PRIMARY KEY REFERENCES event ON DELETE CASCADE,
    token    TEXT NOT NULL UNIQUE
);

CREATE TABLE shown (
    chat_id    INTEGER NOT NULL REFERENCES chat ON DELETE CASCADE,
    message_id INTEGER NOT NULL,
    digest     TEXT NOT NULL,
    at         REAL NOT NULL,
    PRIMARY KEY (chat_id, message_id)
) WITHOUT ROWID;

CREATE TABLE stage (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id       INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    number         INTEGER NOT NULL,
    format         TEXT NOT NULL,
    planned_rounds INTEGER NOT NULL, colours TEXT NOT NULL DEFAULT 'wb',
    UNIQUE (event_id, number)
);

CREATE TABLE stated_rating (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    person_id INTEGER NOT NULL REFERENCES person ON DELETE CASCADE,
    list      TEXT NOT NULL,  -- as the option "rated" has it
    is_start  INTEGER NOT NULL,  -- the club rating starts from it; otherwise they enter events with it
    rating    INTEGER,
    at        REAL NOT NULL
);
CREATE INDEX stated_rating_by_person ON stated_rating (person_id);

CREATE TABLE timer (
    event_id INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    purpose  TEXT NOT NULL,
    due_at   REAL NOT NULL,
    PRIMARY KEY (event_id, purpose)
) WITHOUT ROWID;
CREATE INDEX timer_by_time ON timer (due_at);
