from random import Random

import pytest

from bot.computer.player import aside, decide
from bot.views.advice import Strength
from rules import PUB, IllegalMove, Phase, apply, new_game, replay, shuffled, view_for
from rules.cards import AUGEN
from tests.computer.games import after, dealt, declared, played_on

GRAND = "CJ SJ HJ DJ CA CT SA ST HA H7"
NOTHING = "CK CQ C8 SK SQ S9 HQ H9 DK D8"


def move(game, samples=64, strength=Strength.STRONG):
    return decide(view_for(game, game.turn), 1, samples, strength)


@pytest.mark.parametrize("strength", Strength)
@pytest.mark.parametrize("samples", [0, 4])
def test_whole_games_are_legal_under_strict_pub_rules(strength, samples):
    rng = Random(f"{strength}{samples}")
    for number in range(6):
        game = new_game(shuffled(rng), PUB._replace(schieben=True, strict=True, kontra_anyone=True), bock=number == 1)
        game = game if number else after(game, "p p p")
        while not game.end:
            view = view_for(game, game.turn)
            word = decide(view, number, samples, strength)
            assert word in view.legal
            game = apply(game, game.turn, word)


def test_swapping_unseen_cards_changes_no_decision():
    rng, compared = Random(1), 0
    while compared < 40:
        game = played_on(rng, declared(rng, rng.choice(["H", "GH", "N", "R"])), rng.randrange(24))
        moves = game.moves[: rng.choice([len(game.moves), len(game.moves), rng.randrange(6)])]
        game = replay(new_game(game.deal, game.rules), moves)
        unseen = [card for seat in range(3) if seat != game.turn for card in game.hands[seat]]
        one, other = rng.sample(unseen, 2)
        try:
            twin = replay(new_game([{one: other, other: one}.get(c, c) for c in game.deal], game.rules), moves)
        except IllegalMove:
            continue
        if twin.hands != game.hands:
            assert move(twin, 8) == move(game, 8)
            compared += 1


@pytest.mark.parametrize("strength", Strength)
def test_bids_a_grand_and_passes_with_nothing(strength):
    assert move(after(dealt(GRAND), "96"), strength=strength) == "y"
    assert move(after(dealt(NOTHING), "18"), strength=strength) == "p"


def test_does_not_bid_beyond_its_game():
    karo_with_one = dealt("CJ HJ DT DK DQ D9 D8 SA S8 HK")
    assert move(after(karo_with_one, "18")) == "y"
    assert move(after(karo_with_one, "50")) == "p"


@pytest.mark.parametrize(
    ("hand", "contracts"),
    [
        ("CJ SJ HJ DJ CA CT CK CQ SA ST", {"GO"}),
        ("CJ SJ HJ DJ CA CT CK SA ST D7", {"GHS"}),
        ("C7 C8 C9 CJ S7 S8 ST H7 H9 D7", {"NOH"}),
        ("SJ HJ HA HK H9 H7 ST S8 DK C8", {"s"}),
    ],
)
def test_hand_games(hand, contracts):
    assert move(after(dealt(hand), "p p 18")) in contracts


def test_discards_bare_tens_and_declares_its_long_suit():
    game = after(dealt("HJ DJ HK HQ H9 H8 H7 SA S8 S7", skat="DT CT"), "p p 18 s")
    assert move(game) == "H.CT.DT"


def test_discards_its_way_to_a_null_ouvert():
    game = after(dealt("C7 C8 C9 CJ S7 S8 ST H7 H9 HJ", skat="DA DK"), "p p 18 s")
    assert move(game) == "NO.DA.DK"


@pytest.mark.parametrize("strength", Strength)
def test_smears_for_the_partner_and_not_for_the_declarer(strength):
    game = dealt("SJ HJ DJ CA CT CK C7 HA H7 H8", "CJ CQ C9 C8 SA SK HK HQ DA DK", "ST SQ S9 S8 S7 HT DQ D9 D8 D7")
    game = after(game, "p p 18 CH")
    assert all(AUGEN[decide(view_for(after(game, "DJ CJ"), 2), seed, 32, strength)] == 10 for seed in range(5))
    assert all(AUGEN[decide(view_for(after(game, "DJ C8"), 2), seed, 32, strength)] <= 3 for seed in range(5))


def test_beats_a_null_ouvert_through_its_bare_eight():
    game = dealt("H7 H9 HT HJ HQ CA SA DA CK SK", "H8 C7 C8 C9 S7 S8 S9 D7 D8 D9", skat="HA HK")
    game = after(game, "18 p p NOH")
    while not game.end:
        game = apply(game, game.turn, move(game))
    assert game.tricks[-1].winner == game.declarer


def says(game, seat, partner_gives_up=False, samples=64):
    assert game.phase is Phase.PLAY
    return aside(view_for(game, seat), 1, samples, Strength.STRONG, partner_gives_up)


def test_kontra_and_re_only_with_the_cards_for_them():
    anyone = PUB._replace(kontra_anyone=True)
    assert says(after(dealt(NOTHING, "CJ SJ HJ HA HT HK CA SA DA DT", rules=anyone), "p p 18 HH"), 1) == "KO"
    sure = after(dealt(GRAND, NOTHING, rules=anyone), "p p 18 GH")
    assert says(sure, 1) is None
    assert says(after(sure, "1:KO"), 0) == "KR"
    assert says(after(dealt(NOTHING, rules=anyone), "p p 18 HH 1:KO"), 0) is None


@pytest.mark.parametrize(
    ("hand", "contract", "answer"),
    [
        pytest.param("CJ SJ HJ DJ CA CT CK CQ SA ST", "GH", "AC", id="all winners"),
        pytest.param("CJ SJ HJ DJ CA CT CK CQ SA S7", "GH", "PO", id="a seven that must lose"),
        pytest.param("CJ DJ CA CT CK CQ C9 C8 SA ST", "GH", "PO", id="true only if a jack lies in the skat"),
        pytest.param("C7 C8 C9 CJ S7 S8 ST H7 H9 D7", "NH", "AC", id="a safe Null"),
        pytest.param("C7 C8 C9 CJ S7 S8 ST H7 H9 DK", "NH", "PO", id="a Null with a bare king"),
    ],
)
def test_accepts_only_a_claim_that_cannot_fail(hand, contract, answer):
    game = after(dealt(hand, "SK SQ S9 HA HT HK DA DT DQ D8"), f"p p 18 {contract} 0:CL")
    assert says(game, 1) == answer
    assert says(game, 1, samples=0) == "PO"


def test_plays_on_for_schneider_and_accepts_a_game_it_might_lose():
    offered = "p p 18 GH 1:GU 2:GU"
    assert says(after(dealt(GRAND), offered), 0) == "PO"
    assert says(after(dealt(NOTHING), offered), 0) == "AC"


def test_gives_up_with_its_partner_only_when_nothing_is_left_to_gain():
    decided = after(dealt(GRAND, NOTHING), "p p 18 GH CJ S9 S7 SJ H9 S8 CA C8 C7 CT CQ C9 SA SQ DA ST SK DT HA")
    assert says(decided, 1, partner_gives_up=True) == "GU"
    assert says(after(dealt(NOTHING, GRAND), "p p 18 GH"), 1, partner_gives_up=True) is None
