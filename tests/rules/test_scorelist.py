import pytest

from rules import OFFICIAL, PUB, Contract, HouseRules
from rules.bock import BockCall, bock_ahead
from rules.house import Trigger
from rules.scorelist import Ruling, Tally, bierlachs_over, chairs, line_for, ranked, tallies
from rules.value import Facts, score, score_ramsch


def result(code, spitzen, made=True, **facts):
    return score(Facts(Contract.parse(code), spitzen, made, **facts))


def lines(size, *games, rules=OFFICIAL):
    return [line_for(n, range(size), chair, outcome, rules) for n, (chair, outcome) in enumerate(games, 1)]


@pytest.mark.parametrize(("size", "total"), [(3, 962), (4, 912)])
def test_seeger_fabian(size, total):
    won = [result("G", 1)] * 6 + [result("G", 2)] * 2 + [result("HH", 4)]  # 288 + 144 + 60
    lost = [result("H", 1, made=False)] * 2  # -80
    others = [(1, result("D", 1, made=False))] * 5 + [(2, result("D", 1)), (None, None)]
    own = tallies(lines(size, *((0, each) for each in won + lost), *others))[0]
    assert (own.points, own.won, own.lost, own.total) == (412, 9, 2, total)


def test_ties_go_to_more_games_won_then_fewer_lost():
    results = [Tally(1, 100, 2, 1), Tally(2, 100, 3, 2), Tally(3, 50, 2, 0), Tally(4, 50, 2, 0), Tally(5, 151)]
    assert [(rank, tally.player) for rank, tally in ranked(results)] == [(1, 5), (2, 2), (3, 3), (3, 4), (5, 1)]


def test_who_plays_in_the_first_deals():
    assert [chairs(n, 3) for n in (1, 2)] == [(1, 2, 0), (2, 0, 1)]
    assert [chairs(n, 4) for n in (1, 2)] == [(1, 2, 3), (2, 3, 0)]
    assert chairs(1, 5) == (1, 2, 4)


def test_a_ramsch_is_neither_won_nor_lost():
    ramsch = lines(4, (None, score_ramsch([62, 58, 0], {2})))
    assert [(t.total, t.won, t.lost) for t in tallies(ramsch)] == [(0, 0, 0), (-124, 0, 0), (0, 0, 0), (0, 0, 0)]


@pytest.mark.parametrize(
    ("outcome", "deals"),
    [
        (result("H", 1, made=False, augen=60), 3),
        (result("H", 1, made=False, kontra=True), 3),
        (result("H", 1, kontra=True), 0),
        (result("H", 1, kontra=True, re=True), 3),
        (result("GH", 1), 3),
        (result("GH", 1, made=False), 0),
        (result("G", 4), 3),
        (result("G", 3, bock=True), 0),
    ],
)
def test_what_starts_a_bock_round(outcome, deals):
    assert len(bock_ahead(lines(3, (0, outcome)), 3, PUB)) == deals
    assert not bock_ahead(lines(3, (0, outcome)), 3, OFFICIAL)


def test_bock_rounds_queue_up():
    played = lines(3, (0, result("GH", 1)), (1, result("G", 4)), (None, None))
    queued = [(place, 3, Trigger.WORTH_120) for place in (1, 2, 3)]
    assert bock_ahead(played, 3, PUB) == [(3, 3, Trigger.GRAND_HAND), *queued]


@pytest.mark.parametrize(
    ("chosen", "outcome", "starts"),
    [
        ("", result("GH", 1), False),
        ("split", result("GH", 1), False),
        ("worth_100", result("C", 8), True),
        ("worth_100", result("G", 3), False),
        ("all_pass+schwarz", None, True),
        ("all_pass+schwarz", result("H", 1, schwarz=True), True),
        ("all_pass+schwarz", Ruling((-30, 0, 0)), False),
    ],
)
def test_a_server_chooses_its_triggers(chosen, outcome, starts):
    rules = HouseRules.parse(f"bock bock_after:{chosen}")
    assert str(rules) == f"bock bock_after:{chosen}"
    assert bool(bock_ahead(lines(3, (0, outcome)), 3, rules)) == starts


def test_the_keeper_starts_and_clears_bock_rounds():
    played = lines(4, (1, result("GH", 1)), (None, None))
    assert len(bock_ahead([], 4, PUB, [BockCall(1, started=1)])) == 4
    assert len(bock_ahead(played, 4, PUB, [BockCall(1, started=1)])) == 6
    assert not bock_ahead(played, 4, PUB, [BockCall(1, started=1), BockCall(2, cleared=True)])
    assert bock_ahead(played, 4, PUB, [BockCall(3, cleared=True, started=1)]) == [(n, 4, None) for n in (1, 2, 3, 4)]


def test_bare_points_are_neither_won_nor_lost():
    ruled = lines(3, (None, Ruling((-30, 10, 0), "Schiedsrichter")), rules=HouseRules(bierlachs=301))
    assert [(t.total, t.won, t.lost) for t in tallies(ruled)] == [(-30, 0, 0), (10, 0, 0), (0, 0, 0)]


def test_bierlachs_has_only_minus_points_and_a_limit():
    rules = HouseRules(bierlachs=301)
    played = lines(3, (0, result("G", 4)), (1, result("G", 3, made=False)), rules=rules)
    assert [line.changes for line in played] == [(0, -120, -120), (0, -192, 0)]
    assert [bierlachs_over(played[:n], rules) for n in (1, 2)] == [False, True]
