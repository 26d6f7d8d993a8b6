from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

from bot.store import guilds
from bot.store.database import open_database


async def test_a_day_is_berlins_unless_the_server_says_otherwise(tmp_path):
    late = datetime(2026, 7, 3, 22, 30, tzinfo=UTC).timestamp()
    async with open_database(tmp_path / "skat.db") as db:
        await db.commit(*guilds.save_time_zone(2, ZoneInfo("America/Toronto")))
        assert [await guilds.day_at(db, guild, late) for guild in (1, 2)] == [date(2026, 7, 4), date(2026, 7, 3)]
