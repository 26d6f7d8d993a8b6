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
