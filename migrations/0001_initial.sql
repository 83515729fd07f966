-- Times are Unix seconds. A thread_id of 0 means "no topic".
-- Whatever a button can name is AUTOINCREMENT, so that an old button never reaches a newer row.

-- People and places -----------------------------------------------------------------------------

-- A club is a chat. A private chat (positive telegram_id) is one too, and is where notices go.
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
);

CREATE TABLE account (
    id      INTEGER PRIMARY KEY,  -- Telegram's user id
    name    TEXT NOT NULL,
    notices INTEGER NOT NULL DEFAULT 1
);

-- Somebody a club knows: a member, or without an account a guest.
CREATE TABLE person (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    chat_id     INTEGER NOT NULL REFERENCES chat,
    account_id  INTEGER REFERENCES account,
    guardian_id INTEGER REFERENCES account,  -- the member who answers for a guest
    name        TEXT NOT NULL,
    rating      INTEGER
);
CREATE INDEX person_by_account ON person (account_id, chat_id);

-- Events ----------------------------------------------------------------------------------------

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
);
CREATE INDEX event_by_chat ON event (chat_id, state, changed_at);

CREATE TABLE organiser (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id   INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    account_id INTEGER NOT NULL REFERENCES account,
    UNIQUE (event_id, account_id)
);
CREATE INDEX organiser_by_account ON organiser (account_id);

CREATE TABLE follower (
    account_id INTEGER NOT NULL REFERENCES account,
    event_id   INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    PRIMARY KEY (account_id, event_id)
) WITHOUT ROWID;

-- A person, or without a person_id a team.
CREATE TABLE entrant (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id  INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    person_id INTEGER REFERENCES person,
    name      TEXT NOT NULL,
    rating    INTEGER,
    position  INTEGER NOT NULL,  -- in the entry list
    withdrawn INTEGER NOT NULL DEFAULT 0,
    UNIQUE (person_id, event_id)
);
CREATE INDEX entrant_by_event ON entrant (event_id, position);

CREATE TABLE team_member (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    entrant_id INTEGER NOT NULL REFERENCES entrant ON DELETE CASCADE,
    person_id  INTEGER NOT NULL REFERENCES person,
    position   INTEGER NOT NULL,  -- board order; those past the last board are reserves
    captain    INTEGER NOT NULL DEFAULT 0,
    UNIQUE (person_id, entrant_id)
);
CREATE INDEX team_member_by_team ON team_member (entrant_id, position);

-- Play: published pairings and results only. Scores and places are derived. -----------------------

CREATE TABLE stage (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    event_id       INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    number         INTEGER NOT NULL,
    format         TEXT NOT NULL,
    planned_rounds INTEGER NOT NULL,
    UNIQUE (event_id, number)
);

CREATE TABLE seat (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    stage_id   INTEGER NOT NULL REFERENCES stage ON DELETE CASCADE,
    entrant_id INTEGER NOT NULL REFERENCES entrant,
    number     INTEGER NOT NULL,  -- the pairing number
    pool       INTEGER NOT NULL DEFAULT 1,  -- where a stage is played in groups
    UNIQUE (entrant_id, stage_id)
);
CREATE INDEX seat_by_stage ON seat (stage_id, number);

CREATE TABLE round (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    stage_id  INTEGER NOT NULL REFERENCES stage ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    opened_at REAL NOT NULL,
    UNIQUE (stage_id, number)  -- a round opens once
);

CREATE TABLE match (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    round_id  INTEGER NOT NULL REFERENCES round ON DELETE CASCADE,
    number    INTEGER NOT NULL,
    first_id  INTEGER NOT NULL REFERENCES entrant,
    second_id INTEGER NOT NULL REFERENCES entrant,
    slot      TEXT,  -- its place in a bracket
    UNIQUE (round_id, number),
    UNIQUE (first_id, round_id),
    UNIQUE (second_id, round_id),
    CHECK (first_id <> second_id)
);

-- One per match; several on one board in a best-of-N; one per board in a team match.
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
    settled          INTEGER NOT NULL DEFAULT 0,
    UNIQUE (match_id, number)
);
CREATE INDEX game_by_board ON game (round_id, board);
CREATE INDEX game_holding_its_round ON game (round_id, board) WHERE outcome IS NULL OR objected_by IS NOT NULL;

CREATE TABLE bye (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    round_id   INTEGER NOT NULL REFERENCES round ON DELETE CASCADE,
    entrant_id INTEGER NOT NULL REFERENCES entrant,
    kind       TEXT NOT NULL,  -- core.kinds.RoundKind
    UNIQUE (entrant_id, round_id)
);
CREATE INDEX bye_by_round ON bye (round_id);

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
CREATE INDEX log_by_event ON log (event_id, id);

-- Work in progress ------------------------------------------------------------------------------

CREATE TABLE timer (
    event_id INTEGER NOT NULL REFERENCES event ON DELETE CASCADE,
    purpose  TEXT NOT NULL,
    due_at   REAL NOT NULL,
    PRIMARY KEY (event_id, purpose)
) WITHOUT ROWID;
CREATE INDEX timer_by_time ON timer (due_at);

-- A question that the bot has put to somebody.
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
CREATE INDEX dialog_by_chat ON dialog (chat_id, account_id);

CREATE TABLE inbox (
    id          INTEGER PRIMARY KEY,  -- the order of arrival; update ids may jump back
    update_id   INTEGER NOT NULL UNIQUE,
    received_at REAL NOT NULL,
    state       TEXT NOT NULL DEFAULT 'waiting',
    payload     TEXT  -- dropped once done; the id stays a while, to recognise repeats
);
CREATE INDEX inbox_waiting ON inbox (id) WHERE state = 'waiting';

-- A message that is redrawn from the rows above whenever they change.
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
CREATE INDEX live_message_by_subject ON live_message (event_id, kind, round_id, item);
CREATE INDEX live_message_by_message ON live_message (chat_id, message_id);

-- A board whose outcome buttons are open on a round's message.
CREATE TABLE picker (
    live_id   INTEGER NOT NULL REFERENCES live_message ON DELETE CASCADE,
    game_id   INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,
    height    INTEGER NOT NULL,  -- bot.model.live.Height
    wanted_at REAL NOT NULL,  -- when it was last asked for; 0 once answered
    UNIQUE (live_id, game_id)
);
CREATE INDEX picker_by_game ON picker (game_id);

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
    due_at     REAL NOT NULL,
    UNIQUE (chat_id, edits)
);
CREATE INDEX outbox_by_urgency ON outbox (priority, id);

-- What a message last showed, so that an edit which changes nothing is never sent.
CREATE TABLE shown (
    chat_id    INTEGER NOT NULL REFERENCES chat ON DELETE CASCADE,
    message_id INTEGER NOT NULL,
    digest     TEXT NOT NULL,
    at         REAL NOT NULL,
    PRIMARY KEY (chat_id, message_id)
) WITHOUT ROWID;

-- A chat (thread_id -1) or a topic in which the bot may not write for now.
CREATE TABLE hold (
    chat_id   INTEGER NOT NULL REFERENCES chat ON DELETE CASCADE,
    thread_id INTEGER NOT NULL,
    active    INTEGER NOT NULL,  -- 0 while trying again; the row goes with the first success
    PRIMARY KEY (chat_id, thread_id)
) WITHOUT ROWID;
