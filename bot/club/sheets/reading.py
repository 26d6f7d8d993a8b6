"""Reading a sheet into the results of tables. It blocks, and it raises a `Refused` that names line and cause."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import cache
from typing import NamedTuple

from bot.club import names
from bot.club.sheets import absences, cells, layouts, occasions, people, values
from bot.club.sheets.columns import CARDS, LEAGUE, NO_COMPETITION, ONLINE, Column
from bot.club.sheets.headings import caption, heading
from bot.club.sheets.rows import Line, Notes, Row, in_line
from bot.club.sheets.tabling import Seated, Tabler
from bot.views.sheets import Finding, Layout, Remark, SheetFlaw
from rules import Refused, league
from rules.season import Competition, TableResult

LAST_TABLE = 999
NO_TABLE = 0  # the number under which a series' results stand if their tables are not known
LARGEST_TABLE = 5


class Event(NamedTuple):
    name: str = ""
    competition: str | None = ""  # empty for the club's season; None counts for nothing
    league: bool = False

    @classmethod
    def of(cls, name: str, competition: Competition | None) -> "Event":
        return cls(name, competition.name, competition.league) if competition else cls(name, None)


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


class _Place(NamedTuple):
    day: date
    event: Event
    series: int
    number: int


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
    seating = _seating(list(map(Seated, rows, players, teams)), when, notes)
    _check_series(seating, player_names)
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
    return any(caption([tab])) or values.day_of_any_year(tab) is not None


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


def _seating(everyone: Sequence[Seated], when: Sequence[occasions.When], notes: Notes) -> dict[_Place, list[Seated]]:
    event_of, called = cache(_event), notes.called(Column.TABLE)

    @cache
    def place_of(day: date, series: int, table: str, event: str, competition: str, scoring: str) -> _Place:
        number = values.ordinal(table, called, NO_TABLE, LAST_TABLE) if table else NO_TABLE
        return _Place(day, event_of(event, competition, scoring), series, number)

    seating = defaultdict[_Place, list[Seated]](list)
    for each, (day, series) in zip(everyone, when, strict=True):
        row = each.row
        try:
            seating[place_of(day, series, row.table, row.event, row.competition, row.league)].append(each)
        except Refused:
            with in_line(row.line):
                raise
    if notes.exported:
        return seating
    crowded = {place.day for place, seated in seating.items() if _is_several(place, seated)}
    if not crowded:
        return seating
    apart = defaultdict[_Place, list[Seated]](list)
    for place, seated in seating.items():
        if place.day not in crowded:
            apart[place] = seated
            continue
        for each in seated:
            venue = "" if names.key(each.row.venue) in map(names.key, (*ONLINE, *CARDS)) else each.row.venue
            name = " ".join(filter(None, (place.event.name, venue)))
            apart[place._replace(event=place.event._replace(name=name and names.tidy(name)))].append(each)
    return _renumbered(apart, everyone)


def _event(name: str, competition: str, scoring: str) -> Event:
    counts_for = None if names.key(competition) in NO_COMPETITION else competition
    return Event(
        name and names.tidy(people.unquoted(name)),
        counts_for and names.tidy(people.unquoted(counts_for)),
        names.key(scoring) in map(names.key, LEAGUE),
    )


def _is_several(place: _Place, seated: Sequence[Seated]) -> bool:
    """Whether these rows come from several venues. A column "Ort" may also say where a player lives."""
    if place.number != NO_TABLE:
        return len(seated) > LARGEST_TABLE
    venues = Counter(venue for venue, _ in {(each.row.venue, each.team) for each in seated})
    return len(venues) > 1 and min(venues.values()) > 1 and venues.total() == len({each.team for each in seated})


def _renumbered(seating: Mapping[_Place, list[Seated]], everyone: Sequence[Seated]) -> dict[_Place, list[Seated]]:
    """A league's sheet may list venue after venue, each with its table 1, and not name them."""
    order = {id(each): at for at, each in enumerate(everyone)}
    last = Counter[tuple[object, ...]]()
    for place in seating:
        last[place[:3]] = max(last[place[:3]], place.number)
    found = {}
    for place, seated in seating.items():
        runs = [[seated[0]]]
        for each in seated[1:]:
            if order[id(each)] == order[id(runs[-1][-1])] + 1:
                runs[-1].append(each)
            else:
                runs.append([each])
        teams = [team for run in runs for team in {each.team for each in run}]
        if place.number == NO_TABLE or len(seated) <= LARGEST_TABLE or len(set(teams)) < len(teams):
            runs = [seated]
        found[place] = runs[0]
        for run in runs[1:]:
            last[place[:3]] += 1
            found[place._replace(number=last[place[:3]])] = run
    return found


def _check_series(seating: Mapping[_Place, Sequence[Seated]], player_names: Sequence[str]) -> None:
    seen = defaultdict[tuple[object, ...], dict[int, Row]](dict)
    for place, seated in seating.items():
        size = seated[0].row.size
        changed_hands = size in ("3", "4", "5") and len(seated) > int(size)
        playing = {} if changed_hands else seen[place[:3]]  # a stand-in may have played at another table too
        for row, player, _ in seated:
            if (first := playing.setdefault(player, row)) is not row:
                raise Refused(SheetFlaw.TWICE_IN_SERIES, line=row.line, name=player_names[player], first=first.line)
