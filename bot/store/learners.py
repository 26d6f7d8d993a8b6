"""How far a Discord account has come in the lessons, in whichever server."""

from bot.store.database import Database, Write


async def lessons_done(db: Database, discord_id: int) -> int:
    rows = await db.fetch("SELECT lessons_done FROM learners WHERE discord_id=?", discord_id)
    return int(rows[0][0]) if rows else 0


def save(discord_id: int, done: int) -> Write:
    return Write("INSERT OR REPLACE INTO learners VALUES (?,?)", (discord_id, done))


async def is_new(db: Database, discord_id: int, lessons: int) -> bool:
    """He is on no list, and has not come to the end of that many lessons."""
    sql = """SELECT 1 FROM players JOIN line_chairs ON player_id = players.id WHERE discord_id=?
             UNION ALL SELECT 1 FROM learners WHERE discord_id=? AND lessons_done >= ? LIMIT 1"""
    return not await db.fetch(sql, discord_id, discord_id, lessons)
