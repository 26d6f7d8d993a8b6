"""A server's players by name: guests, their former names, and making one player of two."""

from bot.store import players
from bot.store.database import Database, Write
from rules.scorelist import Player, PlayerId

_WITH_PLAYERS = ("line_chairs", "results", "struck_results", "attendance", "aliases")


async def everyone(db: Database, guild_id: int) -> list[Player]:
    return list(
        map(players.from_row, await db.fetch(f"SELECT {players.COLUMNS} FROM players WHERE guild_id=?", guild_id))
    )


async def aliases(db: Database, guild_id: int) -> list[tuple[str, PlayerId]]:
    sql = "SELECT aliases.name, id FROM players JOIN aliases ON player_id=id WHERE guild_id=?"
    return [(row["name"], row["id"]) for row in await db.fetch(sql, guild_id)]


def add_guest(guild_id: int, guest: Player) -> Write:
    return Write("INSERT INTO players (id, guild_id, name) VALUES (?,?,?)", (guest.id, guild_id, guest.name))


def remember_name(player: Player) -> Write:
    return Write("INSERT OR IGNORE INTO aliases VALUES (?,?)", (player.id, player.name))


def change(player: Player) -> Write:
    return Write("UPDATE players SET name=?, discord_id=? WHERE id=?", (player.name, player.discord_id, player.id))


def forget(guest: PlayerId) -> list[Write]:
    return [change(Player(guest, "")), Write("DELETE FROM aliases WHERE player_id=?", (guest,))]


async def met(db: Database, one: PlayerId, other: PlayerId) -> bool:
    """Whether they share a list or a series, and so cannot be one person."""
    played = """SELECT coalesce(evenings.id || ' ' || series, list_id) FROM results
                LEFT JOIN evening_tables USING (list_id) LEFT JOIN evenings ON id=evening_id AND discarded_at IS NULL
                WHERE player_id=?"""
    return bool(await db.fetch(f"{played} INTERSECT {played}", one, other))


def keep_apart(guest: PlayerId, member: PlayerId) -> Write:
    return Write("INSERT OR IGNORE INTO namesakes (guest_id, member_id) VALUES (?,?)", (guest, member))


async def known_apart(db: Database, guest: PlayerId, member: PlayerId) -> bool:
    said = await db.fetch("SELECT 1 FROM namesakes WHERE guest_id=? AND member_id=?", guest, member)
    return bool(said) or await met(db, guest, member)


def merge(guest: PlayerId, into: PlayerId) -> list[Write]:
    """The guest's id is the one to go: he has never sat at an online table, so no open table knows it."""
    moved = (f"UPDATE OR REPLACE {table} SET player_id=? WHERE player_id=?" for table in _WITH_PLAYERS)
    return [*(Write(sql, (into, guest)) for sql in moved), Write("DELETE FROM players WHERE id=?", (guest,))]
