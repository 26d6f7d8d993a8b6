"""Players, who belong to one server, and the preferences of a Discord account, which follow it everywhere."""

import json
from collections.abc import Iterable
from sqlite3 import Row
from typing import NamedTuple

from bot.store import guilds
from bot.store.database import Database, Write
from rules.names import labelled
from rules.scorelist import Player, PlayerId

COLUMNS = "players.id, players.name, players.discord_id, players.computer"


class Preferences(NamedTuple):
    language: str | None = None
    deck: str | None = None
    strength: int | None = None


def from_row(row: Row) -> Player:
    return Player(row["id"], row["name"], row["discord_id"], bool(row["computer"]))


async def find_member(db: Database, guild_id: int, discord_id: int) -> Player | None:
    rows = await db.fetch(f"SELECT {COLUMNS} FROM players WHERE guild_id=? AND discord_id=?", guild_id, discord_id)
    return from_row(rows[0]) if rows else None


async def member(db: Database, guild_id: int, discord_id: int, name: str) -> Player:
    """This member as a player, made or renamed if need be."""
    while not (player := await find_member(db, guild_id, discord_id)) or player.name != name:
        sql = """INSERT INTO players (id, guild_id, discord_id, name) VALUES (?,?,?,?)
                 ON CONFLICT (guild_id, discord_id) DO UPDATE SET name=excluded.name"""
        await db.commit(guilds.present(guild_id), Write(sql, (db.new_id("players"), guild_id, discord_id, name)))
    return player


async def computers(db: Database, guild_id: int, names: Iterable[str]) -> list[Player]:
    sql = "INSERT OR IGNORE INTO players (id, guild_id, name, computer) VALUES (?,?,?,1)"
    await db.commit(guilds.present(guild_id), *(Write(sql, (db.new_id("players"), guild_id, name)) for name in names))
    rows = await db.fetch(f"SELECT {COLUMNS} FROM players WHERE guild_id=? AND computer ORDER BY id", guild_id)
    return list(map(from_row, rows))


async def by_id(db: Database, ids: Iterable[PlayerId]) -> dict[PlayerId, Player]:
    """Labelled so that one screen can tell them apart."""
    sql = f"SELECT {COLUMNS} FROM players WHERE id IN (SELECT value FROM json_each(?))"
    return labelled(map(from_row, await db.fetch(sql, json.dumps(list(ids)))))


async def preferences(db: Database, discord_id: int) -> Preferences:
    rows = await db.fetch("SELECT language, deck, strength FROM preferences WHERE discord_id=?", discord_id)
    return Preferences(*rows[0]) if rows else Preferences()


def save_preferences(discord_id: int, chosen: Preferences) -> Write:
    return Write("INSERT OR REPLACE INTO preferences VALUES (?,?,?,?)", (discord_id, *chosen))


def forget(discord_id: int) -> list[Write]:
    """In every server. The nameless rows stay, so that the others' lists still add up."""
    return [
        Write("DELETE FROM hands WHERE player_id IN (SELECT id FROM players WHERE discord_id=?)", (discord_id,)),
        Write("DELETE FROM aliases WHERE player_id IN (SELECT id FROM players WHERE discord_id=?)", (discord_id,)),
        Write("DELETE FROM calls WHERE player_id IN (SELECT id FROM players WHERE discord_id=?)", (discord_id,)),
        Write("UPDATE players SET name='', discord_id=NULL WHERE discord_id=?", (discord_id,)),
        Write("DELETE FROM preferences WHERE discord_id=?", (discord_id,)),
        Write("DELETE FROM learners WHERE discord_id=?", (discord_id,)),
    ]
