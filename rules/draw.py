"""Who sits where in a series."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice, permutations
from random import Random
from typing import TypeAlias

from rules.scorelist import PlayerId
from rules.season import NO_TEAMS

FEWEST_PLAYERS = 3
_SWAPS_TRIED = 6000
_AS_MATES = 1000  # outweighs all the earlier meetings that one swap could avoid

Seating: TypeAlias = tuple[tuple[PlayerId, ...], ...]  # by table, then by chair


def table_sizes(players: int, *, five_share: bool, largest_team: int = 1) -> list[int]:
    """Fours, and threes for the remainder. Five who may not share a table make a three and a two, with a chair free.

    There are more threes if that gives each of a team a table of his own, as when three teams of four meet
    (DSkV Sportordnung, Anlage 10).
    """
    if players < FEWEST_PLAYERS:
        raise ValueError(players)
    if players == 5:
        return [5] if five_share else [3, 2]
    tables = (players + 3) // 4
    if tables < largest_team <= players // 3:
        tables = largest_team
    fours = players - 3 * tables
    return [4] * fours + [3] * (tables - fours)


def draw(
    players: Iterable[PlayerId],
    ranks: Mapping[PlayerId, int],
    random: Random,
    *,
    five_share: bool,
    teams: Mapping[PlayerId, str] = NO_TEAMS,
    earlier: Iterable[Sequence[PlayerId]] = (),
) -> Seating:
    """The best at table 1. The lot decides among equals, and among those without a rank, who go last.

    With no ranks at all it is a draw by lot, which avoids the company of the `earlier` tables.
    Team-mates meet only if their team has more players than there can be tables.
    """
    waiting = sorted(players)
    random.shuffle(waiting)
    waiting.sort(key=lambda player: (player not in ranks, ranks.get(player)))
    teams = {player: teams[player] for player in waiting if player in teams}
    largest = max(Counter(teams.values()).values(), default=1)
    sizes = table_sizes(len(waiting), five_share=five_share, largest_team=largest)
    tables = []
    for number, size in enumerate(sizes):
        tables.append(_next_table(waiting, teams, size, tables_left=len(sizes) - number))
        waiting = [player for player in waiting if player not in tables[-1]]
    if not ranks:
        _mix(tables, _reluctance(earlier, teams), random)
        for table in tables:
            random.shuffle(table)
    return tuple(map(tuple, tables))


def matchups(players: Iterable[PlayerId], teams: Mapping[PlayerId, str]) -> list[list[PlayerId]]:
    """A league's players, split into matches that are drawn apart: four teams each, in the order of `teams`.

    Threes take the remainder, as at tables. A player without a team fills in where the fewest are.
    """
    present = set(players)
    names = list(dict.fromkeys(team for player, team in teams.items() if player in present))
    if len(names) < FEWEST_PLAYERS:
        return [sorted(present)]
    waiting, matches = iter(names), []
    for size in table_sizes(len(names), five_share=True):
        meeting = set(islice(waiting, size))
        matches.append([player for player, team in teams.items() if player in present and team in meeting])
    for player in sorted(present - set(teams)):
        min(matches, key=len).append(player)
    return matches


def _next_table(
    waiting: Sequence[PlayerId], teams: Mapping[PlayerId, str], size: int, tables_left: int
) -> list[PlayerId]:
    """The first in line, as far as every team stays evenly spread over this table and the rest."""
    members = Counter(teams[player] for player in waiting if player in teams)
    due = {team: count // tables_left for team, count in members.items()}
    may_add = {team for team, count in members.items() if count % tables_left}
    free, table = size - sum(due.values()), []
    for player in waiting:
        team = teams.get(player)
        if team is not None and due[team]:
            due[team] -= 1
            table.append(player)
        elif free and (team is None or team in may_add):
            may_add.discard(team)
            free -= 1
            table.append(player)
    return table


def _reluctance(
    earlier: Iterable[Sequence[PlayerId]], teams: Mapping[PlayerId, str]
) -> Mapping[PlayerId, Mapping[PlayerId, int]]:
    """How much speaks against seating two players together."""
    against: defaultdict[PlayerId, Counter[PlayerId]] = defaultdict(Counter)
    for table in earlier:
        for one, other in permutations(table, 2):
            against[one][other] += 1
    for one, other in permutations(teams, 2):
        if teams[one] == teams[other]:
            against[one][other] = _AS_MATES
    return against


def _mix(tables: list[list[PlayerId]], against: Mapping[PlayerId, Mapping[PlayerId, int]], random: Random) -> None:
    """Swap players at random, keeping each swap that makes nothing worse."""

    def cost(player: PlayerId, company: Sequence[PlayerId]) -> int:
        return sum(against[player].get(other, 0) for other in company)

    strained = [table for table in tables if any(cost(player, table) for player in table)]
    for _ in range(_SWAPS_TRIED):
        if not strained:
            return
        here, there = random.choice(strained), random.choice(tables)
        if here is there:
            continue
        one, other = here.pop(random.randrange(len(here))), there.pop(random.randrange(len(there)))
        if cost(other, here) + cost(one, there) <= cost(one, here) + cost(other, there):
            one, other = other, one
        here.append(one)
        there.append(other)
        strained = [table for table in strained if table is not here and table is not there]
        strained += [table for table in (here, there) if any(cost(player, table) for player in table)]


def mates_together(seating: Sequence[Sequence[PlayerId]], teams: Mapping[PlayerId, str]) -> list[tuple[int, str]]:
    """The number of each table at which team-mates meet, with their team."""
    together = []
    for number, table in enumerate(seating, 1):
        seated = Counter(teams[player] for player in table if player in teams)
        together += [(number, team) for team, count in seated.items() if count > 1]
    return together


def swapped(seating: Sequence[Sequence[PlayerId]], one: PlayerId, other: PlayerId) -> Seating:
    trade = {one: other, other: one}
    return tuple(tuple(trade.get(player, player) for player in table) for table in seating)
