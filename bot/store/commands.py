"""Which slash commands Discord already has."""

from bot.store.database import Database, Write


async def digest(db: Database, application_id: int | None) -> str | None:
    rows = await db.fetch("SELECT digest FROM commands WHERE application_id=?", application_id)
    return rows[0]["digest"] if rows else None


def save_digest(application_id: int | None, digest: str) -> Write:
    return Write("INSERT OR REPLACE INTO commands VALUES (?,?)", (application_id, digest))
