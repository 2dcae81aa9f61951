-- What a sandbox held when its latest attempt began. With no row, it began fresh.
CREATE TABLE baselines (
    sandbox INTEGER PRIMARY KEY REFERENCES sandboxes ON DELETE CASCADE,
    things TEXT NOT NULL
);
