"""What an open table needs to go on after a restart."""

from typing import NamedTuple

from bot.store.database import Database, Write
from rules.scorelist import PlayerId

_IF_OPEN = "WHERE EXISTS (SELECT 1 FROM tables WHERE list_id=?1)"


class HandAddress(NamedTuple):
    list_id: int
    player_id: PlayerId
    token: str
    message_id: int
    issued_at: float
    language: str
    deck: str
    original: bool  # the token's @original; else its follow-up

    @property
    def follow_up(self) -> int | None:
        return None if self.original else self.message_id

    def __repr__(self) -> str:
        return f"<hand {self.message_id}>"  # a token must never reach a log


def save_sitting(list_id: int, sitting: str) -> Write:
    sql = "INSERT INTO tables VALUES (?,?) ON CONFLICT (list_id) DO UPDATE SET sitting=excluded.sitting"
    return Write(sql, (list_id, sitting))


def remove(list_id: int) -> Write:
    return Write("DELETE FROM tables WHERE list_id=?", (list_id,))


async def sittings(db: Database) -> dict[int, str]:
    return dict(await db.fetch("SELECT list_id, sitting FROM tables"))


def save_hand(address: HandAddress) -> Write:
    return Write(f"INSERT OR REPLACE INTO hands SELECT ?1,?2,?3,?4,?5,?6,?7,?8 {_IF_OPEN}", address)


async def hands(db: Database) -> list[HandAddress]:
    return [HandAddress(*row) for row in await db.fetch("SELECT * FROM hands")]


def save_message(list_id: int, purpose: str, message_id: int | None) -> Write:
    return Write(f"INSERT OR REPLACE INTO table_messages SELECT ?1,?2,?3 {_IF_OPEN}", (list_id, purpose, message_id))


async def messages(db: Database) -> dict[tuple[int, str], int | None]:
    rows = await db.fetch("SELECT * FROM table_messages")
    return {(row["list_id"], row["purpose"]): row["message_id"] for row in rows}
