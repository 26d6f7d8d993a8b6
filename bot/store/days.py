"""The day's deals, the attempts at them, and the computer's answers."""

import json
from collections.abc import Sequence
from datetime import date
from sqlite3 import Row
from typing import NamedTuple

from bot.store import guilds
from bot.store.database import Database, Write
from rules import Card
from rules.scorelist import PlayerId


class Place(NamedTuple):
    """Of a public message."""

    channel_id: int
    language: str


class DayHead(NamedTuple):
    id: int
    guild_id: int
    day: date
    ends_at: float
    seed: int
    deals: tuple[tuple[Card, ...], ...]
    par: Sequence[tuple[str, int, int]] = ()
    place: Place | None = None
    message_id: int | None = None


class Result(NamedTuple):
    player: PlayerId
    over_par: int


def add(head: DayHead) -> list[Write]:
    sql = "INSERT INTO days (id, guild_id, day, ends_at, seed, deals) VALUES (?,?,?,?,?,?)"
    values = head.id, head.guild_id, head.day.isoformat(), head.ends_at, head.seed, json.dumps(head.deals)
    return [guilds.present(head.guild_id), Write(sql, values)]


async def not_over(db: Database) -> list[DayHead]:
    return list(map(_head, await db.fetch("SELECT * FROM days WHERE seed IS NOT NULL ORDER BY id")))


def _head(row: Row) -> DayHead:
    return DayHead(
        id=row["id"],
        guild_id=row["guild_id"],
        day=date.fromisoformat(row["day"]),
        ends_at=row["ends_at"],
        seed=row["seed"],
        deals=tuple(map(tuple, json.loads(row["deals"]))),
        par=json.loads(row["par"]),
        place=_place(row),
        message_id=row["message_id"],
    )


def _place(row: Row) -> Place | None:
    return Place(row["channel_id"], row["language"]) if row["channel_id"] else None


async def last_day(db: Database, guild_id: int) -> date:
    ((last,),) = await db.fetch("SELECT max(day) FROM days WHERE guild_id=?", guild_id)
    return date.fromisoformat(last) if last else date.min


def save_par(day_id: int, par: Sequence[tuple[str, int, int]]) -> Write:
    return Write("UPDATE days SET par=? WHERE id=?", (json.dumps(par), day_id))


def save_place(day_id: int, place: Place) -> Write:
    return Write("UPDATE days SET channel_id=?, language=? WHERE id=?", (*place, day_id))


def save_message(day_id: int, message_id: int | None) -> Write:
    return Write("UPDATE days SET message_id=? WHERE id=?", (message_id, day_id))


def add_attempt(day_id: int, player: PlayerId, mark: bytes, list_id: int) -> list[Write]:
    return [
        Write("INSERT INTO attempts (day_id, player_id, list_id) VALUES (?,?,?)", (day_id, player, list_id)),
        Write("INSERT INTO day_marks VALUES (?,?)", (day_id, mark)),
    ]


async def attempts(db: Database, day_id: int) -> list[tuple[PlayerId, int, Place | None]]:
    """Each player with his list."""
    rows = await db.fetch("SELECT * FROM attempts WHERE day_id=?", day_id)
    return [(row["player_id"], row["list_id"], _place(row)) for row in rows]


def move_attempt(day_id: int, player: PlayerId, place: Place | None) -> Write:
    sql = "UPDATE attempts SET channel_id=?, language=? WHERE day_id=? AND player_id=?"
    return Write(sql, (*(place or (None, None)), day_id, player))


async def marked(db: Database, day_id: int, mark: bytes) -> bool:
    return bool(await db.fetch("SELECT 1 FROM day_marks WHERE day_id=? AND mark=?", day_id, mark))


def save_result(day_id: int, player: PlayerId, deals: int, over_par: int, streak: int) -> Write:
    sql = "UPDATE attempts SET deals=?, over_par=?, streak=? WHERE day_id=? AND player_id=?"
    return Write(sql, (deals, over_par, streak, day_id, player))


def end(head: DayHead) -> list[Write]:
    """Its lists are secret no longer, and what served only the day goes."""
    return [
        Write("UPDATE lists SET hidden=0 WHERE id IN (SELECT list_id FROM attempts WHERE day_id=?)", (head.id,)),
        Write("DELETE FROM day_marks WHERE day_id=?", (head.id,)),
        Write("DELETE FROM answers WHERE seed=?", (head.seed,)),
        Write("UPDATE days SET seed=NULL WHERE id=?", (head.id,)),
    ]


async def results_since(db: Database, guild_id: int, first: date) -> list[Result]:
    sql = """SELECT player_id, over_par FROM days JOIN attempts ON day_id=id
             WHERE guild_id=? AND day>=? AND over_par IS NOT NULL"""
    rows = await db.fetch(sql, guild_id, first.isoformat())
    return [Result(row["player_id"], row["over_par"]) for row in rows]


async def streaks(db: Database, guild_id: int, last: date) -> dict[PlayerId, int]:
    """For how many days in a row, up to this one, each has played all deals."""
    sql = "SELECT player_id, streak FROM days JOIN attempts ON day_id=id WHERE guild_id=? AND day=? AND streak"
    return {row["player_id"]: row["streak"] for row in await db.fetch(sql, guild_id, last.isoformat())}


async def list_of(db: Database, guild_id: int, day: date, player: PlayerId) -> int | None:
    sql = "SELECT list_id FROM days JOIN attempts ON day_id=id WHERE guild_id=? AND day=? AND player_id=?"
    rows = await db.fetch(sql, guild_id, day.isoformat(), player)
    return rows[0]["list_id"] if rows else None


async def answer(db: Database, seed: int, question: bytes) -> str | None:
    rows = await db.fetch("SELECT word FROM answers WHERE seed=? AND question=?", seed, question)
    return rows[0]["word"] if rows else None


def save_answer(seed: int, question: bytes, word: str) -> Write:
    return Write("INSERT OR IGNORE INTO answers SELECT seed, ?, ? FROM days WHERE seed=?", (question, word, seed))


async def mornings(db: Database) -> dict[int, Place]:
    rows = await db.fetch("SELECT mornings.* FROM mornings JOIN guilds ON id=guild_id WHERE removed_at IS NULL")
    return {row["guild_id"]: Place(row["channel_id"], row["language"]) for row in rows}


async def morning(db: Database, guild_id: int) -> Place | None:
    rows = await db.fetch("SELECT * FROM mornings WHERE guild_id=?", guild_id)
    return _place(rows[0]) if rows else None


def save_morning(guild_id: int, place: Place | None) -> list[Write]:
    if not place:
        return [Write("DELETE FROM mornings WHERE guild_id=?", (guild_id,))]
    return [guilds.present(guild_id), Write("INSERT OR REPLACE INTO mornings VALUES (?,?,?)", (guild_id, *place))]
