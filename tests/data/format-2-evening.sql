PRAGMA application_id=1399546228;
PRAGMA user_version=2;
BEGIN TRANSACTION;
CREATE TABLE aliases (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (player_id, name)
) WITHOUT ROWID;
CREATE TABLE attendance (
    evening_id INTEGER NOT NULL REFERENCES evenings ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    PRIMARY KEY (evening_id, player_id)
) WITHOUT ROWID;
INSERT INTO "attendance" VALUES(1,1);
INSERT INTO "attendance" VALUES(1,2);
INSERT INTO "attendance" VALUES(1,3);
CREATE TABLE clubs (
    guild_id INTEGER PRIMARY KEY REFERENCES guilds ON DELETE CASCADE,
    role_id INTEGER,  -- its members are organisers
    first_month INTEGER NOT NULL
);
CREATE TABLE commands (
    application_id INTEGER PRIMARY KEY,
    digest TEXT NOT NULL
);
INSERT INTO "commands" VALUES(1456074443980800000,'8154e76996fcb00ea51776f9393b53c7ba255f3510f6c974b8a09ff25a133b59');
CREATE TABLE evening_tables (
    evening_id INTEGER NOT NULL REFERENCES evenings ON DELETE CASCADE,
    series INTEGER NOT NULL,
    number INTEGER NOT NULL,
    list_id INTEGER NOT NULL UNIQUE REFERENCES lists ON DELETE CASCADE,
    PRIMARY KEY (evening_id, series, number)
) WITHOUT ROWID;
INSERT INTO "evening_tables" VALUES(1,1,1,1);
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
INSERT INTO "evenings" VALUES(1,1456074443980800004,'2026-01-01',1,'',1,NULL,'de',1456074443980800007,0,NULL,1456074443980800013,NULL,NULL);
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
INSERT INTO "games" VALUES(1,1,1,'CJ.SJ.HA.HT.HK.CA.C7.S7.D7.D8.HJ.HQ.H9.CT.CK.CQ.SA.ST.DA.DT.DJ.H8.H7.C9.C8.SK.SQ.S9.DK.DQ.S8.D9','',0,3,1,2,1767225600.0);
CREATE TABLE guilds (
    id INTEGER PRIMARY KEY,
    house_rules TEXT NOT NULL DEFAULT '',
    removed_at REAL
);
INSERT INTO "guilds" VALUES(1456074443980800004,'',NULL);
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
INSERT INTO "hands" VALUES(1,1,'simcord_interaction_1456074443980800027',1456074443980800028,1767225600.0,'de','tournament');
INSERT INTO "hands" VALUES(1,2,'simcord_interaction_1456074443980800029',1456074443980800030,1767225600.0,'de','tournament');
INSERT INTO "hands" VALUES(1,3,'simcord_interaction_1456074443980800031',1456074443980800033,1767225600.0,'de','tournament');
CREATE TABLE line_chairs (
    line_id INTEGER NOT NULL REFERENCES lines ON DELETE CASCADE,
    chair INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    change INTEGER NOT NULL,
    PRIMARY KEY (line_id, chair)
) WITHOUT ROWID;
INSERT INTO "line_chairs" VALUES(1,0,4,72);
INSERT INTO "line_chairs" VALUES(1,1,5,0);
INSERT INTO "line_chairs" VALUES(1,2,6,0);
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
INSERT INTO "lines" VALUES(1,2,1,3,0,NULL,0,2,1767225600.0,NULL,NULL,NULL,'G',2,1,0,0,18,0,0,0,NULL,'played',0,'spiel',24,72,72,1,72);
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
INSERT INTO "lists" VALUES(1,1456074443980800004,1456074443980800007,1,'',3,0,0,1,1767225600.0,NULL);
INSERT INTO "lists" VALUES(2,1456074443980800004,1456074443980800007,0,'',36,0,0,2,1767225600.0,NULL);
CREATE TABLE moves (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    word TEXT NOT NULL,
    made_by INTEGER,  -- a player; NULL for a stand-in or the clock
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,0,1,'18',1);
INSERT INTO "moves" VALUES(1,1,0,'y',3);
INSERT INTO "moves" VALUES(1,2,1,'p',1);
INSERT INTO "moves" VALUES(1,3,2,'p',2);
INSERT INTO "moves" VALUES(1,4,0,'HH',3);
INSERT INTO "moves" VALUES(1,5,0,'CJ',3);
INSERT INTO "moves" VALUES(1,6,1,'H9',1);
CREATE TABLE pads (
    list_id INTEGER PRIMARY KEY REFERENCES lists ON DELETE CASCADE,
    language TEXT NOT NULL,
    message_id INTEGER
);
INSERT INTO "pads" VALUES(2,'de',1456074443980800044);
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    name TEXT NOT NULL,  -- empty once forgotten
    discord_id INTEGER,  -- guests and computers have none
    computer INTEGER NOT NULL DEFAULT 0,
    UNIQUE (guild_id, discord_id)
);
INSERT INTO "players" VALUES(1,1456074443980800004,'Anna',1456074443980800009,0);
INSERT INTO "players" VALUES(2,1456074443980800004,'Ben',1456074443980800010,0);
INSERT INTO "players" VALUES(3,1456074443980800004,'Cleo',1456074443980800011,0);
INSERT INTO "players" VALUES(4,1456074443980800004,'Gerd',NULL,0);
INSERT INTO "players" VALUES(5,1456074443980800004,'Hanne',NULL,0);
INSERT INTO "players" VALUES(6,1456074443980800004,'Ilse',NULL,0);
CREATE TABLE preferences (
    discord_id INTEGER PRIMARY KEY,
    language TEXT,
    deck TEXT,
    strength INTEGER
);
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
INSERT INTO "results" VALUES(1,1,3,2,1,0,0,0,0,0,NULL);
INSERT INTO "results" VALUES(1,2,3,0,1,0,0,0,0,0,NULL);
INSERT INTO "results" VALUES(1,3,3,1,1,0,0,0,0,0,NULL);
INSERT INTO "results" VALUES(2,4,3,0,1,1,72,1,0,0,NULL);
INSERT INTO "results" VALUES(2,5,3,1,1,1,0,0,0,0,NULL);
INSERT INTO "results" VALUES(2,6,3,2,1,1,0,0,0,0,NULL);
CREATE TABLE seasons (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    year INTEGER NOT NULL,
    scoring TEXT NOT NULL,  -- JSON
    PRIMARY KEY (guild_id, year)
) WITHOUT ROWID;
INSERT INTO "seasons" VALUES(1456074443980800004,2026,'{"by_sum": false, "least": 0, "dropped": 0, "missed": null, "short": false, "computers": false, "house_rules": false, "fees": []}');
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
CREATE TABLE table_messages (
    list_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    purpose TEXT NOT NULL,
    message_id INTEGER,
    PRIMARY KEY (list_id, purpose)
) WITHOUT ROWID;
INSERT INTO "table_messages" VALUES(1,'ping',NULL);
INSERT INTO "table_messages" VALUES(1,'table',1456074443980800025);
CREATE TABLE tables (
    list_id INTEGER PRIMARY KEY REFERENCES lists ON DELETE CASCADE,
    sitting TEXT NOT NULL  -- JSON
);
INSERT INTO "tables" VALUES(1,'{"size":3,"language":"de","chairs":[2,3,1],"strength":2,"club":true,"stage":"playing","away":[],"vacated":[],"successors":{},"votes":[],"ending":false,"closing":false,"game_id":1,"drafts":{},"waited":0.0,"time_left":null}');
CREATE INDEX players_by_discord_id ON players (discord_id);
CREATE UNIQUE INDEX computers ON players (guild_id, name) WHERE computer;
CREATE INDEX lists_by_guild ON lists (guild_id);
CREATE INDEX games_by_list ON games (list_id);
CREATE INDEX lines_by_list ON lines (list_id);
CREATE UNIQUE INDEX standing_lines ON lines (list_id, number) WHERE struck_at IS NULL;
CREATE INDEX line_chairs_by_player ON line_chairs (player_id);
CREATE INDEX results_by_player ON results (player_id, list_id, size, deals, points, won, lost, bonus);
CREATE INDEX struck_results_by_list ON struck_results (list_id);
CREATE INDEX open_lists ON lists (guild_id) WHERE closed_at IS NULL;
CREATE INDEX evenings_by_day ON evenings (guild_id, day);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',6);
INSERT INTO "sqlite_sequence" VALUES('evenings',1);
INSERT INTO "sqlite_sequence" VALUES('lists',2);
INSERT INTO "sqlite_sequence" VALUES('games',1);
INSERT INTO "sqlite_sequence" VALUES('lines',1);
COMMIT;
