"""Who wants to be called when a table needs players, and when he last was."""

from typing import NamedTuple

from bot.store.database import Database, Write
from rules.scorelist import PlayerId


class Listener(NamedTuple):
    player_id: PlayerId
    discord_id: int
    called_at: float  # from any server


async def wanted(db: Database, guild_id: int, discord_id: int) -> bool:
    sql = "SELECT 1 FROM calls JOIN players ON id=player_id WHERE guild_id=? AND discord_id=? AND wanted"
    return bool(await db.fetch(sql, guild_id, discord_id))


def choose(player: PlayerId, wanted: bool) -> Write:
    sql = "INSERT INTO calls (player_id, wanted) VALUES (?1,?2) ON CONFLICT (player_id) DO UPDATE SET wanted=?2"
    return Write(sql, (player, wanted))


async def listeners(db: Database, guild_id: int) -> list[Listener]:
    """Those who have been left in peace longest come first."""
    sql = """SELECT id, discord_id, (SELECT max(called_at) FROM calls JOIN players ON id=player_id
                                     WHERE discord_id=own.discord_id) AS last
             FROM players AS own JOIN calls ON player_id=own.id WHERE guild_id=? AND wanted ORDER BY last, id"""
    return [Listener(*row) for row in await db.fetch(sql, guild_id)]


def called(player: PlayerId, time: float) -> Write:
    return Write("UPDATE calls SET called_at=? WHERE player_id=?", (time, player))
