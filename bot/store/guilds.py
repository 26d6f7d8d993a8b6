"""Servers: their default rules and time zone, and the removal of their data."""

import json
from collections.abc import Iterable
from datetime import date, datetime
from zoneinfo import ZoneInfo

from bot.store.database import Database, Write
from rules import HouseRules

USUAL_TIME_ZONE = "Europe/Berlin"
LISTS_A_COMMIT = 5  # a purge must not hold up the moves of other servers


def present(guild_id: int) -> Write:
    return Write("INSERT INTO guilds (id) VALUES (?) ON CONFLICT (id) DO UPDATE SET removed_at=NULL", (guild_id,))


def removed(guild_id: int, now: float) -> Write:
    return Write("UPDATE guilds SET removed_at=? WHERE id=?", (now, guild_id))


def only_present(guild_ids: Iterable[int], now: float) -> Write:
    sql = """UPDATE guilds SET removed_at =
             CASE WHEN id IN (SELECT value FROM json_each(?)) THEN NULL ELSE coalesce(removed_at, ?) END"""
    return Write(sql, (json.dumps(list(guild_ids)), now))


async def removed_before(db: Database, time: float) -> list[int]:
    return [row["id"] for row in await db.fetch("SELECT id FROM guilds WHERE removed_at < ?", time)]


async def purge(db: Database, guild_id: int) -> None:
    while rows := await db.fetch("SELECT id FROM lists WHERE guild_id=? LIMIT ?", guild_id, LISTS_A_COMMIT):
        await db.commit(*(Write("DELETE FROM lists WHERE id=?", row) for row in rows))
    only_known_here = """DELETE FROM preferences WHERE discord_id IN (SELECT discord_id FROM players WHERE guild_id=?1)
        AND NOT EXISTS (SELECT 1 FROM players WHERE discord_id=preferences.discord_id AND guild_id<>?1)"""
    await db.commit(Write(only_known_here, (guild_id,)), Write("DELETE FROM guilds WHERE id=?", (guild_id,)))


async def house_rules(db: Database, guild_id: int) -> HouseRules:
    rows = await db.fetch("SELECT house_rules FROM guilds WHERE id=?", guild_id)
    return HouseRules.parse(rows[0]["house_rules"] if rows else "")


def save_house_rules(guild_id: int, rules: HouseRules) -> list[Write]:
    return [present(guild_id), Write("UPDATE guilds SET house_rules=? WHERE id=?", (str(rules), guild_id))]


async def time_zone(db: Database, guild_id: int) -> ZoneInfo:
    rows = await db.fetch("SELECT time_zone FROM guilds WHERE id=? AND time_zone IS NOT NULL", guild_id)
    return ZoneInfo(rows[0]["time_zone"] if rows else USUAL_TIME_ZONE)


def save_time_zone(guild_id: int, zone: ZoneInfo) -> list[Write]:
    return [present(guild_id), Write("UPDATE guilds SET time_zone=? WHERE id=?", (zone.key, guild_id))]


async def day_at(db: Database, guild_id: int, time: float) -> date:
    """The date on the server's own calendar."""
    return datetime.fromtimestamp(time, await time_zone(db, guild_id)).date()
