-- The day's deals of one server.
CREATE TABLE days (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    day TEXT NOT NULL,
    ends_at REAL NOT NULL,
    seed INTEGER UNIQUE,  -- of the computers' answers and the marks; NULL once the day is over
    deals TEXT NOT NULL,  -- JSON
    par TEXT NOT NULL DEFAULT '[]',  -- JSON, an outcome for each deal that is worked out
    channel_id INTEGER,
    message_id INTEGER,
    language TEXT,
    UNIQUE (guild_id, day)
);

CREATE TABLE attempts (
    day_id INTEGER NOT NULL REFERENCES days ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    list_id INTEGER NOT NULL,
    channel_id INTEGER,  -- where he is playing, if the bot may post there
    language TEXT,
    deals INTEGER,  -- played; this and the next two are written when the day is over
    over_par INTEGER,
    streak INTEGER,  -- days in a row, up to this one, on which he played all deals
    PRIMARY KEY (day_id, player_id)
) WITHOUT ROWID;

-- Who has had his attempt, even if he has since been forgotten. Deleted when the day is over.
CREATE TABLE day_marks (
    day_id INTEGER NOT NULL REFERENCES days ON DELETE CASCADE,
    mark BLOB NOT NULL,
    PRIMARY KEY (day_id, mark)
) WITHOUT ROWID;

-- What the computer did in a position. Deleted when the day is over.
CREATE TABLE answers (
    seed INTEGER NOT NULL REFERENCES days (seed) ON DELETE CASCADE,
    question BLOB NOT NULL,
    word TEXT NOT NULL,
    PRIMARY KEY (seed, question)
) WITHOUT ROWID;

-- Where a manager wants the day's message each morning.
CREATE TABLE mornings (
    guild_id INTEGER PRIMARY KEY REFERENCES guilds ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    language TEXT NOT NULL
);
