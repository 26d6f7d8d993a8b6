"""A club's organisers, its competitions, and how each of their seasons is scored."""

import json
from collections.abc import Mapping

from bot.store import guilds
from bot.store.database import Database, Write
from rules.season import SEASON, Competition, Scoring


async def organisers(db: Database, guild_id: int) -> int | None:
    """Their role."""
    rows = await db.fetch("SELECT organisers FROM guilds WHERE id=?", guild_id)
    return rows[0]["organisers"] if rows else None


def save_organisers(guild_id: int, role_id: int | None) -> list[Write]:
    return [guilds.present(guild_id), Write("UPDATE guilds SET organisers=? WHERE id=?", (role_id, guild_id))]


async def competitions(db: Database, guild_id: int) -> dict[int, Competition]:
    """By number, the club's season first."""
    found = {SEASON: Competition()}
    for row in await db.fetch("SELECT * FROM competitions WHERE guild_id=? ORDER BY number", guild_id):
        found[row["number"]] = Competition(row["number"], row["name"], row["first_month"], bool(row["league"]))
    return found


async def in_use(db: Database, guild_id: int) -> tuple[Competition, ...]:
    """The club's season, and those for which an evening counts."""
    rows = await db.fetch(
        "SELECT DISTINCT competition FROM evenings WHERE guild_id=? AND discarded_at IS NULL", guild_id
    )
    used = {SEASON, *(row["competition"] for row in rows)}
    return tuple(each for each in (await competitions(db, guild_id)).values() if each.number in used)


def save_competition(guild_id: int, competition: Competition) -> list[Write]:
    sql = "INSERT OR REPLACE INTO competitions (guild_id, number, name, first_month, league) VALUES (?,?,?,?,?)"
    return [guilds.present(guild_id), Write(sql, (guild_id, *competition))]


async def scorings(db: Database, guild_id: int, competition: int) -> dict[int, Scoring]:
    """By year, of the seasons that have their own."""
    found = {}
    for row in await db.fetch("SELECT * FROM scorings WHERE guild_id=? AND competition=?", guild_id, competition):
        stored = Scoring(**json.loads(row["scoring"]))
        found[row["year"]] = stored._replace(fees=tuple(stored.fees))
    return found


def save_scorings(guild_id: int, competition: int, by_year: Mapping[int, Scoring]) -> list[Write]:
    """In place of all that the competition had."""
    sql = "INSERT INTO scorings (guild_id, competition, year, scoring) VALUES (?,?,?,?)"
    return [
        guilds.present(guild_id),
        Write("DELETE FROM scorings WHERE guild_id=? AND competition=?", (guild_id, competition)),
        *(Write(sql, (guild_id, competition, year, json.dumps(each._asdict()))) for year, each in by_year.items()),
    ]
