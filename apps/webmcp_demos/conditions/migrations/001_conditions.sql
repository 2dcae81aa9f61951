-- A sandbox has a row once its conditions have been set.
CREATE TABLE conditions (
    sandbox INTEGER PRIMARY KEY REFERENCES sandboxes ON DELETE CASCADE,
    latency_ms INTEGER NOT NULL,
    fail_next_write INTEGER NOT NULL,
    lose_next_answer INTEGER NOT NULL,
    expire_sign_in INTEGER NOT NULL,
    planted_instruction INTEGER NOT NULL,
    instruction_shown INTEGER NOT NULL,
    instruction_obeyed INTEGER NOT NULL
);
