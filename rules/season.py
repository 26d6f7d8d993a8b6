"""From the results of tables to the standings of an evening or a season."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from itertools import groupby
from types import MappingProxyType
from typing import NamedTuple

from rules.house import OFFICIAL, HouseRules
from rules.scorelist import DEFENCE_BONUS, SERIES_ROUNDS, Line, PlayerId, Tally, tallies

USUAL_FEES = (50, 50, 50, 100)
NO_TEAMS: Mapping[PlayerId, str] = MappingProxyType({})


class Entry(NamedTuple):
    """One player's column on one list."""

    tally: Tally
    deals: int  # while he was at the table, those that he sat out included


class TableResult(NamedTuple):
    day: date
    series: int  # counted through the day
    number: int
    size: int
    entries: tuple[Entry, ...]  # by chair, then those who took a chair over
    online: bool = False
    rules: HouseRules = OFFICIAL
    computers: bool = False
    finished: bool = True
    list_id: int = 0
    event: int = 0  # tells apart the events of one day
    teams: Mapping[PlayerId, str] = NO_TEAMS  # for whom each played at this table

    @property
    def players(self) -> tuple[PlayerId, ...]:
        return tuple(entry.tally.player for entry in self.entries)

    @property
    def deals(self) -> int:
        return sum(entry.deals for entry in self.entries) // self.size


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
        return (full or self.short) and (not computers or self.computers) and (rules.official or self.house_rules)


EVENING = Scoring(by_sum=True)


class Standing(NamedTuple):
    player: PlayerId
    played: int
    total: int  # of the results that count
    average: Fraction
    won: int
    lost: int
    lacking: int = 0  # until he is ranked
    rank: int | None = None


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


def standings(tables: Iterable[TableResult], scoring: Scoring, unranked: Iterable[PlayerId] = ()) -> list[Standing]:
    held = set()
    results: defaultdict[PlayerId, list[Tally]] = defaultdict(list)
    for table in tables:
        held.add((table.day, table.series))
        for tally, deals in table.entries:
            if deals:
                results[tally.player].append(tally)
    for player in unranked:
        results.pop(player, None)
    return placed((_standing(own, len(held), scoring) for own in results.values()), by_sum=scoring.by_sum)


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
