from random import Random

import pytest

from bot.computer.playout import LOST, LOST_SCHNEIDER, WON, WON_SCHNEIDER, WON_SCHWARZ
from bot.computer.solver import Solver
from rules import apply, legal_moves
from rules.cards import augen
from rules.records import read_record
from tests.computer.games import DATA, after, dealt, declared, played_on


def plain_search(game, worth):
    if game.end:
        return worth(game)
    values = [plain_search(apply(game, game.turn, card), worth) for card in legal_moves(game)]
    return max(values) if game.turn == game.declarer else min(values)


def declarers_augen(game):
    return game.augen_taken((game.declarer,)) + augen(game.skat)


def test_agrees_with_an_outside_solver():
    answers = (DATA / "open-cards.tsv").read_text().splitlines()[1:]
    for line, row in zip((DATA / "open-cards.sgf").read_text().splitlines(), answers, strict=True):
        game, answer = read_record(line).game, row.split("\t")[1]
        assert Solver().wins(game) == (answer == "win" if game.contract.is_null else int(answer) > 60)
        assert game.contract.is_null or Solver().augen(game) == int(answer)


@pytest.mark.parametrize("code", ["C", "H", "DH", "G", "GH"])
def test_endgames_equal_a_plain_search(code):
    rng, solver = Random(code), Solver()  # one solver, as what it remembers must hold for other deals
    for _ in range(50):
        game = played_on(rng, declared(rng, code), rng.randrange(18, 30))
        assert solver.augen(game) == plain_search(game, declarers_augen)


def test_null_endgames_equal_a_plain_search():
    rng, solver, seen = Random(1), Solver(), set()
    for _ in range(400):
        game = played_on(rng, declared(rng, "N"), 29)
        game = game if len(game.tricks) < 6 else rewound(game, rng.randrange(4))
        if len(game.tricks) >= 6:
            wins = plain_search(game, lambda end: all(trick.winner != end.declarer for trick in end.tricks))
            assert solver.wins(game) == wins
            seen.add(wins)
    assert seen == {True, False}


def rewound(game, cards):
    """To six tricks and so many cards."""
    start = dealt(*(" ".join(game.deal[at : at + 10]) for at in (0, 10, 20, 30)))
    moves = [word for _, word in game.moves]
    return after(start, " ".join(moves[: len(moves) - 3 * len(game.tricks) - len(game.trick) + 18 + cards]))


@pytest.mark.parametrize("code", ["S", "G", "N"])
def test_a_position_is_worth_its_best_card(code):
    """Holds the pruning to account in positions too large for a plain search."""
    rng = Random(code)
    for _ in range(25):
        game = played_on(rng, declared(rng, code), rng.randrange(3, 16))
        for value in (Solver.outcome,) if code == "N" else (Solver.outcome, Solver.augen):
            values = [value(Solver(), apply(game, game.turn, card)) for card in legal_moves(game)]
            assert value(Solver(), game) == (max if game.turn == game.declarer else min)(values)


@pytest.mark.parametrize(
    ("hand", "others", "outcome"),
    [
        pytest.param("CJ SJ HJ DJ CA CT CK CQ SA ST", "", WON_SCHWARZ, id="every card is a winner"),
        pytest.param("CJ SJ HJ DJ CA CT SA ST HA D7", "D8 D9 H7 H8 H9 S7 S8 S9 C7 C8", WON_SCHNEIDER, id="one loser"),
        pytest.param("C7 C8 C9 S7 S8 S9 H7 H8 D7 D8", "", LOST_SCHNEIDER, id="no winner"),
    ],
)
def test_outcome_of_a_grand(hand, others, outcome):
    assert Solver().outcome(after(dealt(hand, others), "p p 18 GH")) == outcome


def test_a_null_ends_with_the_declarers_first_trick():
    game = after(dealt("C7 C8 C9 S7 S8 S9 H7 H9 D7 CA", "CK", "CQ"), "p p 18 NH")
    assert Solver().outcome(game) == WON
    assert Solver().outcome(after(game, "CA CK CQ")) == LOST
