"""Lists for real cards: finding them, and what was struck from them."""

import json
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import itemgetter
from sqlite3 import Row
from typing import NamedTuple

from bot.store.database import Database, Write
from rules.bock import BockCall
from rules.scorelist import PlayerId

_LISTS = "list_id IN (SELECT value FROM json_each(?))"


class Posting(NamedTuple):
    guild_id: int
    channel_id: int
    language: str
    message_id: int | None


class LineVersion(NamedTuple):
    list_id: int
    number: int
    entered_at: float
    struck_by: PlayerId | None
    struck_at: float | None
    contract: str | None
    note: str | None
    changes: tuple[tuple[PlayerId, int], ...]


class ResultVersion(NamedTuple):
    list_id: int
    player: PlayerId
    struck_by: PlayerId | None
    struck_at: float | None
    numbers: tuple[int, ...]  # Spielpunkte, won, lost, deals


def add(list_id: int, language: str) -> Write:
    return Write("INSERT INTO pads VALUES (?,?,NULL)", (list_id, language))


def save_message(list_id: int, message_id: int | None) -> Write:
    return Write("UPDATE pads SET message_id=? WHERE list_id=?", (message_id, list_id))


async def posting(db: Database, list_id: int) -> Posting | None:
    sql = "SELECT guild_id, channel_id, language, message_id FROM pads JOIN lists ON id=list_id WHERE list_id=?"
    return next((Posting(**row) for row in await db.fetch(sql, list_id)), None)


def save_kept(player: PlayerId, list_id: int) -> Write:
    sql = "INSERT OR REPLACE INTO keepers (player_id, list_id, newest) SELECT ?, ?, max(id) FROM lists"
    return Write(sql, (player, list_id))


async def last_kept(db: Database, player: PlayerId) -> int | None:
    rows = await db.fetch("SELECT list_id FROM keepers WHERE player_id=?", player)
    return rows[0]["list_id"] if rows else None


async def joined_since(db: Database, guild_id: int, player: PlayerId, most: int) -> list[int]:
    """Of his lists that began after he last had one before him: the newest, and those that are still open."""
    sql = """WITH later AS (
                 SELECT id, closed_at, opened_by, EXISTS (SELECT 1 FROM pads WHERE list_id=id) AS casual FROM lists
                 WHERE guild_id=?1 AND id > coalesce((SELECT newest FROM keepers WHERE player_id=?2), 0)
                 AND NOT online),
             his AS (
                 SELECT id, closed_at FROM later WHERE casual AND opened_by=?2
                 OR EXISTS (SELECT 1 FROM results WHERE list_id=id AND player_id=?2 AND entered_by IS NULL))
             SELECT id FROM his WHERE closed_at IS NULL OR id=(SELECT max(id) FROM his) ORDER BY id DESC LIMIT ?3"""
    return [row["id"] for row in await db.fetch(sql, guild_id, player, most)]


def save_bock_call(list_id: int, call: BockCall) -> Write:
    sql = "INSERT OR REPLACE INTO bock_calls (list_id, number, cleared, started) VALUES (?,?,?,?)"
    return Write(sql, (list_id, call.number, call.cleared, call.started))


async def bock_calls(db: Database, list_id: int) -> tuple[BockCall, ...]:
    rows = await db.fetch("SELECT number, cleared, started FROM bock_calls WHERE list_id=? ORDER BY number", list_id)
    return tuple(BockCall(row["number"], bool(row["cleared"]), row["started"]) for row in rows)


async def line_versions(db: Database, list_ids: Iterable[int]) -> list[LineVersion]:
    """All versions of the lines that were ever struck, each line's in order."""
    sql = f"""SELECT id, list_id, number, entered_at, struck_by, struck_at, contract, note, player_id, change
              FROM lines JOIN line_chairs ON line_id=id WHERE (list_id, number) IN (
                  SELECT list_id, number FROM lines WHERE {_LISTS} AND struck_at IS NOT NULL)
              ORDER BY list_id, number, id, chair"""
    rows = await db.fetch(sql, json.dumps(list(list_ids)))
    return [_line_version(list(chairs)) for _, chairs in groupby(rows, itemgetter("id"))]


def _line_version(chairs: Sequence[Row]) -> LineVersion:
    row = chairs[0]
    return LineVersion(
        list_id=row["list_id"],
        number=row["number"],
        entered_at=row["entered_at"],
        struck_by=row["struck_by"],
        struck_at=row["struck_at"],
        contract=row["contract"],
        note=row["note"],
        changes=tuple((chair["player_id"], chair["change"]) for chair in chairs if chair["change"]),
    )


async def result_versions(db: Database, list_ids: Iterable[int]) -> list[ResultVersion]:
    """Each player's struck results in order, then the one that stands."""
    sql = f"""SELECT list_id, player_id, struck_by, struck_at, points, won, lost, deals FROM (
                  SELECT id, list_id, player_id, struck_by, struck_at, points, won, lost, deals FROM struck_results
                  UNION ALL SELECT NULL, list_id, player_id, NULL, NULL, points, won, lost, deals FROM results)
              WHERE {_LISTS} ORDER BY list_id, player_id, id NULLS LAST"""
    return [
        ResultVersion(
            list_id=row["list_id"],
            player=row["player_id"],
            struck_by=row["struck_by"],
            struck_at=row["struck_at"],
            numbers=(row["points"], row["won"], row["lost"], row["deals"]),
        )
        for row in await db.fetch(sql, json.dumps(list(list_ids)))
    ]
