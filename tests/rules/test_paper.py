from pathlib import Path

import pytest

from rules import OFFICIAL, PUB, HouseRules
from rules.paper import few_games, impossible, rest, unlikely
from rules.records import read_record
from rules.scorelist import Tally
from rules.season import Entry

KONTRA = HouseRules(kontra=True)


@pytest.mark.parametrize(
    ("numbers", "rules", "expected"),
    [
        pytest.param((412, 0, 0), OFFICIAL, True, id="points without a game"),
        pytest.param((-300, 9, 0), OFFICIAL, True, id="a minus without a loss"),
        pytest.param((4120, 9, 2), OFFICIAL, True, id="more than nine Grand ouvert"),
        pytest.param((412, 2, 9), OFFICIAL, True, id="won and lost swapped"),
        pytest.param((35, 2, 0), OFFICIAL, True, id="less than twice 18"),
        pytest.param((36, 2, 0), OFFICIAL, False, id="twice Karo einfach"),
        pytest.param((25, 1, 0), OFFICIAL, True, id="no game is worth 25"),
        pytest.param((264, 1, 0), OFFICIAL, False, id="Grand ouvert mit 4"),
        pytest.param((-23, 0, 1), OFFICIAL, True, id="a loss that was not doubled"),
        pytest.param((-59, 0, 1), OFFICIAL, True, id="a loss is even"),
        pytest.param((-540, 0, 1), OFFICIAL, False, id="Karo overbid at 264"),
        pytest.param((1056, 1, 0), KONTRA, False, id="Grand ouvert with Re"),
        pytest.param((-62, 0, 0), KONTRA, True, id="no Ramsch on this list"),
        pytest.param((-62, 0, 0), PUB, False, id="a Ramsch"),
    ],
)
def test_what_no_list_can_end_with(numbers, rules, expected):
    assert impossible(Tally(1, *numbers), rules) is expected


@pytest.mark.parametrize("numbers", [(1412, 9, 2), (-412, 9, 2), (900, 3, 4)])
def test_a_slipped_digit_or_sign_is_unlikely(numbers):
    assert unlikely(Tally(1, *numbers), OFFICIAL) and not unlikely(Tally(1, 412, 9, 2), OFFICIAL)


def test_columns_of_real_games_raise_no_doubt():
    records = map(read_record, (Path(__file__).parents[1] / "data" / "xskat.sgf").read_text().splitlines())
    points = [each.result.points for each in records if each.game.rules == OFFICIAL and each.result]
    assert len(points) > 60
    for start in range(len(points) - 12):
        games = points[start : start + 12]
        tally = Tally(1, sum(games), sum(each > 0 for each in games), sum(each < 0 for each in games))
        assert not impossible(tally, OFFICIAL) and not unlikely(tally, OFFICIAL)


def test_three_games_make_no_series():
    assert few_games(3, 36, OFFICIAL) and not few_games(3, 3, OFFICIAL) and not few_games(30, 48, OFFICIAL)


def test_a_substitute_gets_what_his_column_gained():
    leaver = Entry(Tally("Anna", 120, 3, 1, 60), 20)
    assert rest(Entry(Tally("Emil", 100, 7, 3, 150), 48), [leaver]) == Entry(Tally("Emil", -20, 4, 2, 90), 28)
    assert rest(Entry(Tally("Emil", 100, 7, 0, 150), 48), [leaver]) is None
