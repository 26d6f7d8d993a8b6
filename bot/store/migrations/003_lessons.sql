-- How far an account has come in the lessons. A lesson's table does not last, so this is kept apart.
CREATE TABLE learners (
    discord_id INTEGER PRIMARY KEY,
    lessons_done INTEGER NOT NULL
);
