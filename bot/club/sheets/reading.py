"""Reading a sheet into the results of tables. It blocks, and it raises a `Refused` that names line and cause."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from bot.club import names
from bot.club.sheets import absences, cells, dates, layouts, occasions, people
from bot.club.sheets.columns import Column
from bot.club.sheets.headings import caption, heading
from bot.club.sheets.rows import Line, Notes, Row
from bot.club.sheets.seating import LARGEST_TABLE, Event, by_table, check_series
from bot.club.sheets.tabling import Seated, Tabler
from bot.views.sheets import Finding, Layout, Remark, SheetFlaw
from rules import Refused, league
from rules.season import TableResult


class Sheet(NamedTuple):
    names: tuple[str, ...]  # a player's id in `tables` is his place here
    events: tuple[Event, ...]  # as is a table's event
    tables: tuple[TableResult, ...]
    lines: tuple[Line, ...]  # where each table starts
    layout: Layout
    remarks: tuple[Remark, ...]
    columns: frozenset[Column]  # those that were read
    undated: bool  # it names no day or no year, so the days of its tables are made up

    @property
    def computers(self) -> list[int]:
        return [player for player, name in enumerate(self.names) if name.startswith(names.COMPUTER_MARK)]

    def league_remarks(self, tables: Iterable[TableResult]) -> tuple[Remark, ...]:
        """For those of its tables that count for a league. A fifth team changes everybody's Wertungspunkte."""
        for match in league.matches(tables):
            met = sorted(each.team for each in league.by_total(match))
            if len(met) > league.TEAMS_IN_A_MATCH:
                line = self.lines[self.tables.index(match[0])]
                return (Remark(Finding.CROWDED_MATCH, {"line": line, "n": len(met), "items": ", ".join(met)}),)
        return ()


def read_sheet(data: bytes, first_day: date | None = None) -> Sheet:
    """`first_day` dates a sheet that does not."""
    notes = Notes()
    tabs = _chosen(cells.grids(data), notes)
    rows = absences.played((row for tab in tabs for row in tab.rows(notes, naming_tab=len(tabs) > 1)), notes)
    rows = _settled(rows, notes)
    teams = people.teams(rows)
    players, player_names = people.players(rows, teams, notes)
    if any(teams) and not all(teams) and not notes.exported:
        teams = people.completed(rows, players, teams)
    when, undated = occasions.dated(rows, players, notes, first_day)
    seating = by_table(list(map(Seated, rows, players, teams)), when, notes)
    check_series(seating, player_names)
    events = {event: number for number, event in enumerate(dict.fromkeys(place.event for place in seating))}
    in_series = Counter(place[:3] for place in seating)
    computers = {player for player, name in enumerate(player_names) if name.startswith(names.COMPUTER_MARK)}
    tabler, found = Tabler(notes), []
    for place in sorted(seating, key=lambda place: (place.day, events[place.event], place.series, place.number)):
        seated = seating[place]
        blank = TableResult(
            day=place.day,
            series=place.series,
            number=place.number,
            size=0,
            entries=(),
            computers=any(each.player in computers for each in seated),
            event=events[place.event],
        )
        found.append((tabler.table(blank, seated, alone=in_series[place[:3]] == 1), seated[0].row.line))
    tabler.check_results()
    tables, lines = zip(*found, strict=True)
    return Sheet(
        names=tuple(player_names),
        events=tuple(events),
        tables=tables,
        lines=lines,
        layout=tabs[0].layout,
        remarks=notes.remarks,
        columns=frozenset(notes.headings),
        undated=undated,
    )


def _chosen(grids: Iterable[cells.Grid], notes: Notes) -> list[layouts.Found]:
    """Of a workbook, all the tabs that are named after a date or series; else the first, one with tables if any."""
    found = []
    for grid in grids:
        if tab := layouts.find(grid):
            found.append(tab)
            if not grid.tab:
                break
    if not found:
        raise Refused(SheetFlaw.NO_LAYOUT)
    best = [tab for tab in found if tab.detailed] or found
    chosen = [tab for tab in best if _names_an_occasion(tab.grid.tab)] or best[:1]
    for tab in found:
        if not any(tab is other for other in chosen):
            notes.mention(Finding.OTHER_TABS, tab.grid.tab)
    return chosen


def _names_an_occasion(tab: str) -> bool:
    return any(caption([tab])) or dates.day_of_any_year(tab) is not None


def _settled(rows: list[Row], notes: Notes) -> list[Row]:
    """ "Punkte" without tables are finished results, unless so few played that they may be one table's Spielpunkte."""
    column = notes.headings.get(Column.POINTS, "")
    if heading(column).column is not Column.SCORE:
        return rows
    if any(row.table or row.total or row.bonus or row.others_lost for row in rows):
        return rows
    if max(Counter(row.occasion for row in rows).values()) <= LARGEST_TABLE:
        raise Refused(SheetFlaw.UNCLEAR_POINTS, column=column)
    notes.remark(Finding.POINTS_ARE_RESULTS, column=column)
    notes.headings[Column.TOTAL] = column
    return [row._replace(points="", total=row.points) for row in rows]
