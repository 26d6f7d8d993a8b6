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
