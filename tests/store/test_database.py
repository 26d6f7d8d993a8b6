import asyncio
import sqlite3
import sys
from contextlib import closing

import pytest

from bot.store import players
from bot.store.database import CommitFailed, Write, open_database
from bot.store.files import DatabaseRefused, backup, migrate, migrations


@pytest.fixture
def path(tmp_path):
    return tmp_path / "skat.db"


def query(path, sql):
    with closing(sqlite3.connect(path)) as connection:
        return connection.executescript(sql) if ";" in sql else connection.execute(sql).fetchall()


async def test_one_bad_commit_in_a_group_fails_alone_and_whole(path):
    def guild(number):
        return Write("INSERT INTO guilds (id) VALUES (?)", (number,))

    async with open_database(path) as db:
        commits = db.commit(guild(1)), db.commit(guild(2), guild(1)), db.commit(guild(3))
        outcomes = await asyncio.gather(*commits, return_exceptions=True)
        assert [isinstance(outcome, CommitFailed) for outcome in outcomes] == [False, True, False]
        assert list(map(tuple, await db.fetch("SELECT id FROM guilds"))) == [(1,), (3,)]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")
async def test_only_the_owner_may_read_the_database_and_its_backup(path):
    async with open_database(path) as db:
        await players.member(db, 1, 2, "Anna")
        backup(path, path.with_name("copy.db"))
        assert {file.stat().st_mode & 0o777 for file in path.parent.iterdir()} == {0o600}


async def test_a_second_opening_is_refused(path):
    async with open_database(path):
        with pytest.raises(DatabaseRefused, match="in use"):
            async with open_database(path):
                pass


@pytest.mark.parametrize(
    ("ours", "sql", "message"), [(True, "PRAGMA user_version=999;", "newer"), (False, "CREATE TABLE x (y);", "not a")]
)
async def test_a_newer_or_foreign_database_is_refused_untouched(path, ours, sql, message):
    if ours:
        migrate(path)
    query(path, sql)
    before = path.read_bytes()
    with pytest.raises(DatabaseRefused, match=message):
        async with open_database(path):
            pass
    assert path.read_bytes() == before


def test_a_migration_backs_up_first_and_is_all_or_nothing(path):
    first = migrations()[:1]
    migrate(path, first)
    query(path, "INSERT INTO guilds (id) VALUES (5);")
    with pytest.raises(sqlite3.Error):
        migrate(path, [*first, "DELETE FROM guilds; CREATE TABLE guilds (x);"])
    assert (query(path, "PRAGMA user_version"), query(path, "SELECT id FROM guilds")) == ([(1,)], [(5,)])
    migrate(path, [*first, "DELETE FROM guilds;"])
    assert (query(path, "PRAGMA user_version"), query(path, "SELECT id FROM guilds")) == ([(2,)], [])
    assert query(path.with_name("skat.db.format-1"), "SELECT id FROM guilds") == [(5,)]


async def test_a_backup_of_a_running_bot_has_the_games_but_no_token(sim, tmp_path, monkeypatch):
    await sim.seat([sim.person(name) for name in ("Anna", "Ben", "Cleo")])
    tokens = [token for (token,) in query(sim.path, "SELECT token FROM hands")]
    for _ in range(2):  # the second replaces the first
        backup(sim.path, tmp_path / "copy.db")
    assert len(tokens) == 3
    assert not any(token.encode() in (tmp_path / "copy.db").read_bytes() for token in tokens)
    assert query(tmp_path / "copy.db", "SELECT count(*) FROM games") == [(1,)]

    def interrupt(_):
        left.extend(path.read_bytes() for path in (tmp_path / "safe").iterdir())
        raise KeyboardInterrupt

    left = []  # as a kill would leave it
    (tmp_path / "safe").mkdir()
    monkeypatch.setattr("os.fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        backup(sim.path, tmp_path / "safe" / "copy.db")
    assert left and not any(token.encode() in each for token in tokens for each in left)
    assert not any((tmp_path / "safe").iterdir())

    (tmp_path / "letter.txt").write_text("Dear Anna, this is no database.")
    for precious in (sim.path, tmp_path / "letter.txt"):
        with pytest.raises(DatabaseRefused):
            backup(sim.path, precious)
