"""Club evenings: who is there, the draw, and the tables with their results."""

import asyncio
import json
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from bot.store.database import Database, Write
from rules import HouseRules
from rules.draw import Seating
from rules.scorelist import PlayerId, Tally
from rules.season import Entry, TableResult

_HEAD = "id, guild_id, day, online, rules, rounds, minutes, language, channel_id, closed, draw, message_id"
_KEPT = "discarded_at IS NULL"


class Draw(NamedTuple):
    series: int
    seating: Seating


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


def save_head(head: EveningHead) -> Write:
    sql = f"""INSERT INTO evenings ({_HEAD}) VALUES (?,?,?,?,?,?,?,?,?,?,?,NULL)
              ON CONFLICT (id) DO UPDATE
              SET channel_id=excluded.channel_id, closed=excluded.closed, draw=excluded.draw"""
    draw = head.draw and json.dumps(head.draw)
    return Write(sql, (*head[:2], head.day.isoformat(), head.online, str(head.rules), *head[5:10], draw))


def save_message(evening_id: int, message_id: int | None) -> Write:
    return Write("UPDATE evenings SET message_id=? WHERE id=?", (message_id, evening_id))


def discard(evening_id: int, by: PlayerId, now: float) -> Write:
    return Write("UPDATE evenings SET closed=1, discarded_by=?, discarded_at=? WHERE id=?", (by, now, evening_id))


async def _heads(db: Database, where: str, *values: object) -> list[EveningHead]:
    heads = []
    for row in await db.fetch(f"SELECT {_HEAD} FROM evenings WHERE {where} ORDER BY day DESC, id DESC", *values):
        drawn = row[10] and json.loads(row[10])
        draw = Draw(drawn[0], tuple(map(tuple, drawn[1]))) if drawn else None
        terms = (date.fromisoformat(row[2]), bool(row[3]), HouseRules.parse(row[4]))
        heads.append(EveningHead(row[0], row[1], *terms, row[5], row[6], row[7], row[8], bool(row[9]), draw, row[11]))
    return heads


async def head(db: Database, evening_id: int, *, discarded_too: bool = False) -> EveningHead | None:
    return next(iter(await _heads(db, f"id=? AND (? OR {_KEPT})", evening_id, discarded_too)), None)


async def between(db: Database, guild_id: int, first: date, after: date) -> list[EveningHead]:
    """The newest first."""
    return await _heads(db, f"guild_id=? AND day >= ? AND day < ? AND {_KEPT}", guild_id, str(first), str(after))


async def still_open(db: Database, guild_id: int | None = None) -> list[EveningHead]:
    if guild_id is None:
        return await _heads(db, "NOT closed")
    return await _heads(db, "guild_id=? AND NOT closed", guild_id)


async def days(db: Database, guild_id: int) -> list[date]:
    """On which something was played, the newest first."""
    sql = f"""SELECT DISTINCT day FROM evenings WHERE guild_id=? AND {_KEPT}
              AND EXISTS (SELECT 1 FROM evening_tables WHERE evening_id=evenings.id) ORDER BY day DESC"""
    return [date.fromisoformat(row[0]) for row in await db.fetch(sql, guild_id)]


async def last_series(db: Database, guild_id: int, day: date) -> int:
    sql = f"""SELECT coalesce(max(series), 0) FROM evenings JOIN evening_tables ON evening_id=id
              WHERE guild_id=? AND day=? AND {_KEPT}"""
    return int((await db.fetch(sql, guild_id, str(day)))[0][0])


async def present(db: Database, evening_id: int) -> list[PlayerId]:
    sql = """SELECT player_id FROM attendance JOIN players ON id=player_id
             WHERE evening_id=? AND name != '' AND NOT computer"""
    return [row[0] for row in await db.fetch(sql, evening_id)]


def arrive(evening_id: int, player: PlayerId) -> Write:
    return Write("INSERT OR IGNORE INTO attendance VALUES (?,?)", (evening_id, player))


def leave(evening_id: int, player: PlayerId) -> Write:
    return Write("DELETE FROM attendance WHERE evening_id=? AND player_id=?", (evening_id, player))


def add_table(evening_id: int, series: int, number: int, list_id: int) -> Write:
    return Write("INSERT INTO evening_tables VALUES (?,?,?,?)", (evening_id, series, number, list_id))


def remove_series(evening_id: int, series: int) -> Write:
    return Write("DELETE FROM evening_tables WHERE evening_id=? AND series=?", (evening_id, series))


async def place_of(db: Database, list_id: int) -> tuple[int, int, int] | None:
    """The evening, series and table number of a club's list."""
    rows = await db.fetch("SELECT evening_id, series, number FROM evening_tables WHERE list_id=?", list_id)
    return rows[0] if rows else None


async def channels(db: Database, evening_id: int) -> dict[int, int]:
    """By list."""
    sql = "SELECT list_id, channel_id FROM evening_tables JOIN lists ON lists.id=list_id WHERE evening_id=?"
    return dict(await db.fetch(sql, evening_id))


async def tables(db: Database, evening_ids: Iterable[int]) -> list[TableResult]:
    """In the order in which they were played."""
    ids, chosen = json.dumps(list(evening_ids)), "WHERE evening_id IN (SELECT value FROM json_each(?))"
    about = f"""SELECT list_id, day, series, number, lists.online, lists.rules, computers, closed_at IS NOT NULL
                FROM evening_tables JOIN evenings ON evenings.id=evening_id JOIN lists ON lists.id=list_id
                {chosen} ORDER BY day, series, number"""
    sums = f"""SELECT list_id, joined, chair, size, deals, player_id, points, won, lost, bonus
               FROM evening_tables JOIN results USING (list_id) {chosen}"""
    return await asyncio.to_thread(_tables, await db.fetch(about, ids), await db.fetch(sums, ids))


def _tables(about: Sequence[Any], sums: Sequence[Any]) -> list[TableResult]:
    columns = {list_id: list(rows) for list_id, rows in groupby(sorted(sums), itemgetter(0))}
    day_of, rules_of, found = cache(date.fromisoformat), cache(HouseRules.parse), []
    for list_id, day, series, number, online, rules, computers, finished in about:
        if rows := columns.get(list_id):
            entries = tuple([Entry(Tally._make(row[5:]), row[4]) for row in rows])
            terms = (bool(online), rules_of(rules), bool(computers), bool(finished))
            found.append(TableResult(day_of(day), series, number, rows[0][3], entries, *terms, list_id))
    return found
