"""Who is at an evening and in which team, and who came to the earlier ones."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.store import players
from bot.store.database import Database, Write
from rules.scorelist import Player, PlayerId

_ITS_EVENINGS = "SELECT id, day FROM evenings WHERE guild_id=? AND competition=? AND discarded_at IS NULL"


class Appearance(NamedTuple):
    """A player in a team: signed up, or on a list."""

    player: PlayerId
    team: str
    occasion: tuple[int, int]  # the evening, and the series or 0 for its sign-up
    from_the_start: bool


async def present(db: Database, evening_id: int) -> dict[PlayerId, str]:
    """In the order of arrival, each with his team or an empty text."""
    sql = """SELECT player_id, team FROM attendance JOIN players ON id=player_id
             WHERE evening_id=? AND name != '' AND NOT computer ORDER BY arrival"""
    return {row["player_id"]: row["team"] for row in await db.fetch(sql, evening_id)}


def arrive(evening_id: int, player: PlayerId, team: str) -> Write:
    """Whoever is there already keeps his place in line, unless he changes his team."""
    sql = """INSERT INTO attendance (evening_id, player_id, team, arrival)
             SELECT ?1, ?2, ?3, coalesce(max(arrival), 0) + 1 FROM attendance WHERE evening_id=?1
             ON CONFLICT (evening_id, player_id) DO UPDATE SET team=excluded.team, arrival=excluded.arrival
             WHERE team != excluded.team"""
    return Write(sql, (evening_id, player, team))


def leave(evening_id: int, player: PlayerId) -> Write:
    return Write("DELETE FROM attendance WHERE evening_id=? AND player_id=?", (evening_id, player))


def replace(evening_id: int, leaver: PlayerId, substitute: PlayerId) -> Write:
    """He takes the leaver's team and place in line."""
    sql = "UPDATE OR REPLACE attendance SET player_id=? WHERE evening_id=? AND player_id=?"
    return Write(sql, (substitute, evening_id, leaver))


async def regulars(db: Database, guild_id: int, competition: int, evenings: int, most: int) -> list[Player]:
    """Those who came to one of its last evenings; if there are too many, those who came last."""
    sql = f"""WITH lately AS ({_ITS_EVENINGS} ORDER BY day DESC LIMIT ?),
                   came AS (SELECT player_id, day FROM lately JOIN attendance ON evening_id=id UNION ALL
                            SELECT player_id, day FROM lately JOIN evening_tables ON evening_id=id
                            JOIN results USING (list_id))
              SELECT {players.COLUMNS} FROM (SELECT player_id, max(day) AS last FROM came GROUP BY player_id)
              JOIN players ON id=player_id WHERE name != '' AND NOT computer ORDER BY last DESC LIMIT ?"""
    return list(map(players.from_row, await db.fetch(sql, guild_id, competition, evenings, most)))


async def appearances(db: Database, guild_id: int, competition: int, evenings: int) -> Iterable[Appearance]:
    """At its last evenings, the oldest first."""
    sql = f"""WITH lately AS ({_ITS_EVENINGS} ORDER BY day DESC LIMIT ?)
              SELECT seen.* FROM (
                  SELECT player_id, team, day, id AS evening, 0 AS series, arrival AS place, 1 AS from_the_start
                  FROM lately JOIN attendance ON evening_id=id WHERE team != '' UNION ALL
                  SELECT player_id, team, day, id, series, number, joined=1 AND chair < size
                  FROM lately JOIN evening_tables ON evening_id=id JOIN results USING (list_id) WHERE team != ''
              ) AS seen JOIN players ON id=player_id WHERE name != '' AND NOT computer
              ORDER BY day, evening, series, place"""
    return (
        Appearance(row["player_id"], row["team"], (row["evening"], row["series"]), bool(row["from_the_start"]))
        for row in await db.fetch(sql, guild_id, competition, evenings)
    )
