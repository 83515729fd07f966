-- A hold is tried again on a timer, the less often the longer it has lasted.
ALTER TABLE hold ADD COLUMN since REAL;
ALTER TABLE hold ADD COLUMN retry_at REAL NOT NULL DEFAULT 0;
CREATE INDEX hold_by_time ON hold (retry_at) WHERE active;

-- Set while a message waits for another try, after an error that says nothing about its chat.
ALTER TABLE outbox ADD COLUMN refused_since REAL;

-- With the state 'held': Telegram's id of an unknown supergroup, which may be a club that was upgraded.
ALTER TABLE inbox ADD COLUMN held_for INTEGER;
CREATE INDEX inbox_held ON inbox (held_for) WHERE state = 'held';
