"""A club's settings, and each season's scoring."""

import json
from typing import NamedTuple

from bot.store import guilds
from bot.store.database import Database, Write
from rules.season import Scoring


class ClubSettings(NamedTuple):
    role_id: int | None = None
    first_month: int = 1


async def settings(db: Database, guild_id: int) -> ClubSettings:
    rows = await db.fetch("SELECT role_id, first_month FROM clubs WHERE guild_id=?", guild_id)
    return ClubSettings(*rows[0]) if rows else ClubSettings()


def save_settings(guild_id: int, chosen: ClubSettings) -> list[Write]:
    return [guilds.present(guild_id), Write("INSERT OR REPLACE INTO clubs VALUES (?,?,?)", (guild_id, *chosen))]


async def scoring(db: Database, guild_id: int, year: int) -> Scoring:
    """The season's own, else that of the nearest season before it, else after it."""
    sql = "SELECT scoring FROM seasons WHERE guild_id=?1 ORDER BY year > ?2, abs(year - ?2) LIMIT 1"
    rows = await db.fetch(sql, guild_id, year)
    stored = Scoring(**json.loads(rows[0][0])) if rows else Scoring()
    return stored._replace(fees=tuple(stored.fees))


def save_scoring(guild_id: int, year: int, chosen: Scoring) -> list[Write]:
    sql = "INSERT OR REPLACE INTO seasons VALUES (?,?,?)"
    return [guilds.present(guild_id), Write(sql, (guild_id, year, json.dumps(chosen._asdict())))]
