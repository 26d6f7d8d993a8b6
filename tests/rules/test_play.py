"""The auction, the skat, tricks, offers and doublings."""

import pytest

from rules import PUB, STRICT, Fault, HouseRules, IllegalMove, Phase, legal_moves, result_of, view_for
from rules.game import End
from tests.games import after, dealt

HANDS = {
    "vorhand": "CJ SJ HA HT HK CA C7 S7 D7 D8",
    "mittelhand": "HJ HQ H9 CT CK CQ SA ST DA DT",
    "hinterhand": "DJ H8 H7 C9 C8 SK SQ S9 DK DQ",
    "skat": "S8 D9",
}
WON_BY_VORHAND = "1 18 0 y 1 p 2 p "
HEARTS = WON_BY_VORHAND + "0 HH "


def game(moves, **options):
    return after(dealt(**HANDS, **options), moves)


@pytest.mark.parametrize(
    ("moves", "declarer", "bid"),
    [
        pytest.param("1 18 0 y 1 p 2 p", 0, 18, id="holding is enough"),
        pytest.param("1 18 0 p 2 20 1 y 2 p", 1, 20, id="mittelhand holds against hinterhand"),
        pytest.param("1 p 2 18 0 p", 2, 18, id="a first bid binds"),
        pytest.param("1 48 0 p 2 p", 1, 48, id="jump bid"),
        pytest.param("1 p 2 p 0 18", 0, 18, id="vorhand's choice"),
    ],
)
def test_who_wins_the_auction(moves, declarer, bid):
    won = game(moves)
    assert (won.phase, won.declarer, won.turn, won.bid) == (Phase.SKAT, declarer, declarer, bid)


def test_all_pass():
    assert (game("1 p 2 p 0 p").end, result_of(game("1 p 2 p 0 p"))) == (End.PASSED, None)
    ramsch = game("1 p 2 p 0 p", rules=PUB)
    assert (ramsch.phase, ramsch.turn, ramsch.declarer) == (Phase.PLAY, 0, None)


@pytest.mark.parametrize(
    ("moves", "fault"),
    [
        ("0 18", Fault.NOT_YOUR_TURN),
        ("1 19", Fault.NOT_A_BID),
        ("1 y", Fault.NOT_A_BID),
        ("1 18 0 20", Fault.NOT_ALLOWED),
        ("1 20 0 p 2 20", Fault.BID_TOO_LOW),
        (WON_BY_VORHAND + "0 H", Fault.BAD_CONTRACT),
        (WON_BY_VORHAND + "0 s 0 HH.S8.D9", Fault.BAD_CONTRACT),
        (WON_BY_VORHAND + "0 s 0 GO.S8.D9", Fault.BAD_CONTRACT),
        (WON_BY_VORHAND + "0 NHS", Fault.BAD_CONTRACT),
        (WON_BY_VORHAND + "0 s 0 H.S8.S8", Fault.BAD_DISCARD),
        (WON_BY_VORHAND + "0 s 0 H.S8.SA", Fault.BAD_DISCARD),
        ("1 24 0 y 1 p 2 p 0 s 0 N.CJ.SJ", Fault.NULL_BELOW_BID),
        (HEARTS + "1 SA", Fault.NOT_YOUR_TURN),
        (HEARTS + "0 SA", Fault.NOT_YOUR_CARD),
        (HEARTS + "CJ CT", Fault.MUST_FOLLOW),
        (HEARTS + "D7 DA DJ", Fault.MUST_FOLLOW),
        (HEARTS + "1 CL", Fault.NOT_ALLOWED),
        (HEARTS + "1 KO", Fault.NOT_ALLOWED),
        (HEARTS + "0 GU 0 CJ", Fault.GAME_OVER),
    ],
)
def test_refused(moves, fault):
    with pytest.raises(IllegalMove) as refused:
        game(moves)
    assert refused.value.fault is fault


@pytest.mark.parametrize(
    ("contract", "cards", "winner"),
    [("HH", "HA H9 DJ", 2), ("HH", "C7 CT C9", 1), ("GH", "HA H9 H8", 0), ("GH", "SJ HJ DJ", 0), ("NH", "HT HJ H8", 1)],
)
def test_who_takes_the_trick_leads_next(contract, cards, winner):
    assert game(f"{WON_BY_VORHAND} 0 {contract} {cards}").turn == winner


def test_vorhand_leads_whoever_declares():
    assert game("1 p 2 18 0 p 2 GH").turn == 0


