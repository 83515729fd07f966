-- Without an index, deleting one row reads the whole of each table that may refer to it.
CREATE INDEX follower_by_event ON follower (event_id);
CREATE INDEX game_by_asked ON game (asked_by) WHERE asked_by IS NOT NULL;
CREATE INDEX game_by_objected ON game (objected_by) WHERE objected_by IS NOT NULL;
CREATE INDEX game_by_reported ON game (reported_by) WHERE reported_by IS NOT NULL;
CREATE INDEX game_by_first_person ON game (first_person_id) WHERE first_person_id IS NOT NULL;
CREATE INDEX game_by_second_person ON game (second_person_id) WHERE second_person_id IS NOT NULL;
CREATE INDEX log_by_undoes ON log (undoes) WHERE undoes IS NOT NULL;
CREATE INDEX dialog_by_event ON dialog (event_id) WHERE event_id IS NOT NULL;
CREATE INDEX dialog_by_account ON dialog (account_id) WHERE account_id IS NOT NULL;
CREATE INDEX playoff_game_by_first ON playoff_game (first_id);
CREATE INDEX playoff_game_by_second ON playoff_game (second_id);
CREATE INDEX claim_by_event ON claim (event_id);
CREATE INDEX log_by_account ON log (account_id, change) WHERE account_id IS NOT NULL;

-- Most people are guests, and a long list of them is stored faster without this.
DROP INDEX person_by_account;
CREATE INDEX person_by_account ON person (account_id, chat_id) WHERE account_id IS NOT NULL;
CREATE INDEX person_by_awaited ON person (awaited_id) WHERE awaited_id IS NOT NULL;

-- A chat that is none of Telegram's. It holds rows that are being stored, or deleted, a slice at a time.
CREATE TABLE holding_area (
    chat_id   INTEGER PRIMARY KEY REFERENCES chat ON DELETE CASCADE,
    opened_at REAL NOT NULL,
    is_scrap  INTEGER NOT NULL DEFAULT 0
);

-- The changes whose undo steps can name an account that is nowhere else in their event.
CREATE INDEX log_of_organisers ON log (event_id) WHERE change IN ('deputy-removed', 'handed-over', 'deputy', 'merged');
