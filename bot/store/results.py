"""Each player's sums on each list: counted from its lines, or copied from paper."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from bot.store.database import Database, Write
from rules import HouseRules
from rules.scorelist import Chair, Line, PlayerId, Tally, tallies
from rules.season import Entry, from_lines

_SUMS = ("deals", "points", "won", "lost", "bonus")
_INTO = f"INSERT INTO results (list_id, player_id, size, chair, joined, {', '.join(_SUMS)}"
_AGAIN = "ON CONFLICT (list_id, player_id) DO UPDATE SET"
_SET = f"""{_INTO}, entered_by) VALUES (?,?,?,?,?,?,?,?,?,?,?)
           {_AGAIN} {", ".join(f"{name}=excluded.{name}" for name in (*_SUMS, "entered_by"))}"""
# Whoever takes over a chair plays for its team.
_ADD = f"""{_INTO}, team)
           VALUES (?,?,?,?,?,?,?,?,?,?, coalesce((SELECT team FROM results WHERE list_id=?1 AND chair=?4), ''))
           {_AGAIN} {", ".join(f"{name}={name}+excluded.{name}" for name in _SUMS)}"""


class ListKind(NamedTuple):
    """The lists that are alike in all that decides whether they count."""

    rules: HouseRules
    online: bool
    ranked: bool
    computers: bool  # from the first deal on
    list_ids: list[int]


class Career(NamedTuple):
    tally: Tally
    sixtieths: int  # of rounds, since a round has three, four or five deals


def count_line(list_id: int, line: Line) -> list[Write]:
    return [
        Write(_ADD, (list_id, tally.player, len(line.players), chair, line.number, 1, *_numbers(tally)))
        for chair, tally in enumerate(tallies([line]))
    ]


def _numbers(tally: Tally) -> tuple[int, ...]:
    return tally.points, tally.won, tally.lost, tally.bonus


def save(list_id: int, size: int, entries: Sequence[Entry], paper_by: PlayerId | None = None) -> list[Write]:
    return [
        Write(_SET, (list_id, tally.player, size, chair, 1, deals, *_numbers(tally), paper_by))
        for chair, (tally, deals) in enumerate(entries)
    ]


def save_teams(list_id: int, teams: Mapping[PlayerId, str]) -> list[Write]:
    """For whom they play on this list, once they are on it."""
    sql = "UPDATE results SET team=? WHERE list_id=? AND player_id=?"
    return [Write(sql, (team, list_id, player)) for player, team in teams.items()]


def recount(list_id: int, size: int, players: Sequence[PlayerId], lines: Sequence[Line]) -> list[Write]:
    """With no lines, this seats the players."""
    blank = "UPDATE results SET deals=0, points=0, won=0, lost=0, bonus=0, entered_by=NULL WHERE list_id=?"
    return [Write(blank, (list_id,)), *save(list_id, size, from_lines(lines, players))]


def take_over(list_id: int, size: int, chair: Chair, substitute: PlayerId, number: int) -> Write:
    """From the deal with this number on."""
    return Write(_ADD, (list_id, substitute, size, chair, number, 0, *_numbers(Tally(substitute))))


def save_column(list_id: int, size: int, chair: Chair, column: Sequence[Entry], paper_by: PlayerId) -> list[Write]:
    """Those who sat on this chair, one after the other."""
    writes, joined = [], 1
    for tally, deals in column:
        by = paper_by if deals else None
        writes.append(Write(_SET, (list_id, tally.player, size, chair, joined, deals, *_numbers(tally), by)))
        joined += max(deals, 1)
    return writes


def remove(list_id: int, player: PlayerId) -> Write:
    return Write("DELETE FROM results WHERE list_id=? AND player_id=?", (list_id, player))


def strike(list_id: int, by: PlayerId, now: float) -> Write:
    """Keep what is about to be replaced."""
    sql = """INSERT INTO struck_results (list_id, player_id, deals, points, won, lost, entered_by, struck_by, struck_at)
             SELECT list_id, player_id, deals, points, won, lost, entered_by, ?, ? FROM results
             WHERE list_id=? AND deals"""
    return Write(sql, (by, now, list_id))


async def seated(db: Database, list_id: int) -> tuple[tuple[PlayerId, ...], bool]:
    """The players by chair and then those who took one over, and whether their numbers come from paper."""
    rows = await db.fetch("SELECT player_id, entered_by FROM results WHERE list_id=? ORDER BY joined, chair", list_id)
    return tuple(row["player_id"] for row in rows), any(row["entered_by"] for row in rows)


async def holders(db: Database, list_id: int) -> tuple[PlayerId, ...]:
    """Who sits on each chair now."""
    sql = "SELECT chair, player_id FROM results WHERE list_id=? AND chair < size ORDER BY chair, joined, deals"
    return tuple({row["chair"]: row["player_id"] for row in await db.fetch(sql, list_id)}.values())


async def kinds(db: Database, guild_id: int) -> list[ListKind]:
    sql = """SELECT rules, online, practice, unranked, 0 AS from_the_start, json_group_array(id) AS ids
             FROM lists WHERE guild_id=?1 AND computers=0 GROUP BY rules, online, practice, unranked
             UNION ALL
             SELECT rules, online, practice, unranked, EXISTS (
                 SELECT 1 FROM results JOIN players ON players.id=player_id
                 WHERE list_id=lists.id AND computer AND joined=1) AS from_the_start, json_group_array(id)
             FROM lists WHERE guild_id=?1 AND computers=1
             GROUP BY rules, online, practice, unranked, from_the_start"""
    return [
        ListKind(
            rules=HouseRules.parse(row["rules"]),
            online=bool(row["online"]),
            ranked=not (row["practice"] or row["unranked"]),
            computers=bool(row["from_the_start"]),
            list_ids=json.loads(row["ids"]),
        )
        for row in await db.fetch(sql, guild_id)
    ]


async def careers(db: Database, guild_id: int, left_out: Iterable[int]) -> list[Career]:
    """Everyone's sums over all lists but these."""
    sql = """SELECT players.id, sum(points) AS points, sum(won) AS won, sum(lost) AS lost, sum(bonus) AS bonus,
                    sum(deals * 60 / size) AS sixtieths
             FROM players CROSS JOIN results ON player_id=players.id
             WHERE guild_id=? AND NOT computer AND list_id NOT IN (SELECT value FROM json_each(?))
             GROUP BY players.discord_id, players.id HAVING sixtieths"""
    return [
        Career(Tally(row["id"], row["points"], row["won"], row["lost"], row["bonus"]), row["sixtieths"])
        for row in await db.fetch(sql, guild_id, json.dumps(list(left_out)))
    ]
