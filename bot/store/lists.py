"""Score lists and their lines, whether played online or with real cards."""

import json
from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from bot.store import results
from bot.store.database import Database, Write
from rules import Contract, HouseRules
from rules.game import End
from rules.scorelist import Line, PlayerId
from rules.value import Facts, Level, RamschScore, Result, Score

_RESULT = """ramsch, contract, spitzen, made, schneider, schwarz, bid, kontra, re, bock, augen, ending, declarer_ended,
             levels, base, reached, value, won, points"""
_RESULT_COLUMNS = _RESULT.count(",") + 1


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


def save_head(head: ListHead) -> Write:
    sql = """INSERT INTO lists (id, guild_id, channel_id, online, rules, deals, practice, computers, opened_by,
                                opened_at, closed_at) VALUES (?,?,?,?,?,?,?,?,?,?,?)
             ON CONFLICT (id) DO UPDATE SET deals=excluded.deals, computers=excluded.computers,
                                            closed_at=excluded.closed_at"""
    return Write(sql, (*head[:4], str(head.rules), *head[5:]))


def close(list_id: int, at: float | None) -> Write:
    """For a list without a live table. None opens it again."""
    return Write("UPDATE lists SET closed_at=iif(?1 IS NULL, NULL, coalesce(closed_at, ?1)) WHERE id=?2", (at, list_id))


async def head(db: Database, list_id: int) -> ListHead | None:
    sql = """SELECT id, guild_id, channel_id, online, rules, deals, practice, computers, opened_by, opened_at, closed_at
             FROM lists WHERE id=?"""
    for row in await db.fetch(sql, list_id):
        found = ListHead(*row)
        return found._replace(
            online=bool(row[3]), rules=HouseRules.parse(row[4]), practice=bool(row[6]), computers=bool(row[7])
        )
    return None


async def latest_of(db: Database, player: PlayerId) -> int | None:
    """The list that holds this player's newest line."""
    sql = """SELECT list_id FROM line_chairs JOIN lines ON lines.id=line_id
             WHERE player_id=? AND struck_at IS NULL ORDER BY line_id DESC LIMIT 1"""
    rows = await db.fetch(sql, player)
    return rows[0][0] if rows else None


def add_line(db: Database, list_id: int, line: Line, now: float, by: PlayerId | None = None) -> list[Write]:
    line_id = db.new_id("lines")
    sql = f"""INSERT INTO lines (id, list_id, number, size, declarer, game_id, stand_in, entered_by, entered_at,
                                 {_RESULT}) VALUES (?,?,?,?,?,?,?,?,?{",?" * _RESULT_COLUMNS})"""
    about = (line_id, list_id, line.number, len(line.players), line.declarer, line.game_id, line.stand_in, by, now)
    chairs = enumerate(zip(line.players, line.changes, strict=True))
    return [
        Write(sql, (*about, *_columns(line.result))),
        *(Write("INSERT INTO line_chairs VALUES (?,?,?,?)", (line_id, chair, *entry)) for chair, entry in chairs),
        *results.count_line(list_id, line),
    ]


def strike_line(list_id: int, number: int, now: float, by: PlayerId) -> Write:
    """End the same commit with `results.recount`."""
    sql = "UPDATE lines SET struck_at=?, struck_by=? WHERE list_id=? AND number=? AND struck_at IS NULL"
    return Write(sql, (now, by, list_id, number))


async def lines(db: Database, list_id: int) -> tuple[Line, ...]:
    """The lines that stand, in order."""
    sql = f"""SELECT player_id, change, number, declarer, game_id, stand_in, {_RESULT}
              FROM lines JOIN line_chairs ON line_id=lines.id
              WHERE list_id=? AND struck_at IS NULL ORDER BY number, chair"""
    found = []
    for (number, declarer, game_id, stand_in, *result), rows in groupby(await db.fetch(sql, list_id), lambda r: r[2:]):
        players, changes = zip(*(row[:2] for row in rows), strict=True)
        found.append(Line(number, players, changes, declarer, _result(result), game_id, bool(stand_in)))
    return tuple(found)


def _columns(result: Result) -> tuple[object, ...]:
    if not isinstance(result, Score):
        return (json.dumps(result._asdict()) if result else None, *[None] * (_RESULT_COLUMNS - 1))
    facts = result.facts
    return (
        *(None, str(facts.contract), facts.spitzen, facts.made, facts.schneider, facts.schwarz, facts.bid),
        *(facts.kontra, facts.re, facts.bock, facts.augen, facts.end.value, facts.declarer_ended),
        *(" ".join(result.levels), result.base, result.reached, result.value, result.won, result.points),
    )


def _result(row: Sequence[Any]) -> Result:
    ramsch, contract, spitzen, made, schneider, schwarz, bid, kontra, re, bock, augen, end, ended = row[:13]
    if ramsch:
        stored = RamschScore(**json.loads(ramsch))
        return stored._replace(augen=tuple(stored.augen), points=tuple(stored.points))
    if not contract:
        return None
    facts = Facts(
        *(Contract.parse(contract), spitzen, bool(made), bool(schneider), bool(schwarz), bid),
        *(bool(kontra), bool(re), bool(bock), augen, End(end), bool(ended)),
    )
    levels, base, reached, value, won, points = row[13:]
    return Score(facts, tuple(map(Level, levels.split())), base, reached, value, bool(won), points)
