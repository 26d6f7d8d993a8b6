-- Times are Unix seconds. Deleting a guild deletes all that belongs to it.
CREATE TABLE guilds (
    id INTEGER PRIMARY KEY,
    house_rules TEXT NOT NULL DEFAULT '',
    removed_at REAL
);

CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    name TEXT NOT NULL,  -- empty once forgotten
    discord_id INTEGER,  -- guests and computers have none
    computer INTEGER NOT NULL DEFAULT 0,
    UNIQUE (guild_id, discord_id)
);
CREATE INDEX players_by_discord_id ON players (discord_id);
CREATE UNIQUE INDEX computers ON players (guild_id, name) WHERE computer;

CREATE TABLE preferences (
    discord_id INTEGER PRIMARY KEY,
    language TEXT,
    deck TEXT,
    strength INTEGER
);

-- One score list: an online table's, or one kept for real cards.
CREATE TABLE lists (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    online INTEGER NOT NULL,
    rules TEXT NOT NULL,
    deals INTEGER NOT NULL,  -- as planned
    practice INTEGER NOT NULL,
    computers INTEGER NOT NULL,  -- a computer had a seat of its own
    opened_by INTEGER NOT NULL,
    opened_at REAL NOT NULL,
    closed_at REAL
);
CREATE INDEX lists_by_guild ON lists (guild_id);

-- A game is its deal plus its moves.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    list_id INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    number INTEGER NOT NULL,
    deal TEXT NOT NULL,
    rules TEXT NOT NULL,
    bock INTEGER NOT NULL,
    vorhand INTEGER NOT NULL,
    mittelhand INTEGER NOT NULL,
    hinterhand INTEGER NOT NULL,
    dealt_at REAL NOT NULL
);
CREATE INDEX games_by_list ON games (list_id);

CREATE TABLE moves (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    word TEXT NOT NULL,
    made_by INTEGER,  -- a player; NULL for a stand-in or the clock
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;

-- A correction strikes a line and adds another of the same number; nothing is overwritten.
CREATE TABLE lines (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    list_id INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    number INTEGER NOT NULL,
    size INTEGER NOT NULL,
    declarer INTEGER,  -- a chair
    game_id INTEGER,
    stand_in INTEGER NOT NULL,
    entered_by INTEGER,
    entered_at REAL NOT NULL,
    struck_by INTEGER,
    struck_at REAL,
    ramsch TEXT,  -- JSON; with no contract either, the deal was passed
    contract TEXT,
    spitzen INTEGER,
    made INTEGER,
    schneider INTEGER,
    schwarz INTEGER,
    bid INTEGER,
    kontra INTEGER,
    re INTEGER,
    bock INTEGER,
    augen INTEGER,
    ending TEXT,
    declarer_ended INTEGER,
    levels TEXT,
    base INTEGER,
    reached INTEGER,
    value INTEGER,
    won INTEGER,
    points INTEGER
);
CREATE INDEX lines_by_list ON lines (list_id);
CREATE UNIQUE INDEX standing_lines ON lines (list_id, number) WHERE struck_at IS NULL;

CREATE TABLE line_chairs (
    line_id INTEGER NOT NULL REFERENCES lines ON DELETE CASCADE,
    chair INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    change INTEGER NOT NULL,
    PRIMARY KEY (line_id, chair)
) WITHOUT ROWID;
CREATE INDEX line_chairs_by_player ON line_chairs (player_id);

-- The rest exists only while a table is open.
CREATE TABLE tables (
    list_id INTEGER PRIMARY KEY REFERENCES lists ON DELETE CASCADE,
    sitting TEXT NOT NULL  -- JSON
);

CREATE TABLE table_messages (
    list_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    purpose TEXT NOT NULL,
    message_id INTEGER,
    PRIMARY KEY (list_id, purpose)
) WITHOUT ROWID;

CREATE TABLE hands (
    list_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    token TEXT NOT NULL,
    message_id INTEGER NOT NULL,
    issued_at REAL NOT NULL,
    language TEXT NOT NULL,
    deck TEXT NOT NULL,
    PRIMARY KEY (list_id, player_id)
) WITHOUT ROWID;

-- The slash commands that Discord was last given.
CREATE TABLE commands (
    application_id INTEGER PRIMARY KEY,
    digest TEXT NOT NULL
);
