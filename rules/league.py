"""Teams: their standings by total, and a league's table by Wertungspunkte (DSkV Sportordnung, Anlagen 8a and 10)."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple

from rules.scorelist import PlayerId
from rules.season import TableResult

TEAMS_IN_A_MATCH = 4


class TeamStanding(NamedTuple):
    team: str
    series: int = 0
    total: int = 0  # of its players' results
    won: int = 0
    lost: int = 0
    plus: int = 0  # Wertungspunkte, written 14:4
    minus: int = 0
    rank: int = 0

    @property
    def wertungspunkte(self) -> str:
        return f"{self.plus}:{self.minus}"


def squads(teams: Mapping[PlayerId, str]) -> dict[str, list[PlayerId]]:
    found = defaultdict(list)
    for player, team in teams.items():
        found[team].append(player)
    return dict(found)


def by_total(tables: Iterable[TableResult]) -> list[TeamStanding]:
    """As in a Tandem or a cup. Ties go to more games won, then fewer lost (SkWO 6.3.1), then share a rank."""
    each_series = (standing for series in _series(tables) for standing in _sums(series))
    return _placed(_added(each_series), lambda each: (each.total, each.won, -each.lost))


def league_table(tables: Iterable[TableResult]) -> list[TeamStanding]:
    """By Wertungspunkte won, then by total. A match counts once all of its tables are finished.

    An absent team gets nothing, not even minus points.
    """
    scored = (standing for match in finished_matches(tables) for standing in match_result(match))
    return _placed(_added(scored), lambda each: (each.plus, each.total))


def finished_matches(tables: Iterable[TableResult]) -> Iterator[list[TableResult]]:
    return (match for match in matches(tables) if all(table.finished for table in match))


def matches(tables: Iterable[TableResult]) -> Iterator[list[TableResult]]:
    """Each series' tables, split into the groups of teams that share tables."""
    for series in _series(tables):
        groups: list[tuple[set[str], list[TableResult]]] = []
        for table in series:
            teams, joined, apart = set(_teams_at(table)), [], []
            for met, their_tables in groups:
                if met.isdisjoint(teams):
                    apart.append((met, their_tables))
                else:
                    teams |= met
                    joined += their_tables
            if teams:
                groups = [*apart, (teams, [*joined, table])]
        yield from (their_tables for _, their_tables in groups)


def match_result(match: Sequence[TableResult]) -> list[TeamStanding]:
    """3:0, 2:1, 1:2 and 0:3, from the top even if teams are absent. More than four teams share more points."""
    placed = by_total(match)
    opponents = max(len(placed), TEAMS_IN_A_MATCH) - 1
    return [each._replace(plus=opponents - (each.rank - 1), minus=each.rank - 1) for each in placed]


def _series(tables: Iterable[TableResult]) -> Iterable[list[TableResult]]:
    found: defaultdict[tuple[date, int, int], list[TableResult]] = defaultdict(list)
    for table in tables:
        found[table.day, table.event, table.series].append(table)
    return found.values()


def _teams_at(table: TableResult) -> Iterator[str]:
    return (table.teams[player] for player in table.players if player in table.teams)


def _sums(series: Iterable[TableResult]) -> list[TeamStanding]:
    """A substitute's points count for his team; those of a player without a team count for none."""
    columns = (
        TeamStanding(table.teams[tally.player], total=tally.total, won=tally.won, lost=tally.lost)
        for table in series
        for tally, deals in table.entries
        if deals and tally.player in table.teams
    )
    return [each._replace(series=1) for each in _added(columns)]


def _added(standings: Iterable[TeamStanding]) -> list[TeamStanding]:
    by_team: defaultdict[str, list[TeamStanding]] = defaultdict(list)
    for each in standings:
        by_team[each.team].append(each)
    return [
        TeamStanding(
            team=team,
            series=sum(each.series for each in own),
            total=sum(each.total for each in own),
            won=sum(each.won for each in own),
            lost=sum(each.lost for each in own),
            plus=sum(each.plus for each in own),
            minus=sum(each.minus for each in own),
        )
        for team, own in by_team.items()
    ]


def _placed(unplaced: Iterable[TeamStanding], merit: Callable[[TeamStanding], tuple[int, ...]]) -> list[TeamStanding]:
    by_name = sorted(unplaced, key=lambda each: each.team.casefold())
    places: list[TeamStanding] = []
    for _, equals in groupby(sorted(by_name, key=merit, reverse=True), merit):
        rank = len(places) + 1
        places += [each._replace(rank=rank) for each in equals]
    return places
