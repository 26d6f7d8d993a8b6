-- Who is called when a table needs players. The row outlasts a "stop", so that signing up anew brings no early ping.
CREATE TABLE calls (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    wanted INTEGER NOT NULL,
    called_at REAL NOT NULL DEFAULT 0
);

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

-- Always empty. After a failed commit, a row is written and deleted here to learn when commits work again.
CREATE TABLE probe (ballast BLOB);

-- Whether the hand is its token's "@original". Else that token sent it as a follow-up, and it is edited by its id.
ALTER TABLE hands ADD COLUMN original INTEGER NOT NULL DEFAULT 0;

ALTER TABLE guilds ADD COLUMN time_zone TEXT;  -- an IANA name, once the server has chosen one
ALTER TABLE guilds ADD COLUMN organisers INTEGER;  -- a role
UPDATE guilds SET organisers = (SELECT role_id FROM clubs WHERE guild_id=guilds.id);

-- What an evening can count for. Number 0 is the club's season, which has no name and needs no row.
CREATE TABLE competitions (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    first_month INTEGER NOT NULL,
    league INTEGER NOT NULL,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;
INSERT INTO competitions SELECT guild_id, 0, '', first_month, 0 FROM clubs;
DROP TABLE clubs;

CREATE TABLE scorings (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    competition INTEGER NOT NULL,
    year INTEGER NOT NULL,
    scoring TEXT NOT NULL,  -- JSON
    PRIMARY KEY (guild_id, competition, year)
) WITHOUT ROWID;
INSERT INTO scorings SELECT guild_id, 0, year, scoring FROM seasons;
DROP TABLE seasons;

ALTER TABLE evenings ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE evenings ADD COLUMN competition INTEGER DEFAULT 0;  -- NULL: it counts for nothing
ALTER TABLE evenings ADD COLUMN fees TEXT;  -- JSON; its own, for while it counts for nothing

-- A team is its name. Whom it has, in a competition, is read from these two columns.
ALTER TABLE attendance ADD COLUMN team TEXT NOT NULL DEFAULT '';
ALTER TABLE results ADD COLUMN team TEXT NOT NULL DEFAULT '';
ALTER TABLE attendance ADD COLUMN arrival INTEGER NOT NULL DEFAULT 0;  -- in a league, a team's first four play

-- In no leaderboard or statistic: a start that was taken back, or an imported copy of a list that is here already.
ALTER TABLE lists ADD COLUMN unranked INTEGER NOT NULL DEFAULT 0;
CREATE INDEX lists_by_kind ON lists (guild_id, computers, rules, online, practice, unranked);

-- How far an account has come in the lessons. A lesson's table does not last, so this is kept apart.
CREATE TABLE learners (
    discord_id INTEGER PRIMARY KEY,
    lessons_done INTEGER NOT NULL
);

-- A line of bare points has a note, which may be empty, and neither a contract nor a Ramsch.
ALTER TABLE lines ADD COLUMN note TEXT;

-- Bock rounds that a list keeper started or cleared before a deal.
CREATE TABLE bock_calls (
    list_id INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    number INTEGER NOT NULL,
    cleared INTEGER NOT NULL,
    started INTEGER NOT NULL,
    PRIMARY KEY (list_id, number)
) WITHOUT ROWID;

-- The list for real cards that each player last had before him.
CREATE TABLE keepers (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    list_id INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    newest INTEGER NOT NULL  -- the id of the newest list at that time
);
CREATE INDEX keepers_by_list ON keepers (list_id);

-- A guest and a member of one name who, an organiser said, are two people.
CREATE TABLE namesakes (
    guest_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    member_id INTEGER NOT NULL,
    PRIMARY KEY (guest_id, member_id)
) WITHOUT ROWID;

-- Each open table gets its terms.
UPDATE tables SET sitting = json_set(json_remove(sitting, '$.club'), '$.terms', json(CASE
    WHEN json_extract(sitting, '$.club') THEN
        '{"clock": {}, "lobby_seconds": 21600, "absence": "forfeit", "admission": "drawn", "help": "none",
          "counts": "evening", "extra_rounds": false, "fixed_strength": true}'
    WHEN (SELECT practice FROM lists WHERE id = list_id) THEN '{"clock": {}, "help": "practice"}'
    ELSE '{"clock": {}}'
END));

-- A hidden list is shown to whoever opened it and to nobody else. It has no `results`, so it is in no statistic.
ALTER TABLE lists ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;
