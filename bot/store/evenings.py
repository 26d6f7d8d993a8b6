"""Evenings and other events: their terms, the draw, and the tables with their results."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cache
from sqlite3 import Row
from typing import NamedTuple

from bot.store.database import Database, Write
from rules import HouseRules
from rules.draw import Seating
from rules.scorelist import PlayerId, Tally
from rules.season import SEASON, Entry, TableResult

_KEPT = "discarded_at IS NULL"
_CHOSEN = "evening_id IN (SELECT value FROM json_each(?))"


class Draw(NamedTuple):
    series: int
    seating: Seating


class _Column(NamedTuple):
    """A row of `results`. A season has tens of thousands, and a `Row` is slow to find its names."""

    list_id: int
    joined: int
    chair: int
    deals: int
    size: int
    player_id: PlayerId
    points: int
    won: int
    lost: int
    bonus: int
    team: str


class EveningHead(NamedTuple):
    id: int
    guild_id: int
    day: date
    online: bool
    rules: HouseRules
    rounds: int
    minutes: int | None
    language: str
    channel_id: int | None
    closed: bool = False
    draw: Draw | None = None
    message_id: int | None = None
    name: str = ""
    competition: int | None = SEASON  # None: it counts for nothing
    fees: tuple[int, ...] | None = None  # its own, for while it counts for nothing


def save_head(head: EveningHead) -> Write:
    sql = """INSERT INTO evenings (id, guild_id, online, rules, rounds, minutes, language,
                                   day, name, competition, channel_id, closed, draw) VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?)
             ON CONFLICT (id) DO UPDATE SET day=excluded.day, name=excluded.name, competition=excluded.competition,
                 message_id=iif(channel_id IS excluded.channel_id, message_id, NULL),
                 channel_id=excluded.channel_id, closed=excluded.closed, draw=excluded.draw"""
    fixed = (head.id, head.guild_id, head.online, str(head.rules), head.rounds, head.minutes, head.language)
    draw = json.dumps(head.draw) if head.draw else None
    return Write(sql, (*fixed, str(head.day), head.name, head.competition, head.channel_id, head.closed, draw))


def save_message(evening_id: int, message_id: int | None) -> Write:
    return Write("UPDATE evenings SET message_id=? WHERE id=?", (message_id, evening_id))


def save_fees(evening_id: int, fees: Sequence[int]) -> Write:
    return Write("UPDATE evenings SET fees=? WHERE id=?", (json.dumps(fees), evening_id))


def discard(evening_id: int, by: PlayerId, now: float) -> Write:
    return Write("UPDATE evenings SET closed=1, discarded_by=?, discarded_at=? WHERE id=?", (by, now, evening_id))


def _head(row: Row) -> EveningHead:
    draw = None
    if row["draw"]:
        series, seating = json.loads(row["draw"])
        draw = Draw(series, tuple(map(tuple, seating)))
    return EveningHead(
        id=row["id"],
        guild_id=row["guild_id"],
        day=date.fromisoformat(row["day"]),
        online=bool(row["online"]),
        rules=HouseRules.parse(row["rules"]),
        rounds=row["rounds"],
        minutes=row["minutes"],
        language=row["language"],
        channel_id=row["channel_id"],
        closed=bool(row["closed"]),
        draw=draw,
        message_id=row["message_id"],
        name=row["name"],
        competition=row["competition"],
        fees=tuple(json.loads(row["fees"])) if row["fees"] else None,
    )


async def _heads(db: Database, where: str, *values: object) -> list[EveningHead]:
    return list(map(_head, await db.fetch(f"SELECT * FROM evenings WHERE {where} ORDER BY day DESC, id DESC", *values)))


async def head(db: Database, evening_id: int, *, discarded_too: bool = False) -> EveningHead | None:
    return next(iter(await _heads(db, f"id=? AND (? OR {_KEPT})", evening_id, discarded_too)), None)


async def between(db: Database, guild_id: int, first: date, after: date) -> list[EveningHead]:
    """Whatever they count for, the newest first."""
    return await _heads(db, f"guild_id=? AND day >= ? AND day < ? AND {_KEPT}", guild_id, str(first), str(after))


async def still_open(db: Database, guild_id: int | None = None) -> list[EveningHead]:
    if guild_id is None:
        return await _heads(db, "NOT closed")
    return await _heads(db, "guild_id=? AND NOT closed", guild_id)


async def days(db: Database, guild_id: int) -> dict[int | None, list[date]]:
    """By competition, the days on which something was played, the newest first."""
    sql = f"""SELECT DISTINCT competition, day FROM evenings WHERE guild_id=? AND {_KEPT}
              AND EXISTS (SELECT 1 FROM evening_tables WHERE evening_id=evenings.id) ORDER BY day DESC"""
    found = defaultdict(list)
    for row in await db.fetch(sql, guild_id):
        found[row["competition"]].append(date.fromisoformat(row["day"]))
    return dict(found)


async def last_series(db: Database, evening: EveningHead) -> int:
    """A sheet knows a table by day, competition, name, series and number, so evenings alike in these count on."""
    sql = f"""SELECT coalesce(max(series), 0) AS last FROM evenings JOIN evening_tables ON evening_id=id
              WHERE guild_id=? AND day=? AND competition IS ? AND name=? AND {_KEPT}"""
    (row,) = await db.fetch(sql, evening.guild_id, str(evening.day), evening.competition, evening.name)
    return int(row["last"])


def add_table(evening_id: int, series: int, number: int, list_id: int) -> Write:
    return Write("INSERT INTO evening_tables VALUES (?,?,?,?)", (evening_id, series, number, list_id))


def remove_series(evening_id: int, series: int) -> Write:
    return Write("DELETE FROM evening_tables WHERE evening_id=? AND series=?", (evening_id, series))


async def place_of(db: Database, list_id: int) -> tuple[int, int, int] | None:
    """The evening, series and table number of a club's list."""
    rows = await db.fetch("SELECT evening_id, series, number FROM evening_tables WHERE list_id=?", list_id)
    return (rows[0]["evening_id"], rows[0]["series"], rows[0]["number"]) if rows else None


