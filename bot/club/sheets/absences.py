"""Leaving out the rows of those who were not there."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from bot.club.sheets import values
from bot.club.sheets.cells import MOST_ROWS
from bot.club.sheets.columns import Column
from bot.club.sheets.rows import Notes, Row
from bot.views.sheets import Finding, SheetFlaw
from rules import Refused

FEWEST_IN_A_TEAM = 3
_NOTHING = ("", "0", "-", "–")


def played(rows: Iterable[Row], notes: Notes) -> list[Row]:
    """Where only results are kept, a dash or a zero stands for somebody who was not there."""
    found = []
    for row in rows:
        if _is_blank(row) and _is_vacant(row):
            continue
        if not (row.points or row.won or row.deals) and (row.total or Column.POINTS not in notes.headings):
            if values.is_absent(row.total):
                continue
            if values.is_number(row.total) and not values.number_or_zero(row.total):
                notes.remark(Finding.ZEROS)
                continue
        found.append(row)
        if len(found) > MOST_ROWS:
            raise Refused(SheetFlaw.TOO_MANY_ROWS, most=MOST_ROWS)
    if Column.TEAM in notes.headings:
        found = _without_absent_teams(found, notes)
    if not found:
        raise Refused(SheetFlaw.NO_ROWS)
    return found


def _is_blank(row: Row) -> bool:
    if row.points not in _NOTHING or row.won not in _NOTHING or row.lost not in _NOTHING:
        return False
    return not (row.deals or row.games) and bool(row.points or not row.total)


def _is_vacant(row: Row) -> bool:
    """The seat of a team that came with three. A player with 0 0 0 may have sat there and never declared."""
    return row.points not in ("", "0") or values.is_absent(row.name or row.last_name or row.first_name)


def _without_absent_teams(rows: Sequence[Row], notes: Notes) -> list[Row]:
    """A team's names may stand on a prepared form. If none of them declared a game in a series, it did not come."""
    line_ups = defaultdict[tuple[str, ...], list[Row]](list)
    for row in rows:
        if row.team:
            line_ups[row.day, row.matchday, row.event, row.series, row.club, row.team].append(row)
    absent = set[Row]()
    for line_up in line_ups.values():
        if len(line_up) >= FEWEST_IN_A_TEAM and all(map(_is_blank, line_up)):
            notes.mention(Finding.ABSENT_TEAMS, line_up[0].team)
            absent.update(line_up)
    return [row for row in rows if not absent or row not in absent]
