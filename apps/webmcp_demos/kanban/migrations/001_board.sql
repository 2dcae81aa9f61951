CREATE TABLE columns (
    sandbox INTEGER NOT NULL REFERENCES sandboxes ON DELETE CASCADE,
    id TEXT NOT NULL,
    rank INTEGER NOT NULL,
    title TEXT NOT NULL,
    PRIMARY KEY (sandbox, id)
) WITHOUT ROWID;

CREATE TABLE cards (
    sandbox INTEGER NOT NULL,
    id TEXT NOT NULL,
    column_id TEXT NOT NULL,
    -- Orders a column. Gaps are fine, so adding or deleting a card renumbers no other.
    rank INTEGER NOT NULL,
    title TEXT NOT NULL,
    description TEXT NOT NULL,
    PRIMARY KEY (sandbox, id),
    FOREIGN KEY (sandbox, column_id) REFERENCES columns ON DELETE CASCADE
);

CREATE INDEX cards_in_order ON cards (sandbox, column_id, rank);
