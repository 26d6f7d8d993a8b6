from datetime import date
from fractions import Fraction
from random import Random

import pytest

from rules import PUB, STRICT
from rules.draw import draw, table_sizes
from rules.scorelist import Tally
from rules.season import (
    USUAL_FEES,
    Entry,
    Scoring,
    TableResult,
    counting,
    fees,
    from_paper,
    rounded,
    season_of,
    standings,
)


def test_the_draw_is_right_for_every_count_from_3_to_200():
    for count in set(range(3, 201)) - {5}:
        seating = draw(range(count), {}, Random(count), five_share=True)
        most_fours = max(fours for fours in range(count // 4 + 1) if (count - 4 * fours) % 3 == 0)
        assert list(map(len, seating)) == [4] * most_fours + [3] * ((count - 4 * most_fours) // 3)
        assert sorted(player for table in seating for player in table) == list(range(count))


def test_five_share_a_table_or_leave_one_chair_free():
    assert (table_sizes(5, five_share=True), table_sizes(5, five_share=False)) == ([5], [3, 2])


def test_the_lot_decides_among_equals_and_late_comers_go_last():
    ranks = {1: 4, 2: 4, 3: 1, 4: 2, 5: 3}
    draws = {draw(range(1, 8), ranks, Random(seed), five_share=True) for seed in range(60)}
    assert draws == {((3, 4, 5, one), (3 - one, late, 13 - late)) for one in (1, 2) for late in (6, 7)}


@pytest.mark.parametrize(("size", "result"), [(3, 962), (4, 912)])
def test_seeger_fabian_from_three_numbers(size, result):
    others = [(2, 0, 0, 3), (3, 0, 0, 2), (4, 0, 0, 0)][: size - 1]
    assert from_paper([(1, 412, 9, 2), *others], size, 12 * size)[0].tally.total == result


def series(number, totals, deals=36, **kind):
    entries = tuple(Entry(Tally(player, total), deals) for player, total in totals.items())
    return TableResult(date(2026, 1, 13), number, 1, 3, entries, **kind)


SEASON = [series(1, {"A": 900, "B": 1000}), series(2, {"A": 300, "C": 1200}), series(3, {"A": 1200, "B": 700})]


@pytest.mark.parametrize(
    ("scoring", "expected"),
    [
        (Scoring(), [(1, "C", 1200, 1200), (2, "B", 1700, 850), (3, "A", 2400, 800)]),
        (Scoring(by_sum=True), [(1, "A", 2400, 800), (2, "B", 1700, 850), (3, "C", 1200, 1200)]),
        (Scoring(least=2), [(1, "B", 1700, 850), (2, "A", 2400, 800), (None, "C", 1200, 1200)]),
        (Scoring(dropped=1), [(1, "C", 1200, 1200), (2, "A", 2100, 1050), (3, "B", 1000, 1000)]),
        (Scoring(dropped=1, least=2), [(1, "A", 2100, 1050), (2, "B", 1700, 850), (None, "C", 1200, 1200)]),
        (Scoring(by_sum=True, dropped=1), [(1, "A", 2100, 1050), (2, "B", 1700, 850), (3, "C", 1200, 1200)]),
        (Scoring(missed=400), [(1, "A", 2400, 800), (2, "B", 2100, 700), (3, "C", 2000, Fraction(2000, 3))]),
        (Scoring(missed=400, dropped=1), [(1, "A", 2100, 1050), (2, "B", 1700, 850), (3, "C", 1600, 800)]),
    ],
)
def test_season_settings(scoring, expected):
    assert [(each.rank, each.player, each.total, each.average) for each in standings(SEASON, scoring)] == expected


def test_ties_go_to_more_won_then_fewer_lost_then_share_a_rank():
    tallies = [Tally("A", 500, 5, 1), Tally("B", 550, 5, 2), Tally("C", 500, 6, 2), Tally("D", 500, 5, 1)]
    table = series(1, {})._replace(entries=tuple(Entry(each, 48) for each in tallies))
    assert [(each.rank, each.player) for each in standings([table], Scoring())] == [
        (1, "C"),
        (2, "A"),
        (2, "D"),
        (4, "B"),
    ]


@pytest.mark.parametrize(
    ("kind", "setting"), [({"deals": 35}, "short"), ({"computers": True}, "computers"), ({"rules": PUB}, "house_rules")]
)
def test_only_full_official_series_among_people_count_unless_the_club_says_so(kind, setting):
    tables = [series(1, {"A": 1}, **kind), series(2, {"A": 2}, rules=STRICT), series(3, {"A": 3}, finished=False)]
    assert [each.series for each in counting(tables, Scoring())] == [2]
    assert [each.series for each in counting(tables, Scoring(**{setting: True}))] == [1, 2]


def test_fees_start_afresh_in_each_series():
    tables = [series(n, {})._replace(entries=(Entry(Tally("A", lost=lost), 36),)) for n, lost in ((1, 5), (2, 2))]
    assert fees(tables, USUAL_FEES) == {"A": 50 + 50 + 50 + 100 + 100 + 50 + 50}


def test_a_half_is_rounded_up_and_a_season_may_span_new_year():
    assert str(rounded(Fraction(6489, 8))) == "811.13"
    assert [season_of(date(2027, month, 1), 9) for month in (8, 9)] == [2026, 2027]
