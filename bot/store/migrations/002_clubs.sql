-- Each player's column on each list. It is written in the same commit as the lines that it sums up,
-- so that no ranking has to read lines.
CREATE TABLE results (
    list_id INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    size INTEGER NOT NULL,  -- of the table
    chair INTEGER NOT NULL,
    joined INTEGER NOT NULL,  -- at this deal
    deals INTEGER NOT NULL,
    points INTEGER NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    bonus INTEGER NOT NULL,
    entered_by INTEGER,  -- who copied the numbers from paper; they then stand in place of any lines
    PRIMARY KEY (list_id, player_id)
) WITHOUT ROWID;
CREATE INDEX results_by_player ON results (player_id, list_id, size, deals, points, won, lost, bonus);

-- What stood before numbers were entered in its place.
CREATE TABLE struck_results (
    id INTEGER PRIMARY KEY,
    list_id INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    deals INTEGER NOT NULL,
    points INTEGER NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    entered_by INTEGER,
    struck_by INTEGER NOT NULL,
    struck_at REAL NOT NULL
);
CREATE INDEX struck_results_by_list ON struck_results (list_id);

-- A list for real cards that belongs to no evening, and its message in the channel.
CREATE TABLE pads (
    list_id INTEGER PRIMARY KEY REFERENCES lists ON DELETE CASCADE,
    language TEXT NOT NULL,
    message_id INTEGER
);
CREATE INDEX open_lists ON lists (guild_id) WHERE closed_at IS NULL;

CREATE TABLE clubs (
    guild_id INTEGER PRIMARY KEY REFERENCES guilds ON DELETE CASCADE,
    role_id INTEGER,  -- its members are organisers
    first_month INTEGER NOT NULL
);

CREATE TABLE seasons (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    year INTEGER NOT NULL,
    scoring TEXT NOT NULL,  -- JSON
    PRIMARY KEY (guild_id, year)
) WITHOUT ROWID;

-- Names that a player had as a guest, so that the club's sheets still find him.
CREATE TABLE aliases (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (player_id, name)
) WITHOUT ROWID;

CREATE TABLE evenings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    day TEXT NOT NULL,  -- ISO
    online INTEGER NOT NULL,
    rules TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    minutes INTEGER,  -- the time limit of a series
    language TEXT NOT NULL,
    channel_id INTEGER,  -- an imported evening has none
    closed INTEGER NOT NULL,
    draw TEXT,  -- JSON, until the last of its tables is open
    message_id INTEGER,
    discarded_by INTEGER,
    discarded_at REAL
);
CREATE INDEX evenings_by_day ON evenings (guild_id, day);

CREATE TABLE attendance (
    evening_id INTEGER NOT NULL REFERENCES evenings ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (evening_id, player_id)
) WITHOUT ROWID;

CREATE TABLE evening_tables (
    evening_id INTEGER NOT NULL REFERENCES evenings ON DELETE CASCADE,
    series INTEGER NOT NULL,
    number INTEGER NOT NULL,
    list_id INTEGER NOT NULL UNIQUE REFERENCES lists ON DELETE CASCADE,
    PRIMARY KEY (evening_id, series, number)
) WITHOUT ROWID;