@pytest.mark.parametrize(
    ("contract", "cards"), [("NH", "CA CT C9"), ("HHZ", "C7 CT C9"), ("HHS", "D7 DA DK SA SQ S7 DT DQ D8")]
)
def test_a_lost_null_or_announcement_stops_the_game(contract, cards):
    before, last = f"{WON_BY_VORHAND} 0 {contract} {cards}".rsplit(" ", 1)
    assert game(before).phase is Phase.PLAY
    assert not result_of(game(f"{before} {last}")).won


TWO_TRICKS = HEARTS + "CJ H9 H7 SJ HQ H8 "


def test_later_the_declarer_needs_one_defenders_consent_to_give_up():
    assert game(TWO_TRICKS + "0 GU 1 PO").phase is Phase.PLAY
    assert game(TWO_TRICKS + "0 GU 1 PO 2 PO").offer is None
    assert result_of(game(TWO_TRICKS + "0 GU 1 PO 2 AC")).points == -80  # mit 2, Spiel 3, Hand 4: no Schneider


def test_one_defenders_offer_is_secret():
    plain, offered = game(TWO_TRICKS), game(TWO_TRICKS + "1 GU")
    assert [view_for(offered, seat) == view_for(plain, seat) for seat in (0, 1, 2, None)] == [True, False, True, True]
    assert after(offered, "1 GU") is offered
    assert after(offered, "2 GU").offer.waiting_for == (0,)
    assert after(offered, "1 PO 2 GU").offer is None


def test_a_claim_needs_both_defenders_and_leaves_the_cards_open():
    assert game(TWO_TRICKS + "0 CL 1 AC").phase is Phase.PLAY
    assert result_of(game(TWO_TRICKS + "0 CL 1 AC 2 AC")).points == 60  # all ten tricks
    refused = game(TWO_TRICKS + "0 CL 2 AC CA CQ")  # playing a card is playing on
    assert refused.offer is None
    assert view_for(refused, 1).open_cards == refused.hands[0]


def test_who_may_say_kontra_and_re_and_until_when():
    def may(moves, rules=PUB):
        return [(view := view_for(game(moves, rules=rules), seat)).may_kontra or view.may_re for seat in range(3)]

    assert may(HEARTS + "CJ") == [False, True, False]
    assert may(HEARTS + "0 CL") == [False, False, False]
    assert may(HEARTS + "CJ H9") == [False, False, False]
    assert may(HEARTS + "CJ H9", PUB._replace(kontra_anyone=True)) == [False, False, True]
    assert may(HEARTS + "CJ 1 KO H9 H7") == [True, False, False]
    assert may(HEARTS + "CJ 1 KO H9 H7 SJ") == [False, False, False]
    assert game(HEARTS + "1 KO 0 KR", rules=PUB).step == game(HEARTS).step


def test_schieberamsch():
    rules, passed = HouseRules(ramsch=True, schieben=True), "1 p 2 p 0 p "
    assert not any("J" in move for move in legal_moves(game(passed + "0 s", rules=rules)))
    pushed = game(passed + "0 s 0 PU.HA.HT 1 PU 2 s", rules=rules)
    assert [view_for(pushed, seat).picked_up for seat in range(3)] == [("S8", "D9"), (), ("HA", "HT")]
    pushed = after(pushed, "2 PU.HA.SK")
    assert (pushed.phase, pushed.turn, pushed.pushes, pushed.skat) == (Phase.PLAY, 0, 1, ("HA", "SK"))


@pytest.mark.parametrize(("skat_to_loser", "augen"), [(False, (75, 0, 45)), (True, (96, 0, 24))])
def test_where_the_skat_goes_in_a_ramsch(skat_to_loser, augen):
    rules = HouseRules(ramsch=True, skat_to_loser=skat_to_loser)
    ramsch = dealt(
        "CJ SJ HJ DJ CA CT SA HK DQ D7",
        "CK CQ C9 C8 C7 S9 S8 S7 D9 D8",
        "ST SK SQ HQ H9 H8 H7 DA DT DK",
        "HA HT",
        rules,
    )
    # Vorhand takes 6 + 5 + 2 + 5 + 15 + 13 + 21 + 8, Hinterhand 13 + 11; the skat holds 21.
    ramsch = after(ramsch, "1 p 2 p 0 p CJ CK H7 SJ CQ H8 HJ C9 H9 DJ C8 SQ CA C7 SK CT S7 HQ SA S8 ST HK S9 DK")
    ramsch = after(ramsch, "DQ D8 DT DA D7 D9")
    assert (result_of(ramsch).augen, result_of(ramsch).points) == (augen, (-2 * augen[0], 0, 0))


def test_at_a_strict_table_only_a_lead_out_of_turn_is_a_violation():
    assert game(HEARTS + "2 DK", rules=STRICT).end is End.WRONG_LEAD
    with pytest.raises(IllegalMove):
        game(HEARTS + "CJ 2 DJ", rules=STRICT)
