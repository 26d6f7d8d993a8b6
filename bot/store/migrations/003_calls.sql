-- Who is called when a table needs players. The row outlasts a "stop", so that signing up anew brings no early ping.
CREATE TABLE calls (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    wanted INTEGER NOT NULL,
    called_at REAL NOT NULL DEFAULT 0
);
