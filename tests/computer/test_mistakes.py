from random import Random

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.computer.mistakes import judged, mistakes
from bot.views.advice import Decision
from rules import OFFICIAL, PUB, STRICT, new_game, replay, view_for
from rules.records import write_record
from tests.computer.games import after, dealt, finished

GRAND = "CJ SJ HJ CA CT SA ST S7 H7 D7"
HEARTS = "SJ DJ HT HK HQ H8 SA S7 C7 D8"
NOTHING = "CK CQ C8 SK SQ S9 HQ H9 DK D8"
NULL = "CA C7 S7 S8 S9 H7 H8 H9 D7 D8"


def verdict(game, move):
    return judged(view_for(game, game.turn), move)


@pytest.mark.parametrize(
    ("hand", "moves", "move", "decision", "better"),
    [
        (NOTHING, "18", "y", Decision.BID, "p"),
        (GRAND, "18", "p", Decision.PASS, "y"),
        ("CJ SJ HJ DJ CA CT CK SA ST SK", "p p 18", "GH", Decision.GAME, "GO"),
        (NOTHING, "p p 18", "GH", Decision.HAND_OR_SKAT, "s"),
        (HEARTS, "p p 18 s", "H.SJ.DJ", Decision.DISCARD, "H."),
        (HEARTS, "p p 18 s", "C.D9.D8", Decision.GAME, "H."),
        (HEARTS, "40 y p p s", "D.C7.S7", Decision.GAME, ""),
        ("CA C7 C8 C9 CT S7 S8 H7 H8 D7", "p p 18 NH", "CA", Decision.CARD, ""),
    ],
)
def test_finds_a_blunder_of_each_kind(hand, moves, move, decision, better):
    found = verdict(after(dealt(hand, skat="C8 D9" if hand == HEARTS else ""), moves), move)
    assert (found.decision, found.played) == (decision, move)
    assert found.better.move.startswith(better) and found.better.move != move and found.cost > 15


@pytest.mark.parametrize(
    ("hand", "moves", "move"),
    [(NOTHING, "18", "p"), (GRAND, "18", "y"), (HEARTS, "p p 18 s", "H.D9.D8"), (HEARTS, "p p 18 HH", "SJ")],
)
def test_leaves_a_sound_move_alone(hand, moves, move):
    assert not verdict(after(dealt(hand, skat="C8 D9" if hand == HEARTS else ""), moves), move)


def test_a_jump_too_far_should_have_been_a_lower_bid():
    assert verdict(dealt(NOTHING, "CJ SJ HA HT HK H8 SA S7 C7 D7"), "144").better.move == "18"


def test_a_bock_deal_doubles_the_cost():
    plain = after(dealt(NOTHING), "18")
    assert verdict(plain._replace(bock=True), "y").cost == pytest.approx(2 * verdict(plain, "y").cost, abs=1)


def test_the_verdict_for_a_seat_does_not_change_with_cards_that_it_could_not_see():
    one = after(dealt(HEARTS, "H7 SK", "H9 S8"), "p p 18 DH C7 0:LE")
    for seed in range(2):
        hidden = Random(seed).sample(one.deal[10:], 22)
        other = replay(new_game((*one.deal[:10], *hidden)), one.moves)
        assert mistakes(other, 0) == mistakes(one, 0) != ()


@pytest.mark.parametrize(
    ("rules", "moves"),
    [
        (OFFICIAL, "p p p"),
        (OFFICIAL, "p p 18 s 0:TI"),
        (STRICT, "p p 18 HH 1:HJ"),
        (PUB._replace(kontra_anyone=True), "p p 18 HH 1:KO 0:KR 0:GU"),
    ],
)
def test_moves_outside_the_order_of_play_are_not_judged(rules, moves):
    game = after(dealt(HEARTS, "HJ", rules=rules), moves)
    assert game.end
    assert all(game.moves[each.at][1] in ("p", "HH") for seat in range(3) for each in mistakes(game, seat))


def test_a_schieberamsch_is_judged_without_chances():
    game = finished(Random(1), after(dealt(NULL, rules=PUB._replace(schieben=True)), "p p p s PU.S7.H7"))
    found = mistakes(game, 0)
    assert found and not any(each.better.chances for each in found)


def test_the_shell_names_a_move_by_its_place_in_the_record(tmp_path):
    game = after(dealt(HEARTS, skat="C8 D9"), "p p 18 s H.SJ.DJ 0:GU")
    file = tmp_path / "games.sgf"
    file.write_text(write_record(game, "ABC", game_id=7, series=1, date="") + "\nno record\n")
    done = CliRunner().invoke(app, ["review", str(file)])
    name, number, seat, move, better, cost = done.stdout.splitlines()[-1].split("\t")
    # The deal, three calls, picking up and the skat shown come first.
    assert (name, number, seat, move, better[:2]) == ("7", "7", "0", "H.SJ.DJ", "H.") and int(cost) > 0
    assert done.exit_code == 1 and "line 2: not an ISS record" in done.stderr
