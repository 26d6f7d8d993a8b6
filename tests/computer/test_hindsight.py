from random import Random

import pytest

from bot.computer.hindsight import hindsight
from rules import result_of
from rules.records import read_record
from tests.computer.games import DATA, after, dealt, declared, finished


def test_best_augen_are_those_of_an_outside_solver():
    game = read_record((DATA / "open-cards.sgf").read_text().splitlines()[1]).game
    assert hindsight(finished(Random(1), game))[:2] == (False, 43)


@pytest.mark.parametrize("code", ["C", "GH", "HHS", "N"])
def test_turning_points_lead_from_the_open_card_outcome_to_the_real_one(code):
    rng, turns = Random(code), 0
    for _ in range(12):
        low_cards = after(dealt("C7 C8 CT S7 S9 SQ H7 H9 D7 D9"), "p p 18 NH")
        game = finished(rng, low_cards if code == "N" else declared(rng, code))
        winning, _, points = hindsight(game)
        for point in points:
            declaring, turns = point.seat == game.declarer, turns + 1
            assert game.moves[point.at] == (point.seat, point.played) and point.better != point.played
            if point.decisive:
                assert winning == declaring
                winning = not winning
        assert winning == result_of(game).won
    assert turns


def test_names_the_card_that_lost_a_null():
    game = after(dealt("C7 C8 C9 S7 S8 S9 H7 H9 D7 CA", "CK", "CQ"), "p p 18 NH CA CK CQ")
    winnable, augen, (point,) = hindsight(game)
    assert (winnable, augen, point.at, point.seat, point.played, point.decisive) == (True, None, 4, 0, "CA", True)


def test_an_overbid_game_is_not_winnable_whatever_the_augen():
    game = after(dealt("CJ HJ DJ DA DT DK DQ CA SA HA", "SJ"), "72 y p p DH 0:GU")
    winnable, augen, points = hindsight(game)
    assert not winnable and augen > 60 and not points


def test_a_game_broken_off_before_the_declaration():
    assert hindsight(after(dealt(""), "p p 18 0:LE")) is None
