"""Cards that a club player would remember."""

from random import Random

import pytest

from bot.computer.player import decide
from bot.views.advice import Strength
from rules import Phase, apply, new_game, shuffled, view_for
from rules.cards import AUGEN
from rules.masked import read_view
from tests.computer.games import after, dealt, declared, played_on
from tests.computer.teaching import POSITIONS


@pytest.mark.parametrize(("strength", "misses"), [(Strength.MIDDLING, 4), (Strength.STRONG, 4)])
def test_follows_the_maxims(strength, misses):
    missed = [each.maxim for each in POSITIONS if decide(each.view(), 1, 48, strength) not in each.right.split()]
    assert len(missed) <= misses, missed


@pytest.mark.parametrize("strength", Strength)
def test_gives_the_king_and_keeps_the_ten_even_when_nothing_hangs_on_it(strength):
    game = dealt("CJ SJ HJ DJ CA CT HA HT SA DA", "S9 S8", "ST SK")
    view = view_for(after(game, "p p 18 GH SA S8"), 2)
    assert {decide(view, seed, 16, strength) for seed in range(5)} == {"SK"}


@pytest.mark.parametrize("strength", Strength)
def test_plays_the_lowest_of_equal_cards(strength):
    view = view_for(after(dealt("CJ SJ HJ DJ SA ST SK SQ", "S9 S8 S7"), "p p 18 GH SA"), 1)
    assert {decide(view, seed, 16, strength) for seed in range(5)} == {"S7"}


@pytest.mark.parametrize("strength", Strength)
def test_throws_no_ace_on_a_lost_trick_for_nothing(strength):
    view = read_view(
        "1 w ??.??.??.??.??.??.??.??.??.??.SA.DJ.SJ.S7.HT.D9.DK.S8.SQ.HK.??.??.??.??.??.??.??.??.??.??.??.??"
        " 1 18 0 y 1 20 0 y 1 22 0 y 1 p 2 p 0 s w ??.?? 0 G.??.?? 0 CA 1 DJ 2 C8 1 S7 2 SK 0 S9 2 C9 0 CT 1 SJ"
        " 1 DK 2 DT 0 DA 0 CJ 1 D9 2 H8 0 DQ 1 S8 2 D8 0 D7"
    )
    assert {decide(view, seed, 32, strength) for seed in range(3)} <= {"SQ", "HK"}


def test_the_easy_level_lays_no_ace_or_ten_on_the_other_sides_trick():
    rng, tempted = Random(1), 0
    while tempted < 100:
        game = played_on(rng, declared(rng, rng.choice("HG")), rng.randrange(27))
        view = view_for(game, game.turn)
        lost = [card for card in view.legal if _with_the_other_side(view, card)]
        if any(AUGEN[card] >= 10 for card in lost) and any(AUGEN[card] < 10 for card in view.legal):
            card = decide(view, tempted, 0, Strength.EASY)
            assert AUGEN[card] < 10 or card not in lost
            tempted += 1


def _with_the_other_side(view, card):
    holder = (view.leader + view.order.best((*view.trick, card))) % 3
    return holder != view.seat and view.declarer in (holder, view.seat)


def test_three_easy_players_seldom_pass_a_deal_in():
    rng, passed = Random(1), 0
    for _ in range(200):
        game = new_game(shuffled(rng))
        while game.phase is Phase.AUCTION and not game.bid:
            game = apply(game, game.turn, decide(view_for(game, game.turn), 1, 0, Strength.EASY))
        passed += game.phase is Phase.OVER
    assert passed <= 12


@pytest.mark.parametrize("bid", ["120", "144", "264"])
def test_cannot_be_pushed_into_a_bid_that_no_skat_would_cover(bid):
    view = view_for(after(dealt("CJ SJ HA HT HK H8 SA S7 C7 D7"), bid), 0)
    assert decide(view, 1, 0) == "p"
