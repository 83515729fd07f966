CREATE TABLE club_share (
    chat_id INTEGER PRIMARY KEY REFERENCES chat ON DELETE CASCADE,
    token   TEXT NOT NULL UNIQUE
);

-- The desk's requests that have had their effect, so that one which is sent again counts once.
CREATE TABLE desk_request (
    account_id INTEGER NOT NULL REFERENCES account ON DELETE CASCADE,
    key        TEXT NOT NULL,
    at         REAL NOT NULL,
    PRIMARY KEY (account_id, key)
) WITHOUT ROWID;
