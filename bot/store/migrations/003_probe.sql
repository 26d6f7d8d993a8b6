-- Always empty. After a failed commit, a row is written and deleted here to learn when commits work again.
CREATE TABLE probe (ballast BLOB);
