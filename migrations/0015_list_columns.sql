-- What a club's organisers have said that the columns of a sheet hold.
CREATE TABLE list_columns (
    id       INTEGER PRIMARY KEY,
    chat_id  INTEGER NOT NULL REFERENCES chat ON DELETE CASCADE,
    headings TEXT NOT NULL,  -- only a digest of them, so it holds no name
    columns  TEXT NOT NULL,  -- JSON: pairs of a position among the sorted headings and a meaning
    UNIQUE (chat_id, headings)
);
