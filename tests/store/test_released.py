"""What each released format stored must open whole. The dumps in `tests/data/` are never edited."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.club import rankings
from bot.club.club import Club
from bot.daily import standings
from bot.daily.daily import Daily
from bot.store import games, lists, players, tables
from bot.store.database import open_database
from bot.store.files import read_only
from bot.tables.clock import Clock
from bot.tables.room import Room
from rules import PUB, result_of
from tests.sim import QuickThinker

DATA = Path(__file__).parents[1] / "data"
DUMPED_AT = 1_767_225_601


def restored(dump, folder):
    with closing(sqlite3.connect(folder / "skat.db")) as connection:
        connection.executescript((DATA / dump).read_text("utf-8"))
    return folder / "skat.db"


async def test_format_2_opens_whole(tmp_path):
    path = restored("format-2.sql", tmp_path)
    async with open_database(path) as db:
        room = Room(db, Clock(now=lambda: DUMPED_AT), QuickThinker())
        await room.resume()
        await room.stop()
        state = room.tables[1].state
        assert [line.changes for line in state.lines] == [(0, -80, 0)]  # Ben gave up a Herz Hand mit 2
        assert [state.players[each].name for each in state.seats] == ["Cleo", "Anna", "Ben"]
        assert (str(state.game.contract), state.game.trick, state.game.turn) == ("HH", ("CJ", "HJ"), 2)
        assert len(await tables.hands(db)) == 3
        assert (await players.preferences(db, state.players[1].discord_id)).deck == "german"

        # Real cards: Pik mit 1, corrected to lost, and Herz Hand mit 2 won against a Kontra.
        assert (await lists.head(db, 2)).rules == PUB
        assert [line.changes for line in await lists.lines(db, 2)] == [(0, -44, 0), (0, 0, 80)]

        # From paper: 410 with 10 : 1 (corrected from 400), 300 with 9 : 2, −50 with 5 : 4.
        season = await rankings.season(Club(room), state.head.guild_id, 2026)
        totals = [(season.players[each.player].name, each.total) for each in season.standings]
        assert totals == [("Gerd", 410 + 450 + 240), ("Hanne", 300 + 350 + 200), ("Jürgen", -50 + 50 + 120)]
        assert season.scoring.fees == (50, 50, 50, 100)

    with read_only(path) as connection:
        assert [result_of(each.game).points for each in games.finished(connection)] == [-80]


async def test_format_3_opens_whole(tmp_path):
    async with open_database(restored("format-3.sql", tmp_path)) as db:
        room = Room(db, Clock(now=lambda: DUMPED_AT), QuickThinker())
        daily = Daily(room)
        await daily.resume()
        await room.resume()
        await room.stop()
        _, attempt, lesson = (table.state for table in room.tables.values())
        assert len(attempt.game.hands[1]) == 12  # Yvonne has picked up the skat of the day's first deal
        assert lesson.terms.script and lesson.game.tricks[0].cards[0] == "CA"

        day = await standings.of_day(db, daily.running(attempt.head.guild_id))
        assert [(each.player.name, each.total) for each in day.places] == [("Xaver", 0)]  # he passed six times

        # Four players a team, each with his game points and 8·50 − 50 + 3·30.
        league = await rankings.season(Club(room), attempt.head.guild_id, 2026, number=1)
        assert [(each.team, each.wertungspunkte, each.total) for each in league.team_standings] == [
            ("Herz Dame", "3:0", 4 * (400 + 440)),
            ("Pik Sieben", "2:1", 4 * (300 + 440)),
            ("Karo Bube", "1:2", 4 * (200 + 440)),
            ("Kreuz Ass", "0:3", 4 * (150 + 440)),
        ]

        # Real cards: Herz mit 1 in a Bock round called by hand, and a penalty.
        assert [line.changes for line in await lists.lines(db, 8)] == [(40, 0, 0), (0, -30, 0)]
