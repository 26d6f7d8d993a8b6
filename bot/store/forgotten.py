"""Where people who have asked to be forgotten may have left traces."""

from bot.store.database import CommitFailed, Database, Write

_NAMELESS = "JOIN players ON players.id=player_id WHERE players.name=''"


async def erase(db: Database) -> bool:
    """Clear deleted ids and names from the disk. False if it must be tried again.

    SQLite overwrites a deleted row, but not the copies of its key that guide a search. So those trees are built anew.
    """
    try:
        await db.commit(
            Write("CREATE TEMP TABLE IF NOT EXISTS kept AS SELECT * FROM preferences WHERE false"),
            Write("INSERT INTO kept SELECT * FROM preferences"),
            Write("DELETE FROM preferences"),
            Write("INSERT INTO preferences SELECT * FROM kept"),
            Write("DELETE FROM kept"),
            Write("REINDEX players"),
        )
    except CommitFailed:
        return False
    return await db.empty_log()


async def open_evenings(db: Database) -> list[int]:
    sql = f"""SELECT id FROM evenings WHERE NOT closed AND (
                  EXISTS (SELECT 1 FROM attendance {_NAMELESS} AND evening_id=evenings.id) OR EXISTS (
                      SELECT 1 FROM evening_tables JOIN results USING (list_id)
                      {_NAMELESS} AND evening_id=evenings.id))"""
    return [row[0] for row in await db.fetch(sql)]


async def open_pads(db: Database) -> list[int]:
    sql = f"""SELECT id FROM pads JOIN lists ON id=pads.list_id
              WHERE closed_at IS NULL AND EXISTS (SELECT 1 FROM results {_NAMELESS} AND results.list_id=lists.id)"""
    return [row[0] for row in await db.fetch(sql)]
