"""What an import needs to know so that it counts nothing twice."""

from collections import defaultdict
from datetime import date

from bot.store.database import Database
from rules.scorelist import GAME_BONUS, PlayerId, Tally


async def casual_lists(db: Database, guild_id: int, since: float, until: float) -> dict[int, set[Tally]]:
    """The foot of each list that was opened in this time and belongs to no evening."""
    sql = """SELECT list_id, player_id, points, won, lost, bonus FROM lists JOIN results ON list_id=lists.id
             WHERE guild_id=? AND opened_at BETWEEN ? AND ? AND results.deals
             AND NOT EXISTS (SELECT 1 FROM evening_tables WHERE evening_tables.list_id=lists.id)"""
    feet = defaultdict(set)
    for row in await db.fetch(sql, guild_id, since, until):
        feet[row["list_id"]].add(Tally(row["player_id"], row["points"], row["won"], row["lost"], row["bonus"]))
    return dict(feet)


async def events_with(db: Database, player: PlayerId, total: int) -> set[tuple[date, int | None]]:
    """The day and the competition of each evening at which he had this result."""
    sql = """SELECT day, competition FROM results JOIN evening_tables USING (list_id)
             JOIN evenings ON evenings.id=evening_id
             WHERE player_id=? AND points + ? * (won - lost) + bonus = ? AND deals AND discarded_at IS NULL"""
    rows = await db.fetch(sql, player, GAME_BONUS, total)
    return {(date.fromisoformat(row["day"]), row["competition"]) for row in rows}
