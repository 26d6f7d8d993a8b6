"""What one player has done, outside practice tables."""

from typing import NamedTuple

from bot.store.database import Database
from rules.scorelist import PlayerId, Tally, chairs

_HIS_LINES = """FROM line_chairs CROSS JOIN lines ON lines.id=line_id WHERE player_id=?1 AND struck_at IS NULL
                AND list_id IN (SELECT list_id FROM results JOIN lists ON lists.id=list_id
                                WHERE player_id=?1 AND results.deals AND NOT (practice OR unranked))"""


class ListSum(NamedTuple):
    tally: Tally
    deals: int
    size: int
    computers: bool
    from_paper: bool


class GameSum(NamedTuple):
    """His games of one kind that were doubled in the same way."""

    game: str  # the ISS letter
    kontra: bool
    re: bool
    jungfrau: bool
    pushes: int
    bock: bool
    games: int
    won: int
    points: int


class Roles(NamedTuple):
    """Of the deals that were written line by line. One that he sat out is none of his."""

    played: int = 0
    declared: int = 0
    defended: int = 0
    defended_and_won: int = 0


async def lists(db: Database, player: PlayerId) -> list[ListSum]:
    """In the order of play."""
    sql = """SELECT points, won, lost, bonus, results.deals, size, computers, entered_by
             FROM results JOIN lists ON id=list_id
             WHERE player_id=? AND results.deals AND NOT (practice OR unranked) ORDER BY opened_at, id"""
    return [
        ListSum(
            Tally(player, row["points"], row["won"], row["lost"], row["bonus"]),
            row["deals"],
            row["size"],
            computers=bool(row["computers"]),
            from_paper=row["entered_by"] is not None,
        )
        for row in await db.fetch(sql, player)
    ]


async def games(db: Database, player: PlayerId) -> list[GameSum]:
    """Those that he declared, and as game "R" each Ramsch in which he paid or made a Durchmarsch."""
    sql = f"""SELECT coalesce(substr(contract, 1, 1), 'R'), kontra, re, json_extract(ramsch, '$.jungfrau'),
                     json_extract(ramsch, '$.pushes'), coalesce(bock, json_extract(ramsch, '$.bock')), count(*),
                     sum(coalesce(won, change > 0)), sum(coalesce(points, change))
              {_HIS_LINES} AND (declarer=chair OR ramsch IS NOT NULL AND change
                                AND (change > 0 OR NOT json_extract(ramsch, '$.durchmarsch')))
              GROUP BY 1, 2, 3, 4, 5, 6"""
    return [GameSum._make(row) for row in await db.fetch(sql, player)]


async def roles(db: Database, player: PlayerId) -> Roles:
    sql = f"""SELECT size, number % size, chair, declarer, won, count(*) {_HIS_LINES}
              AND list_id NOT IN (SELECT list_id FROM results WHERE player_id=?1 AND entered_by IS NOT NULL)
              GROUP BY 1, 2, 3, 4, 5"""
    played = declared = defended = defended_and_won = 0
    for size, number, chair, declarer, won, deals in await db.fetch(sql, player):
        if chair not in chairs(number, size):
            continue
        played += deals
        if won is not None and chair == declarer:
            declared += deals
        elif won is not None:
            defended += deals
            defended_and_won += 0 if won else deals
    return Roles(played, declared, defended, defended_and_won)


async def changes(db: Database, player: PlayerId) -> list[int]:
    """What each deal added to his Spielpunkte."""
    return [row["change"] for row in await db.fetch(f"SELECT change {_HIS_LINES} ORDER BY list_id, number", player)]
