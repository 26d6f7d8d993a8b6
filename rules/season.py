"""From the results of tables to the standings of an evening or a season."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from itertools import groupby
from types import MappingProxyType
from typing import NamedTuple

from rules.house import OFFICIAL, HouseRules
from rules.scorelist import DEFENCE_BONUS, SERIES_ROUNDS, Chair, Line, PlayerId, Tally, tallies

SEASON = 0  # the number of the club's own competition
USUAL_FEES = (50, 50, 50, 100)
NO_TEAMS: Mapping[PlayerId, str] = MappingProxyType({})


class Entry(NamedTuple):
    """One player's column on one list."""

    tally: Tally
    deals: int  # while he was at the table, those that he sat out included


class TableResult(NamedTuple):
    day: date
    series: int  # counted through its event
    number: int  # 0 holds a whole series, from a sheet that names no tables
    size: int
    entries: tuple[Entry, ...]  # by chair, then those who took a chair over
    online: bool = False
    rules: HouseRules = OFFICIAL
    computers: bool = False
    finished: bool = True
    list_id: int = 0
    event: int = 0  # tells apart the events of one day
    teams: Mapping[PlayerId, str] = NO_TEAMS  # for whom each played at this table
    taken_over: tuple[Chair, ...] = ()  # by each substitute; a sheet does not tell

    @property
    def players(self) -> tuple[PlayerId, ...]:
        return tuple(entry.tally.player for entry in self.entries)

    @property
    def deals(self) -> int:
        if len(self.entries) <= self.size or not self.number:
            return max(entry.deals for entry in self.entries)
        return max(sum(entry.deals for entry in column) for column in self.columns)

    @property
    def columns(self) -> list[list[Entry]]:
        """As on paper: for each chair, those who sat on it, one after the other."""
        if not self.number:
            return [[entry] for entry in self.entries]
        columns = [[entry] for entry in self.entries[: self.size]]
        chairs = dict(enumerate(self.taken_over))
        for place, entry in enumerate(self.entries[self.size :]):
            chair = chairs.get(place, self.size)
            column = columns[chair] if chair < self.size else self._likeliest(columns, entry)
            column.append(entry)
        return columns

    @property
    def holders(self) -> list[PlayerId]:
        """Who sits on each chair now, or sat there last."""
        return [column[-1].tally.player for column in self.columns]

    def _likeliest(self, columns: Sequence[list[Entry]], substitute: Entry) -> list[Entry]:
        """His team's column, else the one that his deals fill best."""
        free = sum(entry.deals for entry in self.entries) // self.size - substitute.deals

        def misfit(column: Sequence[Entry]) -> tuple[bool, int]:
            other_team = self.teams.get(column[0].tally.player) != self.teams.get(substitute.tally.player)
            return other_team, abs(free - sum(entry.deals for entry in column))

        return min(columns, key=misfit)


class Scoring(NamedTuple):
    """A season's Ausschreibung. Stored as JSON: a new field needs a default, and none may be renamed."""

    by_sum: bool = False  # else by average
    least: int = 0  # series, to be ranked
    dropped: int = 0  # Streichergebnisse
    missed: int | None = None  # what a series counts for those who did not play it
    short: bool = False  # these three kinds of series count too
    computers: bool = False
    house_rules: bool = False
    fees: tuple[int, ...] = ()  # cents for the first, second, … lost game of a series; the last one repeats

    def admits(self, rules: HouseRules, *, full: bool, computers: bool) -> bool:
        """Whether such a list counts. Bierlachs never does: it has no Seeger-Fabian result."""
        if rules.bierlachs:
            return False
        return (full or self.short) and (not computers or self.computers) and (rules.official or self.house_rules)


EVENING = Scoring(by_sum=True, short=True, computers=True, house_rules=True)


class Competition(NamedTuple):
    """What evenings count for, season by season: the club's own ranking, a cup, a league."""

    number: int = SEASON
    name: str = ""
    first_month: int = 1
    league: bool = False  # teams get Wertungspunkte; else they rank by total

    def scoring(self, year: int, chosen: Mapping[int, Scoring]) -> Scoring:
        """That season's own, else that of the nearest season before it, else after it."""
        if chosen:
            return chosen[min(chosen, key=lambda other: (other > year, abs(other - year)))]
        return Scoring() if self.number == SEASON else EVENING


class Standing(NamedTuple):
    player: PlayerId
    played: int
    total: int  # of the results that count
    average: Fraction
    won: int
    lost: int
    lacking: int = 0  # until he is ranked
    rank: int | None = None
    counted: int = 0  # the results that the total is shared by, for the average


def from_lines(lines: Sequence[Line], seated: Iterable[PlayerId]) -> tuple[Entry, ...]:
    return tuple(Entry(each, sum(each.player in line.players for line in lines)) for each in tallies(lines, seated))


