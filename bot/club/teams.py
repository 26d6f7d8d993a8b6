"""Teams at an evening: whom they have, who of them plays, and how they stand."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bot.club.club import Club
from bot.club.team_names import Spellings
from bot.store import attendance
from bot.store.evenings import EveningHead
from bot.views.club import Problem
from rules import Refused, league
from rules.league import TeamStanding, squads
from rules.scorelist import Player, PlayerId
from rules.season import Competition, TableResult

PLAYERS_IN_A_TEAM = 4
REMEMBERED_EVENINGS = 200


class Remembered(NamedTuple):
    """The teams of a competition."""

    team_of: dict[PlayerId, str]  # for whom each played last
    line_ups: dict[str, list[PlayerId]]  # with whom each team began last, at another evening


async def remembered(club: Club, evening: EveningHead) -> Remembered:
    team_of: dict[PlayerId, str] = {}
    line_ups: dict[str, list[PlayerId]] = {}
    latest: dict[str, tuple[int, int]] = {}
    spelt = Spellings()
    if evening.competition is not None:
        for seen in await attendance.appearances(club.db, evening.guild_id, evening.competition, REMEMBERED_EVENINGS):
            team = team_of[seen.player] = spelt.of(seen.team)
            if seen.occasion[0] == evening.id:
                continue
            if latest.get(team) != seen.occasion:
                latest[team], line_ups[team] = seen.occasion, []
            if seen.from_the_start:
                line_ups[team].append(seen.player)
    still_theirs = {team: [each for each in players if team_of[each] == team] for team, players in line_ups.items()}
    return Remembered(team_of, {team: players for team, players in still_theirs.items() if players})


def assigned(
    typed: Iterable[tuple[Player, str]], known: Remembered, present: Mapping[PlayerId, str]
) -> dict[PlayerId, str]:
    """Each one's team, spelt as it is already written."""
    spelt = Spellings([*present.values(), *known.line_ups])
    found: dict[PlayerId, str] = {}
    for player, as_typed in typed:
        team = spelt.of(as_typed)
        if found.setdefault(player.id, team) != team:
            raise Refused(Problem.TWO_TEAMS, name=player.name, one=found[player.id], other=team)
    return found


def at(table: Iterable[PlayerId], teams: Mapping[PlayerId, str]) -> dict[PlayerId, str]:
    return {player: teams[player] for player in table if player in teams}


def bench(teams: Mapping[PlayerId, str], competition: Competition | None) -> tuple[PlayerId, ...]:
    """In a league, those who signed up after their team's first four."""
    if not competition or not competition.league:
        return ()
    return tuple(player for squad in squads(teams).values() for player in squad[PLAYERS_IN_A_TEAM:])


def standings(tables: Iterable[TableResult], competition: Competition | None) -> tuple[TeamStanding, ...]:
    """Sheets and events may each have spelt a team in their own way."""
    spelt = Spellings()
    with_teams = [
        table._replace(teams={player: spelt.of(team) for player, team in table.teams.items()})
        for table in tables
        if table.teams
    ]
    rank = league.league_table if competition and competition.league else league.by_total
    return tuple(rank(with_teams))
