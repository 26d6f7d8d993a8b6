"""Each player's sums on each list: counted from its lines, or copied from paper."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from bot.store.database import Database, Write
from rules import OFFICIAL, STRICT
from rules.scorelist import Line, PlayerId, Tally, tallies
from rules.season import Entry, from_lines

_INSERT = "INSERT INTO results VALUES (?,?,?,?,?,?,?,?,?,?,?) ON CONFLICT (list_id, player_id) DO UPDATE SET "
_SUMS = ("deals", "points", "won", "lost", "bonus")
_ADD = _INSERT + ", ".join(f"{name}={name}+excluded.{name}" for name in _SUMS)
_SET = _INSERT + ", ".join(f"{name}=excluded.{name}" for name in (*_SUMS, "entered_by"))


class Career(NamedTuple):
    tally: Tally
    sixtieths: int  # of rounds, since a round has three, four or five deals


def count_line(list_id: int, line: Line) -> list[Write]:
    return [
        Write(_ADD, (list_id, tally.player, len(line.players), chair, line.number, 1, *tally[1:], None))
        for chair, tally in enumerate(tallies([line]))
    ]


def save(list_id: int, size: int, entries: Sequence[Entry], paper_by: PlayerId | None = None) -> list[Write]:
    return [
        Write(_SET, (list_id, tally.player, size, chair, 1, deals, *tally[1:], paper_by))
        for chair, (tally, deals) in enumerate(entries)
    ]


def recount(list_id: int, size: int, players: Sequence[PlayerId], lines: Sequence[Line]) -> list[Write]:
    """With no lines, this seats the players."""
    return save(list_id, size, from_lines(lines, players))


def strike(list_id: int, by: PlayerId, now: float) -> Write:
    """Keep what is about to be replaced."""
    sql = """INSERT INTO struck_results (list_id, player_id, deals, points, won, lost, entered_by, struck_by, struck_at)
             SELECT list_id, player_id, deals, points, won, lost, entered_by, ?, ? FROM results
             WHERE list_id=? AND deals"""
    return Write(sql, (by, now, list_id))


async def seated(db: Database, list_id: int) -> tuple[tuple[PlayerId, ...], bool]:
    """The players by chair, and whether their numbers come from paper."""
    rows = await db.fetch("SELECT player_id, entered_by FROM results WHERE list_id=? ORDER BY joined, chair", list_id)
    return tuple(row[0] for row in rows), any(row[1] for row in rows)


async def careers(db: Database, guild_id: int, *, online: bool | None, house_rules: bool) -> list[Career]:
    """Everyone's sums over all lists that may be ranked. A computer that only took over a chair spoils none."""
    sql = """SELECT players.id, sum(points), sum(won), sum(lost), sum(bonus), sum(deals * 60 / size)
             FROM players CROSS JOIN results ON player_id=players.id
             WHERE guild_id=?1 AND NOT computer AND list_id NOT IN (
                 SELECT id FROM lists WHERE guild_id=?1 AND (
                     practice OR online != ?2 OR rules != '' AND (
                         rules LIKE '%bierlachs%' OR NOT ?3 AND rules NOT IN (SELECT value FROM json_each(?4))
                     ) OR computers AND EXISTS (
                         SELECT 1 FROM results JOIN players ON players.id=player_id
                         WHERE list_id=lists.id AND computer AND joined=1)))
             GROUP BY players.discord_id, players.id"""
    rows = await db.fetch(sql, guild_id, online, house_rules, json.dumps([str(OFFICIAL), str(STRICT)]))
    return [Career(Tally(*row[:5]), row[5]) for row in rows if row[5]]