def from_paper(numbers: Sequence[tuple[PlayerId, int, int, int]], size: int, deals: int) -> tuple[Entry, ...]:
    """The foot of a list, from each player's Spielpunkte, games won and games lost."""
    all_lost = sum(lost for *_, lost in numbers)
    return tuple(Entry(Tally(*own, DEFENCE_BONUS[size] * (all_lost - own[3])), deals) for own in numbers)


def counting(tables: Iterable[TableResult], scoring: Scoring) -> Iterator[TableResult]:
    """The finished tables, with only those entries that count for the season."""
    for table in tables:
        if table.finished and scoring.admits(table.rules, full=True, computers=table.computers):
            least = 1 if scoring.short else SERIES_ROUNDS * table.size
            entries = tuple(entry for entry in table.entries if entry.deals >= least)
            if entries:
                yield table if entries == table.entries else table._replace(entries=entries)


def whole_tables(tables: Iterable[TableResult], scoring: Scoring) -> Iterator[TableResult]:
    """Those that count for teams, or may once they are finished. A seat that changed hands is no short series."""
    for table in tables:
        full = not table.finished or table.deals >= SERIES_ROUNDS * table.size
        if scoring.admits(table.rules, full=full, computers=table.computers):
            yield table


def series_held(tables: Iterable[TableResult]) -> int:
    """How many one could have played. Events of one day ran side by side, unless somebody was at both."""
    by_day: defaultdict[date, list[TableResult]] = defaultdict(list)
    for table in tables:
        by_day[table.day].append(table)
    return sum(map(_held_on_one_day, by_day.values()))


def _held_on_one_day(tables: Sequence[TableResult]) -> int:
    numbers = {table.series for table in tables}
    if len({table.event for table in tables}) == 1:
        return len(numbers)
    played = {(player, table.event, table.series) for table in tables for player in table.players}
    return max(len(numbers), *Counter(player for player, _, _ in played).values())


def standings(tables: Iterable[TableResult], scoring: Scoring, unranked: Iterable[PlayerId] = ()) -> list[Standing]:
    tables = list(tables)
    held = series_held(tables)
    results: defaultdict[PlayerId, list[Tally]] = defaultdict(list)
    for table in tables:
        for tally, deals in table.entries:
            if deals:
                results[tally.player].append(tally)
    for player in unranked:
        results.pop(player, None)
    return placed((_standing(own, held, scoring) for own in results.values()), by_sum=scoring.by_sum)


def _standing(own: Sequence[Tally], held: int, scoring: Scoring) -> Standing:
    totals = [tally.total for tally in own]
    if scoring.missed is not None or scoring.by_sum:  # in a sum, a missed series is the first to be dropped
        totals += [scoring.missed or 0] * (held - len(own))
    kept = sorted(totals, reverse=True)[: max(len(totals) - scoring.dropped, scoring.least, 1)]
    shared_by = len(kept) if scoring.missed is not None else min(len(kept), len(own))
    return Standing(
        player=own[0].player,
        played=len(own),
        total=sum(kept),
        average=Fraction(sum(kept), shared_by),
        won=sum(tally.won for tally in own),
        lost=sum(tally.lost for tally in own),
        lacking=max(scoring.least - len(own), 0),
        counted=shared_by,
    )


def placed(unplaced: Iterable[Standing], *, by_sum: bool) -> list[Standing]:
    """Ties go to more games won, then fewer lost (SkWO 6.3.1), then share a rank. The unqualified come last."""

    def merit(each: Standing) -> tuple[int, int | Fraction, int, int]:
        return each.lacking, -(each.total if by_sum else each.average), -each.won, each.lost

    places: list[Standing] = []
    for _, equals in groupby(sorted(unplaced, key=merit), merit):
        rank = len(places) + 1
        places += [each._replace(rank=None if each.lacking else rank) for each in equals]
    return places


def rounded(average: Fraction) -> Decimal:
    """To two places, a half upwards, as a spreadsheet does."""
    return (Decimal(average.numerator) / average.denominator).quantize(Decimal("0.01"), ROUND_HALF_UP)


def fees(tables: Iterable[TableResult], tiers: Sequence[int]) -> dict[PlayerId, int]:
    """Verlustspielgeld in cents. The tiers start afresh in each series."""
    owed: defaultdict[PlayerId, int] = defaultdict(int)
    for table in tables if tiers else ():
        for tally, _ in table.entries:
            owed[tally.player] += sum(tiers[: tally.lost]) + tiers[-1] * max(tally.lost - len(tiers), 0)
    return dict(owed)


def season_of(day: date, first_month: int) -> int:
    """A season is named after the year in which it starts."""
    return day.year - (day.month < first_month)


def season_days(year: int, first_month: int) -> tuple[date, date]:
    """Its first day, and the first day after it."""
    return date(year, first_month, 1), date(year + 1, first_month, 1)
