-- Always empty. After a failed commit, a row is written and deleted here to learn when commits work again.
CREATE TABLE probe (ballast BLOB);

-- Whether the hand is its token's "@original". Else that token sent it as a follow-up, and it is edited by its id.
ALTER TABLE hands ADD COLUMN original INTEGER NOT NULL DEFAULT 0;
