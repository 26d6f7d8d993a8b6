"""The rules of scoring that need no cards, and the counting of Spitzen."""

import pytest

from rules import BIDS, Contract, GameType
from rules.contracts import BASE_VALUES
from rules.value import Facts, cheapest_loss, score, score_ramsch, spitzen


def test_the_63_bids():
    assert " ".join(map(str, BIDS)) == (
        "18 20 22 23 24 27 30 33 35 36 40 44 45 46 48 50 54 55 59 60 63 66 70 72 77 80 81 84 88 90 96 99 100 108 "
        "110 117 120 121 126 130 132 135 140 143 144 150 153 154 156 160 162 165 168 170 176 180 187 192 198 204 "
        "216 240 264"
    )


@pytest.mark.parametrize(
    ("cards", "game", "expected"),
    [
        pytest.param("CJ SJ DJ", "H", 2, id="the gap ends the run"),
        pytest.param("DJ HA HT", "H", -3, id="without three"),
        pytest.param("CJ SJ HJ DJ CA CT CQ", "C", 6, id="past the jacks"),
        pytest.param("CJ SJ HJ DJ HA", "G", 4, id="grand stops at four"),
        pytest.param("CA SA", "D", -11, id="no trump at all"),
        pytest.param("CJ SJ", "N", 0, id="null has none"),
    ],
)
def test_spitzen(cards, game, expected):
    assert spitzen(cards.split(), GameType(game)) == expected


def test_a_null_below_the_bid_is_the_cheapest_other_game():
    loss = cheapest_loss(dict.fromkeys(BASE_VALUES, 1), 24, hand=False)
    assert (loss.facts.contract.game_type, loss.points) == (GameType.CLUBS, -48)


def test_ramsch_with_a_jungfrau():
    assert score_ramsch([62, 58, 0], {2}).points == (-124, 0, 0)


@pytest.mark.parametrize(
    ("augen", "trickless", "options", "points"),
    [
        pytest.param([0, 120, 0], {0, 2}, {}, (0, 120, 0), id="durchmarsch"),
        pytest.param([0, 120, 0], {0}, {}, (0, -240, 0), id="all the augen are no durchmarsch"),
        pytest.param([50, 50, 20], set(), {}, (-50, -50, 0), id="two pay in full"),
        pytest.param([40, 40, 40], set(), {}, (0, 0, 0), id="three pay nothing"),
        pytest.param([30, 20, 70], set(), {"pushes": 3, "bock": True}, (0, 0, -1120), id="pushed thrice in bock"),
    ],
)
def test_ramsch(augen, trickless, options, points):
    assert score_ramsch(augen, trickless, **options).points == points


def test_doublings_do_not_count_towards_the_bid():
    doubled = Facts(Contract.parse("H"), 1, made=True, bid=27, kontra=True, bock=True)
    assert score(doubled).points == -240
