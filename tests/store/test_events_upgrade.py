import sqlite3
from contextlib import closing
from pathlib import Path

from bot.store import clubs, evenings
from bot.store.database import open_database
from rules.season import SEASON

GUILD = 1456074443980800004


async def test_what_format_2_stored_becomes_the_clubs_season(tmp_path):
    path = tmp_path / "skat.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((Path(__file__).parents[1] / "data" / "format-2.sql").read_text("utf-8"))
        connection.executescript(f"INSERT INTO clubs VALUES ({GUILD}, 77, 9)")

    async with open_database(path) as db:
        assert await clubs.organisers(db, GUILD) == 77
        assert [(each.number, each.first_month) for each in await clubs.in_use(db, GUILD)] == [(SEASON, 9)]
        assert (await evenings.head(db, 1)).competition == SEASON
