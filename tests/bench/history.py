"""A database with a long history: a few series that were really played, copied over and over."""

import sqlite3
from contextlib import closing

from tests.loopback.evening import evening
from tests.loopback.players import coloured

# Each table's columns that hold an id, and whose id it is.
IDS = {
    "lists": {"id": "lists"},
    "games": {"id": "games", "list_id": "lists"},
    "moves": {"game_id": "games"},
    "lines": {"id": "lines", "list_id": "lists", "game_id": "games"},
    "line_chairs": {"line_id": "lines"},
}
SERIES, DEALS = 21, 3  # doubled 14 times, 1,032,192 games


async def store_games(folder, at_least):
    async with evening(folder, SERIES) as night:
        await night.start()
        await night.seat(rounds=1)
        night.crowd.play(coloured)
        await night.until(lambda: all(party.finished for party in night.parties), "the series to end")
        await night.bot.terminate()
    with closing(sqlite3.connect(night.bot.database)) as connection:
        connection.executescript(
            "PRAGMA journal_mode=OFF; DELETE FROM hands; DELETE FROM table_messages; DELETE FROM tables"
        )
        games = SERIES * DEALS
        while games < at_least:
            _double(connection)
            games *= 2
    print(f"{games:,} games stored in {night.bot.database.stat().st_size / 1e6:,.0f} MB")


def _double(connection):
    last = dict(connection.execute("SELECT name, seq FROM sqlite_sequence"))
    for table, ids in IDS.items():
        columns = [row[1] for row in connection.execute(f"PRAGMA table_info({table})")]
        values = ",".join(f"{column}+{last[ids[column]]}" if column in ids else column for column in columns)
        connection.execute(f"INSERT INTO {table} SELECT {values} FROM {table}")
    connection.commit()
