PRAGMA application_id=1399546228;
PRAGMA user_version=3;
BEGIN TRANSACTION;
CREATE TABLE aliases (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (player_id, name)
) WITHOUT ROWID;
CREATE TABLE answers (
    seed INTEGER NOT NULL REFERENCES days (seed) ON DELETE CASCADE,
    question BLOB NOT NULL,
    word TEXT NOT NULL,
    PRIMARY KEY (seed, question)
) WITHOUT ROWID;
INSERT INTO "answers" VALUES(8326158278461398943,X'0BB8B6067270AA7716DD2A8205EA7FD5','p');
INSERT INTO "answers" VALUES(8326158278461398943,X'0E8DBCAFC1EB235D4FB6FADD96F0C2EB','p');
INSERT INTO "answers" VALUES(8326158278461398943,X'13331189D554C62DBDDB1C3078DB7237','p');
INSERT INTO "answers" VALUES(8326158278461398943,X'2008C4137D20E4463E090A2CD8848298','p');
INSERT INTO "answers" VALUES(8326158278461398943,X'2582C6262F66269451783765DDFBE75C','p');
INSERT INTO "answers" VALUES(8326158278461398943,X'2A21E96BA19D158D10563023B8ED1908','p');
INSERT INTO "answers" VALUES(8326158278461398943,X'34808C7836707174F00BA2ADAAE76C56','p');
INSERT INTO "answers" VALUES(8326158278461398943,X'3CE5E9C9AD968D8E497C8F05035D14D6','p');
INSERT INTO "answers" VALUES(8326158278461398943,X'4E0B598DBDF40B6050121F3EC8AC68C7','p');
INSERT INTO "answers" VALUES(8326158278461398943,X'649F04DFAD4BF494DC9FFBCB9894D72A','p');
INSERT INTO "answers" VALUES(8326158278461398943,X'88164D153F7D2AA1372CE42AEBBBD5DF','p');
INSERT INTO "answers" VALUES(8326158278461398943,X'9438EB3895B141CD80AD346FF9F3030B','p');
INSERT INTO "answers" VALUES(8326158278461398943,X'A0BF36DFB52A1A6F30B42653D9F9C0F2','p');
INSERT INTO "answers" VALUES(8326158278461398943,X'AAFD0A3D2D9A0DF6FEC0BB72B1A16B84','p');
INSERT INTO "answers" VALUES(8326158278461398943,X'B4C540D63899D4F55A7A31750FAC2919','p');
INSERT INTO "answers" VALUES(8326158278461398943,X'D2E5CFF53242A284EBE3A8C5AD963D00','p');
INSERT INTO "answers" VALUES(8326158278461398943,X'D6C8F735271AE1A2B77B6DA61FB0CF4C','p');
INSERT INTO "answers" VALUES(8326158278461398943,X'E482095904CA63BE5861670E1AE19CD3','p');
INSERT INTO "answers" VALUES(8326158278461398943,X'F3E5AD9804B50FA937539027BEFCC643','p');
INSERT INTO "answers" VALUES(8326158278461398943,X'F7D8ACFD33D5C9B070EB486CCD11CD37','p');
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
INSERT INTO "attempts" VALUES(1,19,5,1456074443980800007,'de',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(1,23,6,1456074443980800007,'de',NULL,NULL,NULL);
CREATE TABLE attendance (
    evening_id INTEGER NOT NULL REFERENCES evenings ON DELETE CASCADE,
    player_id INTEGER NOT NULL, team TEXT NOT NULL DEFAULT '', arrival INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (evening_id, player_id)
) WITHOUT ROWID;
INSERT INTO "attendance" VALUES(1,2,'Herz Dame',1);
INSERT INTO "attendance" VALUES(1,3,'Herz Dame',2);
INSERT INTO "attendance" VALUES(1,4,'Herz Dame',3);
INSERT INTO "attendance" VALUES(1,5,'Herz Dame',4);
INSERT INTO "attendance" VALUES(1,6,'Herz Dame',5);
INSERT INTO "attendance" VALUES(1,7,'Pik Sieben',6);
INSERT INTO "attendance" VALUES(1,8,'Pik Sieben',7);
INSERT INTO "attendance" VALUES(1,9,'Pik Sieben',8);
INSERT INTO "attendance" VALUES(1,10,'Pik Sieben',9);
INSERT INTO "attendance" VALUES(1,11,'Karo Bube',10);
INSERT INTO "attendance" VALUES(1,12,'Karo Bube',11);
INSERT INTO "attendance" VALUES(1,13,'Karo Bube',12);
INSERT INTO "attendance" VALUES(1,14,'Karo Bube',13);
INSERT INTO "attendance" VALUES(1,15,'Kreuz Ass',14);
INSERT INTO "attendance" VALUES(1,16,'Kreuz Ass',15);
INSERT INTO "attendance" VALUES(1,17,'Kreuz Ass',16);
INSERT INTO "attendance" VALUES(1,18,'Kreuz Ass',17);
CREATE TABLE bock_calls (
    list_id INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    number INTEGER NOT NULL,
    cleared INTEGER NOT NULL,
    started INTEGER NOT NULL,
    PRIMARY KEY (list_id, number)
) WITHOUT ROWID;
INSERT INTO "bock_calls" VALUES(8,1,0,1);
CREATE TABLE calls (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    wanted INTEGER NOT NULL,
    called_at REAL NOT NULL DEFAULT 0
);
CREATE TABLE commands (
    application_id INTEGER PRIMARY KEY,
    digest TEXT NOT NULL
);
INSERT INTO "commands" VALUES(1456074443980800000,'61d0b68788ea57ca725a80f16e0ae30c5b88cab8e298fe47f38240ce9b635809');
CREATE TABLE competitions (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    number INTEGER NOT NULL,
    name TEXT NOT NULL,
    first_month INTEGER NOT NULL,
    league INTEGER NOT NULL,
    PRIMARY KEY (guild_id, number)
) WITHOUT ROWID;
INSERT INTO "competitions" VALUES(1456074443980800004,1,'Verbandsliga',1,1);
CREATE TABLE day_marks (
    day_id INTEGER NOT NULL REFERENCES days ON DELETE CASCADE,
    mark BLOB NOT NULL,
    PRIMARY KEY (day_id, mark)
) WITHOUT ROWID;
INSERT INTO "day_marks" VALUES(1,X'3902AF0BA9F10D46B5BB1BA4AC31BA07');
INSERT INTO "day_marks" VALUES(1,X'437351C5FCF0050A21E16B720AE04282');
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
INSERT INTO "days" VALUES(1,1456074443980800004,'2026-01-01',1767308400.0,8326158278461398943,'[["HK", "D8", "CA", "ST", "D7", "SJ", "HJ", "S7", "DJ", "SA", "HA", "DT", "S8", "CK", "DK", "DA", "SK", "HQ", "H7", "H8", "S9", "C9", "SQ", "CJ", "H9", "CQ", "CT", "D9", "C7", "HT", "C8", "DQ"], ["SQ", "SJ", "S7", "DK", "CA", "C8", "SK", "DQ", "D9", "DJ", "HA", "DT", "H8", "CT", "H9", "CK", "SA", "D8", "C9", "S9", "D7", "HK", "CJ", "HT", "CQ", "HQ", "H7", "DA", "HJ", "ST", "S8", "C7"], ["HT", "CQ", "DA", "CT", "H9", "H7", "D8", "HJ", "HA", "C8", "S8", "S9", "C7", "SQ", "DK", "DT", "DJ", "C9", "CK", "HQ", "DQ", "ST", "D9", "SK", "CJ", "SA", "S7", "CA", "D7", "SJ", "HK", "H8"], ["D9", "HJ", "DT", "D8", "C9", "S9", "H9", "HQ", "DQ", "SJ", "C8", "HK", "HA", "SQ", "H7", "ST", "SA", "CJ", "CQ", "CT", "H8", "S7", "DA", "SK", "HT", "C7", "D7", "CK", "CA", "DJ", "S8", "DK"], ["CT", "D7", "SQ", "ST", "S7", "C9", "CA", "SK", "DK", "DT", "H7", "SA", "DQ", "CQ", "DA", "HJ", "D8", "S8", "DJ", "C7", "HQ", "CJ", "HA", "D9", "H8", "H9", "HT", "SJ", "HK", "CK", "C8", "S9"], ["C9", "H9", "DK", "S8", "HT", "HK", "HQ", "H8", "SJ", "SQ", "DA", "S7", "ST", "D9", "HA", "DT", "DJ", "CQ", "C7", "CK", "CJ", "S9", "H7", "SK", "D8", "C8", "SA", "HJ", "CT", "D7", "CA", "DQ"]]','[["", 0, 0], ["", 0, 0], ["", 0, 0], ["", 0, 0], ["", 0, 0], ["", 0, 0]]',1456074443980800007,1456074443980800049,'de');
CREATE TABLE evening_tables (
    evening_id INTEGER NOT NULL REFERENCES evenings ON DELETE CASCADE,
    series INTEGER NOT NULL,
    number INTEGER NOT NULL,
    list_id INTEGER NOT NULL UNIQUE REFERENCES lists ON DELETE CASCADE,
    PRIMARY KEY (evening_id, series, number)
) WITHOUT ROWID;
INSERT INTO "evening_tables" VALUES(1,1,1,1);
INSERT INTO "evening_tables" VALUES(1,1,2,2);
INSERT INTO "evening_tables" VALUES(1,1,3,3);
INSERT INTO "evening_tables" VALUES(1,1,4,4);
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
, name TEXT NOT NULL DEFAULT '', competition INTEGER DEFAULT 0, fees TEXT);
INSERT INTO "evenings" VALUES(1,1456074443980800004,'2026-01-01',0,'',12,NULL,'de',1456074443980800007,0,NULL,1456074443980800015,NULL,NULL,'1. Spieltag',1,NULL);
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
INSERT INTO "games" VALUES(1,5,1,'HK.D8.CA.ST.D7.SJ.HJ.S7.DJ.SA.HA.DT.S8.CK.DK.DA.SK.HQ.H7.H8.S9.C9.SQ.CJ.H9.CQ.CT.D9.C7.HT.C8.DQ','',0,21,19,20,1767225600.0);
INSERT INTO "games" VALUES(2,5,2,'SQ.SJ.S7.DK.CA.C8.SK.DQ.D9.DJ.HA.DT.H8.CT.H9.CK.SA.D8.C9.S9.D7.HK.CJ.HT.CQ.HQ.H7.DA.HJ.ST.S8.C7','',0,19,20,21,1767225600.0);
INSERT INTO "games" VALUES(3,5,3,'HT.CQ.DA.CT.H9.H7.D8.HJ.HA.C8.S8.S9.C7.SQ.DK.DT.DJ.C9.CK.HQ.DQ.ST.D9.SK.CJ.SA.S7.CA.D7.SJ.HK.H8','',0,20,21,19,1767225600.0);
INSERT INTO "games" VALUES(4,5,4,'D9.HJ.DT.D8.C9.S9.H9.HQ.DQ.SJ.C8.HK.HA.SQ.H7.ST.SA.CJ.CQ.CT.H8.S7.DA.SK.HT.C7.D7.CK.CA.DJ.S8.DK','',0,21,19,20,1767225600.0);
INSERT INTO "games" VALUES(5,5,5,'CT.D7.SQ.ST.S7.C9.CA.SK.DK.DT.H7.SA.DQ.CQ.DA.HJ.D8.S8.DJ.C7.HQ.CJ.HA.D9.H8.H9.HT.SJ.HK.CK.C8.S9','',0,19,20,21,1767225600.0);
INSERT INTO "games" VALUES(6,5,6,'C9.H9.DK.S8.HT.HK.HQ.H8.SJ.SQ.DA.S7.ST.D9.HA.DT.DJ.CQ.C7.CK.CJ.S9.H7.SK.D8.C8.SA.HJ.CT.D7.CA.DQ','',0,20,21,19,1767225600.0);
INSERT INTO "games" VALUES(7,6,1,'HK.D8.CA.ST.D7.SJ.HJ.S7.DJ.SA.HA.DT.S8.CK.DK.DA.SK.HQ.H7.H8.S9.C9.SQ.CJ.H9.CQ.CT.D9.C7.HT.C8.DQ','',0,21,23,20,1767225600.0);
INSERT INTO "games" VALUES(8,7,1,'CA.CK.C9.C7.ST.SQ.S7.HT.HQ.H7.CJ.SJ.CT.C8.S9.HK.H8.DA.DT.DK.HJ.DJ.CQ.SA.SK.S8.HA.H9.DQ.D9.D8.D7','',0,27,21,20,1767225600.0);
CREATE TABLE guilds (
    id INTEGER PRIMARY KEY,
    house_rules TEXT NOT NULL DEFAULT '',
    removed_at REAL
, time_zone TEXT, organisers INTEGER);
INSERT INTO "guilds" VALUES(1456074443980800004,'',NULL,NULL,NULL);
CREATE TABLE hands (
    list_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    player_id INTEGER NOT NULL,
    token TEXT NOT NULL,
    message_id INTEGER NOT NULL,
    issued_at REAL NOT NULL,
    language TEXT NOT NULL,
    deck TEXT NOT NULL, original INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (list_id, player_id)
) WITHOUT ROWID;
CREATE TABLE keepers (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    list_id INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    newest INTEGER NOT NULL  -- the id of the newest list at that time
);
INSERT INTO "keepers" VALUES(19,8,8);
CREATE TABLE learners (
    discord_id INTEGER PRIMARY KEY,
    lessons_done INTEGER NOT NULL
);
INSERT INTO "learners" VALUES(1456074443980800010,0);
CREATE TABLE line_chairs (
    line_id INTEGER NOT NULL REFERENCES lines ON DELETE CASCADE,
    chair INTEGER NOT NULL,
    player_id INTEGER NOT NULL,
    change INTEGER NOT NULL,
    PRIMARY KEY (line_id, chair)
) WITHOUT ROWID;
INSERT INTO "line_chairs" VALUES(1,0,20,0);
INSERT INTO "line_chairs" VALUES(1,1,21,0);
INSERT INTO "line_chairs" VALUES(1,2,19,0);
INSERT INTO "line_chairs" VALUES(2,0,20,0);
INSERT INTO "line_chairs" VALUES(2,1,21,0);
INSERT INTO "line_chairs" VALUES(2,2,19,0);
INSERT INTO "line_chairs" VALUES(3,0,20,0);
INSERT INTO "line_chairs" VALUES(3,1,21,0);
INSERT INTO "line_chairs" VALUES(3,2,19,0);
INSERT INTO "line_chairs" VALUES(4,0,20,0);
INSERT INTO "line_chairs" VALUES(4,1,21,0);
INSERT INTO "line_chairs" VALUES(4,2,19,0);
INSERT INTO "line_chairs" VALUES(5,0,20,0);
INSERT INTO "line_chairs" VALUES(5,1,21,0);
INSERT INTO "line_chairs" VALUES(5,2,19,0);
INSERT INTO "line_chairs" VALUES(6,0,20,0);
INSERT INTO "line_chairs" VALUES(6,1,21,0);
INSERT INTO "line_chairs" VALUES(6,2,19,0);
INSERT INTO "line_chairs" VALUES(7,0,31,40);
INSERT INTO "line_chairs" VALUES(7,1,32,0);
INSERT INTO "line_chairs" VALUES(7,2,33,0);
INSERT INTO "line_chairs" VALUES(8,0,31,0);
INSERT INTO "line_chairs" VALUES(8,1,32,-30);
INSERT INTO "line_chairs" VALUES(8,2,33,0);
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
, note TEXT);
INSERT INTO "lines" VALUES(1,5,1,3,NULL,1,0,NULL,1767225600.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "lines" VALUES(2,5,2,3,NULL,2,0,NULL,1767225600.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "lines" VALUES(3,5,3,3,NULL,3,0,NULL,1767225600.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "lines" VALUES(4,5,4,3,NULL,4,0,NULL,1767225600.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "lines" VALUES(5,5,5,3,NULL,5,0,NULL,1767225600.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "lines" VALUES(6,5,6,3,NULL,6,0,NULL,1767225600.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
INSERT INTO "lines" VALUES(7,8,1,3,0,NULL,0,19,1767225600.0,NULL,NULL,NULL,'H',1,1,0,0,18,0,0,1,NULL,'played',0,'spiel',10,20,20,1,40,NULL);
INSERT INTO "lines" VALUES(8,8,2,3,NULL,NULL,0,19,1767225600.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'vergeben');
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
, unranked INTEGER NOT NULL DEFAULT 0, hidden INTEGER NOT NULL DEFAULT 0);
INSERT INTO "lists" VALUES(1,1456074443980800004,1456074443980800007,0,'',48,0,0,1,1767225600.0,1767225600.0,0,0);
INSERT INTO "lists" VALUES(2,1456074443980800004,1456074443980800007,0,'',48,0,0,1,1767225600.0,1767225600.0,0,0);
INSERT INTO "lists" VALUES(3,1456074443980800004,1456074443980800007,0,'',48,0,0,1,1767225600.0,1767225600.0,0,0);
INSERT INTO "lists" VALUES(4,1456074443980800004,1456074443980800007,0,'',48,0,0,1,1767225600.0,1767225600.0,0,0);
INSERT INTO "lists" VALUES(5,1456074443980800004,1456074443980800007,1,'',6,0,1,19,1767225600.0,1767225600.0,0,1);
INSERT INTO "lists" VALUES(6,1456074443980800004,1456074443980800007,1,'',6,0,1,23,1767225600.0,NULL,0,1);
INSERT INTO "lists" VALUES(7,1456074443980800004,1456074443980800007,1,'',1,1,1,27,1767225600.0,NULL,0,1);
INSERT INTO "lists" VALUES(8,1456074443980800004,1456074443980800007,0,'kontra ramsch bock',36,0,0,19,1767225600.0,NULL,0,0);
CREATE TABLE mornings (
    guild_id INTEGER PRIMARY KEY REFERENCES guilds ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    language TEXT NOT NULL
);
CREATE TABLE moves (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    word TEXT NOT NULL,
    made_by INTEGER,  -- a player; NULL for a stand-in or the clock
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,0,1,'p',19);
INSERT INTO "moves" VALUES(1,1,2,'p',20);
INSERT INTO "moves" VALUES(1,2,0,'p',21);
INSERT INTO "moves" VALUES(2,0,1,'p',20);
INSERT INTO "moves" VALUES(2,1,2,'p',21);
INSERT INTO "moves" VALUES(2,2,0,'p',19);
INSERT INTO "moves" VALUES(3,0,1,'p',21);
INSERT INTO "moves" VALUES(3,1,2,'p',19);
INSERT INTO "moves" VALUES(3,2,0,'p',20);
INSERT INTO "moves" VALUES(4,0,1,'p',19);
INSERT INTO "moves" VALUES(4,1,2,'p',20);
INSERT INTO "moves" VALUES(4,2,0,'p',21);
INSERT INTO "moves" VALUES(5,0,1,'p',20);
INSERT INTO "moves" VALUES(5,1,2,'p',21);
INSERT INTO "moves" VALUES(5,2,0,'p',19);
INSERT INTO "moves" VALUES(6,0,1,'p',21);
INSERT INTO "moves" VALUES(6,1,2,'p',19);
INSERT INTO "moves" VALUES(6,2,0,'p',20);
INSERT INTO "moves" VALUES(7,0,1,'18',23);
INSERT INTO "moves" VALUES(7,1,0,'p',21);
INSERT INTO "moves" VALUES(7,2,2,'p',20);
INSERT INTO "moves" VALUES(7,3,1,'s',23);
INSERT INTO "moves" VALUES(8,0,1,'18',21);
INSERT INTO "moves" VALUES(8,1,0,'p',27);
INSERT INTO "moves" VALUES(8,2,2,'p',20);
INSERT INTO "moves" VALUES(8,3,1,'GH',21);
INSERT INTO "moves" VALUES(8,4,0,'CA',27);
INSERT INTO "moves" VALUES(8,5,1,'C8',21);
INSERT INTO "moves" VALUES(8,6,2,'CQ',20);
CREATE TABLE namesakes (
    guest_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    member_id INTEGER NOT NULL,
    PRIMARY KEY (guest_id, member_id)
) WITHOUT ROWID;
CREATE TABLE pads (
    list_id INTEGER PRIMARY KEY REFERENCES lists ON DELETE CASCADE,
    language TEXT NOT NULL,
    message_id INTEGER
);
INSERT INTO "pads" VALUES(8,'de',1456074443980800059);
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    name TEXT NOT NULL,  -- empty once forgotten
    discord_id INTEGER,  -- guests and computers have none
    computer INTEGER NOT NULL DEFAULT 0,
    UNIQUE (guild_id, discord_id)
);
INSERT INTO "players" VALUES(1,1456074443980800004,'Wirtin',1456074443980800012,0);
INSERT INTO "players" VALUES(2,1456074443980800004,'Anna',NULL,0);
INSERT INTO "players" VALUES(3,1456074443980800004,'Ben',NULL,0);
INSERT INTO "players" VALUES(4,1456074443980800004,'Cleo',NULL,0);
INSERT INTO "players" VALUES(5,1456074443980800004,'Dora',NULL,0);
INSERT INTO "players" VALUES(6,1456074443980800004,'Emil',NULL,0);
INSERT INTO "players" VALUES(7,1456074443980800004,'Fritz',NULL,0);
INSERT INTO "players" VALUES(8,1456074443980800004,'Gerd',NULL,0);
INSERT INTO "players" VALUES(9,1456074443980800004,'Hanne',NULL,0);
INSERT INTO "players" VALUES(10,1456074443980800004,'Ilse',NULL,0);
INSERT INTO "players" VALUES(11,1456074443980800004,'Jan',NULL,0);
INSERT INTO "players" VALUES(12,1456074443980800004,'Käthe',NULL,0);
INSERT INTO "players" VALUES(13,1456074443980800004,'Lutz',NULL,0);
INSERT INTO "players" VALUES(14,1456074443980800004,'Mia',NULL,0);
INSERT INTO "players" VALUES(15,1456074443980800004,'Nils',NULL,0);
INSERT INTO "players" VALUES(16,1456074443980800004,'Olga',NULL,0);
INSERT INTO "players" VALUES(17,1456074443980800004,'Paul',NULL,0);
INSERT INTO "players" VALUES(18,1456074443980800004,'Rita',NULL,0);
INSERT INTO "players" VALUES(19,1456074443980800004,'Xaver',1456074443980800008,0);
INSERT INTO "players" VALUES(20,1456074443980800004,'Wenzel',NULL,1);
INSERT INTO "players" VALUES(21,1456074443980800004,'Daus',NULL,1);
INSERT INTO "players" VALUES(22,1456074443980800004,'Lusche',NULL,1);
INSERT INTO "players" VALUES(23,1456074443980800004,'Yvonne',1456074443980800009,0);
INSERT INTO "players" VALUES(27,1456074443980800004,'Zenzi',1456074443980800010,0);
INSERT INTO "players" VALUES(31,1456074443980800004,'Uwe',NULL,0);
INSERT INTO "players" VALUES(32,1456074443980800004,'Vera',NULL,0);
INSERT INTO "players" VALUES(33,1456074443980800004,'Willi',NULL,0);
CREATE TABLE preferences (
    discord_id INTEGER PRIMARY KEY,
    language TEXT,
    deck TEXT,
    strength INTEGER
);
CREATE TABLE probe (ballast BLOB);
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
    entered_by INTEGER, team TEXT NOT NULL DEFAULT '',  -- who copied the numbers from paper; they then stand in place of any lines
    PRIMARY KEY (list_id, player_id)
) WITHOUT ROWID;
INSERT INTO "results" VALUES(1,5,4,0,1,48,400,8,1,90,1,'Herz Dame');
INSERT INTO "results" VALUES(1,10,4,3,1,48,300,8,1,90,1,'Pik Sieben');
INSERT INTO "results" VALUES(1,11,4,2,1,48,200,8,1,90,1,'Karo Bube');
INSERT INTO "results" VALUES(1,15,4,1,1,48,150,8,1,90,1,'Kreuz Ass');
INSERT INTO "results" VALUES(2,3,4,3,1,48,400,8,1,90,1,'Herz Dame');
INSERT INTO "results" VALUES(2,8,4,1,1,48,300,8,1,90,1,'Pik Sieben');
INSERT INTO "results" VALUES(2,13,4,2,1,48,200,8,1,90,1,'Karo Bube');
INSERT INTO "results" VALUES(2,18,4,0,1,48,150,8,1,90,1,'Kreuz Ass');
INSERT INTO "results" VALUES(3,2,4,2,1,48,400,8,1,90,1,'Herz Dame');
INSERT INTO "results" VALUES(3,9,4,0,1,48,300,8,1,90,1,'Pik Sieben');
INSERT INTO "results" VALUES(3,12,4,1,1,48,200,8,1,90,1,'Karo Bube');
INSERT INTO "results" VALUES(3,16,4,3,1,48,150,8,1,90,1,'Kreuz Ass');
INSERT INTO "results" VALUES(4,4,4,0,1,48,400,8,1,90,1,'Herz Dame');
INSERT INTO "results" VALUES(4,7,4,1,1,48,300,8,1,90,1,'Pik Sieben');
INSERT INTO "results" VALUES(4,14,4,2,1,48,200,8,1,90,1,'Karo Bube');
INSERT INTO "results" VALUES(4,17,4,3,1,48,150,8,1,90,1,'Kreuz Ass');
INSERT INTO "results" VALUES(8,31,3,0,1,2,40,1,0,0,NULL,'');
INSERT INTO "results" VALUES(8,32,3,1,1,2,-30,0,0,0,NULL,'');
INSERT INTO "results" VALUES(8,33,3,2,1,2,0,0,0,0,NULL,'');
CREATE TABLE scorings (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    competition INTEGER NOT NULL,
    year INTEGER NOT NULL,
    scoring TEXT NOT NULL,  -- JSON
    PRIMARY KEY (guild_id, competition, year)
) WITHOUT ROWID;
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
CREATE TABLE tables (
    list_id INTEGER PRIMARY KEY REFERENCES lists ON DELETE CASCADE,
    sitting TEXT NOT NULL  -- JSON
);
INSERT INTO "tables" VALUES(5,'{"size":3,"language":"de","chairs":[20,21,19],"terms":{"positions":[{"deal":["HK","D8","CA","ST","D7","SJ","HJ","S7","DJ","SA","HA","DT","S8","CK","DK","DA","SK","HQ","H7","H8","S9","C9","SQ","CJ","H9","CQ","CT","D9","C7","HT","C8","DQ"],"moves":[],"bock":false},{"deal":["SQ","SJ","S7","DK","CA","C8","SK","DQ","D9","DJ","HA","DT","H8","CT","H9","CK","SA","D8","C9","S9","D7","HK","CJ","HT","CQ","HQ","H7","DA","HJ","ST","S8","C7"],"moves":[],"bock":false},{"deal":["HT","CQ","DA","CT","H9","H7","D8","HJ","HA","C8","S8","S9","C7","SQ","DK","DT","DJ","C9","CK","HQ","DQ","ST","D9","SK","CJ","SA","S7","CA","D7","SJ","HK","H8"],"moves":[],"bock":false},{"deal":["D9","HJ","DT","D8","C9","S9","H9","HQ","DQ","SJ","C8","HK","HA","SQ","H7","ST","SA","CJ","CQ","CT","H8","S7","DA","SK","HT","C7","D7","CK","CA","DJ","S8","DK"],"moves":[],"bock":false},{"deal":["CT","D7","SQ","ST","S7","C9","CA","SK","DK","DT","H7","SA","DQ","CQ","DA","HJ","D8","S8","DJ","C7","HQ","CJ","HA","D9","H8","H9","HT","SJ","HK","CK","C8","S9"],"moves":[],"bock":false},{"deal":["C9","H9","DK","S8","HT","HK","HQ","H8","SJ","SQ","DA","S7","ST","D9","HA","DT","DJ","CQ","C7","CK","CJ","S9","H7","SK","D8","C8","SA","HJ","CT","D7","CA","DQ"],"moves":[],"bock":false}],"clock":null,"lobby_seconds":1800.0,"absence":"stand_in","admission":"nobody","public":false,"binding":false,"help":"none","counts":"day","extra_rounds":false,"fixed_strength":true,"seed":8326158278461398943,"script":null},"strength":3,"stage":"finished","away":[],"vacated":[],"successors":{},"knocks":{},"votes":[],"ending":false,"closing":false,"closure":null,"game_id":null,"drafts":{},"rebuff":null,"waited":0.0,"time_left":null}');
INSERT INTO "tables" VALUES(6,'{"size":3,"language":"de","chairs":[20,21,23],"terms":{"positions":[{"deal":["HK","D8","CA","ST","D7","SJ","HJ","S7","DJ","SA","HA","DT","S8","CK","DK","DA","SK","HQ","H7","H8","S9","C9","SQ","CJ","H9","CQ","CT","D9","C7","HT","C8","DQ"],"moves":[],"bock":false},{"deal":["SQ","SJ","S7","DK","CA","C8","SK","DQ","D9","DJ","HA","DT","H8","CT","H9","CK","SA","D8","C9","S9","D7","HK","CJ","HT","CQ","HQ","H7","DA","HJ","ST","S8","C7"],"moves":[],"bock":false},{"deal":["HT","CQ","DA","CT","H9","H7","D8","HJ","HA","C8","S8","S9","C7","SQ","DK","DT","DJ","C9","CK","HQ","DQ","ST","D9","SK","CJ","SA","S7","CA","D7","SJ","HK","H8"],"moves":[],"bock":false},{"deal":["D9","HJ","DT","D8","C9","S9","H9","HQ","DQ","SJ","C8","HK","HA","SQ","H7","ST","SA","CJ","CQ","CT","H8","S7","DA","SK","HT","C7","D7","CK","CA","DJ","S8","DK"],"moves":[],"bock":false},{"deal":["CT","D7","SQ","ST","S7","C9","CA","SK","DK","DT","H7","SA","DQ","CQ","DA","HJ","D8","S8","DJ","C7","HQ","CJ","HA","D9","H8","H9","HT","SJ","HK","CK","C8","S9"],"moves":[],"bock":false},{"deal":["C9","H9","DK","S8","HT","HK","HQ","H8","SJ","SQ","DA","S7","ST","D9","HA","DT","DJ","CQ","C7","CK","CJ","S9","H7","SK","D8","C8","SA","HJ","CT","D7","CA","DQ"],"moves":[],"bock":false}],"clock":null,"lobby_seconds":1800.0,"absence":"stand_in","admission":"nobody","public":false,"binding":false,"help":"none","counts":"day","extra_rounds":false,"fixed_strength":true,"seed":8326158278461398943,"script":null},"strength":3,"stage":"playing","away":[],"vacated":[],"successors":{},"knocks":{},"votes":[],"ending":false,"closing":false,"closure":null,"game_id":7,"drafts":{},"rebuff":null,"waited":0.0,"time_left":null}');
INSERT INTO "tables" VALUES(7,'{"size":3,"language":"de","chairs":[20,27,21],"terms":{"positions":[{"deal":["CA","CK","C9","C7","ST","SQ","S7","HT","HQ","H7","CJ","SJ","CT","C8","S9","HK","H8","DA","DT","DK","HJ","DJ","CQ","SA","SK","S8","HA","H9","DQ","D9","D8","D7"],"moves":[[1,"18"],[0,"p"],[2,"p"],[1,"GH"]],"bock":false}],"clock":null,"lobby_seconds":1800.0,"absence":"stand_in","admission":"nobody","public":false,"binding":false,"help":"practice","counts":"nothing","extra_rounds":false,"fixed_strength":true,"seed":null,"script":{"lesson":0,"cues":[["CA"],["C8"],["CQ"],["S7"],["S9"],["SA"],["HA"],["H7"],["H8"],["D9"],["C9","C7"],["DA"],["HK"],["H9"],["HT"]]}},"strength":2,"stage":"playing","away":[],"vacated":[],"successors":{},"knocks":{},"votes":[],"ending":false,"closing":false,"closure":null,"game_id":8,"drafts":{"0":{"limit":0,"discards":[],"partner_plays_on":false,"extended_at":null,"taken_back":""}},"rebuff":null,"waited":0.0,"time_left":null}');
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
CREATE INDEX lists_by_kind ON lists (guild_id, computers, rules, online, practice, unranked);
CREATE INDEX keepers_by_list ON keepers (list_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',33);
INSERT INTO "sqlite_sequence" VALUES('evenings',1);
INSERT INTO "sqlite_sequence" VALUES('lists',8);
INSERT INTO "sqlite_sequence" VALUES('days',1);
INSERT INTO "sqlite_sequence" VALUES('games',8);
INSERT INTO "sqlite_sequence" VALUES('lines',8);
COMMIT;
