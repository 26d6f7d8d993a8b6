"""Score lists and their lines, whether played online or with real cards."""

import json
from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from sqlite3 import Row
from typing import NamedTuple

from bot.store import results
from bot.store.database import Database, Write
from rules import Contract, HouseRules
from rules.game import End
from rules.scorelist import Line, PlayerId, Ruling
from rules.value import Facts, Level, RamschScore, Result, Score


class ListHead(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    online: bool
    rules: HouseRules
    deals: int
    practice: bool
    computers: bool
    opened_by: PlayerId
    opened_at: float
    closed_at: float | None = None
    hidden: bool = False


def save_head(head: ListHead) -> Write:
    stored = head._asdict() | {"rules": str(head.rules)}
    sql = f"""INSERT INTO lists ({", ".join(stored)}) VALUES ({",".join("?" * len(stored))})
              ON CONFLICT (id) DO UPDATE SET deals=excluded.deals, computers=excluded.computers,
                                             closed_at=excluded.closed_at"""
    return Write(sql, tuple(stored.values()))


def close(list_id: int, at: float | None) -> Write:
    """For a list without a live table. None opens it again."""
    return Write("UPDATE lists SET closed_at=iif(?1 IS NULL, NULL, coalesce(closed_at, ?1)) WHERE id=?2", (at, list_id))


def unrank(list_id: int) -> Write:
    """It leaves the leaderboard and the statistics, with any line that is still to come."""
    return Write("UPDATE lists SET unranked=1 WHERE id=?", (list_id,))


def remove(list_id: int) -> Write:
    return Write("DELETE FROM lists WHERE id=?", (list_id,))


async def head(db: Database, list_id: int) -> ListHead | None:
    for row in await db.fetch(f"SELECT {', '.join(ListHead._fields)} FROM lists WHERE id=?", list_id):
        return ListHead(**row)._replace(
            online=bool(row["online"]),
            rules=HouseRules.parse(row["rules"]),
            practice=bool(row["practice"]),
            computers=bool(row["computers"]),
            hidden=bool(row["hidden"]),
        )
    return None


async def latest_of(db: Database, player: PlayerId) -> int | None:
    """The list that holds this player's newest line."""
    sql = """SELECT list_id FROM line_chairs JOIN lines ON lines.id=line_id
             WHERE player_id=? AND struck_at IS NULL ORDER BY line_id DESC LIMIT 1"""
    rows = await db.fetch(sql, player)
    return rows[0]["list_id"] if rows else None


def add_line(db: Database, list_id: int, line: Line, now: float, by: PlayerId | None = None) -> list[Write]:
    return [*add_uncounted_line(db, list_id, line, now, by), *results.count_line(list_id, line)]


def add_uncounted_line(db: Database, list_id: int, line: Line, now: float, by: PlayerId | None = None) -> list[Write]:
    line_id = db.new_id("lines")
    stored = {
        "id": line_id,
        "list_id": list_id,
        "number": line.number,
        "size": len(line.players),
        "declarer": line.declarer,
        "game_id": line.game_id,
        "stand_in": line.stand_in,
        "entered_by": by,
        "entered_at": now,
        **_columns(line.result),
    }
    sql = f"INSERT INTO lines ({', '.join(stored)}) VALUES ({','.join('?' * len(stored))})"
    chairs = enumerate(zip(line.players, line.changes, strict=True))
    return [
        Write(sql, tuple(stored.values())),
        *(Write("INSERT INTO line_chairs VALUES (?,?,?,?)", (line_id, chair, *entry)) for chair, entry in chairs),
    ]


def strike_line(list_id: int, number: int, now: float, by: PlayerId) -> Write:
    """End the same commit with `results.recount`."""
    sql = "UPDATE lines SET struck_at=?, struck_by=? WHERE list_id=? AND number=? AND struck_at IS NULL"
    return Write(sql, (now, by, list_id, number))


async def lines(db: Database, list_id: int) -> tuple[Line, ...]:
    """The lines that stand, in order."""
    sql = """SELECT lines.*, player_id, change FROM lines JOIN line_chairs ON line_id=lines.id
             WHERE list_id=? AND struck_at IS NULL ORDER BY number, chair"""
    return tuple(_line(list(chairs)) for _, chairs in groupby(await db.fetch(sql, list_id), itemgetter("number")))


def _line(chairs: Sequence[Row]) -> Line:
    row, changes = chairs[0], tuple(chair["change"] for chair in chairs)
    return Line(
        number=row["number"],
        players=tuple(chair["player_id"] for chair in chairs),
        changes=changes,
        declarer=row["declarer"],
        result=_result(row) if row["note"] is None else Ruling(changes, row["note"]),
        game_id=row["game_id"],
        stand_in=bool(row["stand_in"]),
    )


def _columns(result: Result | Ruling) -> dict[str, object]:
    if result is None:
        return {}
    if isinstance(result, Ruling):
        return {"note": result.note}
    if isinstance(result, RamschScore):
        return {"ramsch": json.dumps(result._asdict())}
    facts = result.facts
    return {
        "contract": str(facts.contract),
        "spitzen": facts.spitzen,
        "made": facts.made,
        "schneider": facts.schneider,
        "schwarz": facts.schwarz,
        "bid": facts.bid,
        "kontra": facts.kontra,
        "re": facts.re,
        "bock": facts.bock,
        "augen": facts.augen,
        "ending": facts.end.value,
        "declarer_ended": facts.declarer_ended,
        "levels": " ".join(result.levels),
        "base": result.base,
        "reached": result.reached,
        "value": result.value,
        "won": result.won,
        "points": result.points,
    }


def _result(row: Row) -> Result:
    if row["ramsch"]:
        stored = RamschScore(**json.loads(row["ramsch"]))
        return stored._replace(augen=tuple(stored.augen), points=tuple(stored.points))
    if not row["contract"]:
        return None
    facts = Facts(
        contract=Contract.parse(row["contract"]),
        spitzen=row["spitzen"],
        made=bool(row["made"]),
        schneider=bool(row["schneider"]),
        schwarz=bool(row["schwarz"]),
        bid=row["bid"],
        kontra=bool(row["kontra"]),
        re=bool(row["re"]),
        bock=bool(row["bock"]),
        augen=row["augen"],
        end=End(row["ending"]),
        declarer_ended=bool(row["declarer_ended"]),
    )
    return Score(
        facts=facts,
        levels=tuple(map(Level, row["levels"].split())),
        base=row["base"],
        reached=row["reached"],
        value=row["value"],
        won=bool(row["won"]),
        points=row["points"],
    )
