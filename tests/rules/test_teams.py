"""The draw with teams, and a league's table."""

from collections import Counter
from datetime import date
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.draw import draw, matchups, mates_together
from rules.league import by_total, league_table
from rules.scorelist import Tally
from rules.season import Entry, TableResult


def teams_of(*sizes):
    return dict(enumerate(f"team {number}" for number, size in enumerate(sizes) for _ in range(size)))


def repeats(tables):
    met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    return sum(met.values()) - len(met)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 7), max_size=8), st.integers(0, 9), st.booleans(), st.integers())
def test_mates_meet_only_where_no_clean_draw_exists(sizes, singles, by_standing, seed):
    teams, random = teams_of(*sizes), Random(seed)
    players = list(range(max(len(teams) + singles, 6)))
    ranks = {player: player // 2 for player in players} if by_standing else {}  # mates stand next to each other
    earlier = draw(players, {}, random, five_share=True)
    seating = draw(players, ranks, random, five_share=True, teams=teams, earlier=earlier)
    assert sorted(player for table in seating for player in table) == players
    assert {len(table) for table in seating} <= {3, 4}
    too_large = {team for team, size in Counter(teams.values()).items() if size > len(seating)}
    assert {team for _, team in mates_together(seating, teams)} == too_large
    assert bool(too_large) == (max(sizes, default=0) > len(players) // 3)


@pytest.mark.parametrize(
    ("present", "tables"),
    [
        ((4, 4, 4, 3), [4, 4, 4, 3]),
        ((4, 4, 3, 3), [4, 4, 3, 3]),
        ((4, 3, 3, 3), [4, 3, 3, 3]),
        ((3, 3, 3, 3), [4, 4, 4]),
        ((4, 4, 4), [3, 3, 3, 3]),
    ],
)
def test_incomplete_teams_sit_as_anlage_10_says(present, tables):
    teams = teams_of(*present)
    seating = draw(teams, {}, Random(1), five_share=True, teams=teams)
    assert (list(map(len, seating)), mates_together(seating, teams)) == (tables, [])


def test_a_hall_of_seven_teams_holds_two_matches():
    teams = teams_of(4, 4, 4, 4, 4, 4, 3)
    assert matchups([*teams, 99], teams) == [list(range(16)), [*range(16, 27), 99]]


def test_two_teams_alone_sit_two_and_two():
    teams = teams_of(4, 4)
    seating = draw(teams, {player: player for player in teams}, Random(1), five_share=True, teams=teams)
    assert seating == ((0, 1, 4, 5), (2, 3, 6, 7))
    assert mates_together(seating, teams) == [(1, "team 0"), (1, "team 1"), (2, "team 0"), (2, "team 1")]


def test_by_standing_a_mate_moves_down_one_table():
    ranks = {player: player for player in range(12)}
    seating = draw(ranks, ranks, Random(1), five_share=True, teams={0: "Tandem", 1: "Tandem"})
    assert seating == ((0, 2, 3, 4), (1, 5, 6, 7), (8, 9, 10, 11))


@pytest.mark.parametrize(("sizes", "series"), [([4] * 4, 2), ([1] * 16, 2), ([1] * 24, 3), ([2] * 31, 6)])
def test_the_lot_brings_nobody_together_twice(sizes, series):
    teams = teams_of(*sizes)
    for seed in range(5):
        random, tables = Random(seed), []
        for _ in range(series):
            tables += draw(teams, {}, random, five_share=True, teams=teams, earlier=tables)
        assert (repeats(tables), mates_together(tables, teams)) == (0, [])


def table(*columns, series=1, **about):
    """Each column is a team, a result, and perhaps games won and lost."""
    entries, teams = [], {}
    for player, (team, result, *games) in enumerate(columns):
        won, lost = games or (0, 0)
        entries.append(Entry(Tally(player, result - 50 * (won - lost), won, lost), 48))
        if team:
            teams[player] = team
    return TableResult(date(2026, 3, 14), series, 1, 4, tuple(entries), teams=teams, **about)


def shown(standings):
    return [f"{each.rank} {each.team} {each.wertungspunkte} {each.total}" for each in standings]


def test_each_series_is_scored_and_equal_wertungspunkte_go_by_the_total():
    first = [table(("A", 900), ("B", 500), ("C", 400), ("D", 100)), table(("A", 100), ("B", 400), ("C", 400))]
    second = table(("A", 600), ("B", 2000), ("C", 100), ("D", 200), series=2)
    assert shown(league_table([*first, second])) == ["1 B 5:1 2900", "2 A 5:1 1600", "3 C 1:5 900", "4 D 1:5 300"]


def test_teams_are_compared_only_with_those_at_their_tables():
    here, there = (table(*zip(teams, (400, 300, 200, 100), strict=True)) for teams in ("ABCD", "EFGH"))
    assert shown(league_table([here, there]))[:4] == ["1 A 3:0 400", "1 E 3:0 400", "3 B 2:1 300", "3 F 2:1 300"]


def test_two_events_of_one_day_are_two_matches():
    morning, afternoon = (table(("A", 300), ("B", 200), ("C", 100), event=event) for event in (1, 2))
    assert shown(league_table([morning, afternoon]))[0] == "1 A 6:0 600"


def test_an_absent_team_and_a_player_without_a_team_get_nothing():
    played = table(("A", 300), ("B", 200), ("C", -100), ("", 999))
    assert shown(league_table([played])) == ["1 A 3:0 300", "2 B 2:1 200", "3 C 1:2 -100"]


def test_equal_sums_go_to_more_won_then_fewer_lost_then_share_the_better_points():
    played = table(("A", 800, 8, 2), ("B", 800, 8, 1), ("C", 800, 9, 3), ("D", 800, 8, 1))
    assert shown(league_table([played])) == ["1 C 3:0 800", "2 B 2:1 800", "2 D 2:1 800", "4 A 0:3 800"]


def test_a_match_waits_for_its_last_table_but_totals_do_not():
    tables = [table(("A", 300), ("B", 200), ("C", 100)), table(("A", 0), ("B", 150), ("C", 0), finished=False)]
    assert league_table(tables) == []
    assert [(each.team, each.series, each.total) for each in by_total(tables)][:2] == [("B", 1, 350), ("A", 1, 300)]
