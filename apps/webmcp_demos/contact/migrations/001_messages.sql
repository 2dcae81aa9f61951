CREATE TABLE messages (
    sandbox INTEGER NOT NULL REFERENCES sandboxes ON DELETE CASCADE,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    email TEXT NOT NULL,
    topic TEXT NOT NULL,
    message TEXT NOT NULL,
    sent_at TEXT NOT NULL,
    PRIMARY KEY (sandbox, number)
);