async def channels(db: Database, evening_id: int) -> dict[int, int]:
    """By list."""
    sql = "SELECT list_id, channel_id FROM evening_tables JOIN lists ON lists.id=list_id WHERE evening_id=?"
    return {row["list_id"]: row["channel_id"] for row in await db.fetch(sql, evening_id)}


async def tables(db: Database, evening_ids: Iterable[int]) -> list[TableResult]:
    """In the order in which they were played."""
    ids = json.dumps(list(evening_ids))
    about = f"""SELECT list_id, evening_id, day, series, number, lists.online, lists.rules, computers, closed_at
                FROM evening_tables JOIN evenings ON evenings.id=evening_id JOIN lists ON lists.id=list_id
                WHERE {_CHOSEN} ORDER BY day, series, evening_id, number"""
    columns = f"SELECT {', '.join(_Column._fields)} FROM evening_tables JOIN results USING (list_id) WHERE {_CHOSEN}"
    return await asyncio.to_thread(_tables, await db.fetch(about, ids), await db.fetch(columns, ids))


def _tables(about: Sequence[Row], columns: Sequence[Row]) -> list[TableResult]:
    by_list = defaultdict(list)
    for column in map(_Column._make, columns):
        by_list[column.list_id].append(column)
    day_of, rules_of, found = cache(date.fromisoformat), cache(HouseRules.parse), []
    for table in about:
        if rows := _in_order(by_list[table["list_id"]]):
            found.append(
                TableResult(
                    day=day_of(table["day"]),
                    series=table["series"],
                    number=table["number"],
                    size=rows[0].size,
                    entries=tuple(map(_entry, rows)),
                    online=bool(table["online"]),
                    rules=rules_of(table["rules"]),
                    computers=bool(table["computers"]),
                    finished=table["closed_at"] is not None,
                    list_id=table["list_id"],
                    event=table["evening_id"],
                    teams={row.player_id: row.team for row in rows if row.team},
                    taken_over=tuple([row.chair for row in rows[rows[0].size :]]),
                )
            )
    return found


def _in_order(rows: list[_Column]) -> list[_Column]:
    """By chair, then the substitutes. Whoever gave up his chair before the first deal was never on the list."""
    rows.sort()
    if not rows or len(rows) == rows[0].size:
        return rows
    starters = {row.chair: row for row in rows if row.joined == 1}
    return [*starters.values(), *(row for row in rows if row.joined > 1)]


def _entry(row: _Column) -> Entry:
    return Entry(Tally(row.player_id, row.points, row.won, row.lost, row.bonus), row.deals)
