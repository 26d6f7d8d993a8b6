"""Every page of the review of random games, as if each decision had been a mistake."""

import random

import pytest

from bot.screens.layout import to_view
from bot.screens.look import Look
from bot.screens.naming import Deck
from bot.screens.review.picture import shared_screen
from bot.screens.review.steps import step_screen
from bot.screens.review.verdict import verdict_screen
from bot.views.advice import Chance, Decision, Hindsight, Hint, Mistake, Reason, Review, TurningPoint
from bot.views.review import Reviewed, steps_of
from rules import OFFICIAL, PUB, STRICT, Phase, legal_moves, result_of
from rules.moves import positions
from rules.scorelist import Player, chair_of, line_for
from tests.games import after, dealt, random_game
from tests.screens.test_screens import EMOJIS, NASTY, assert_within_limits
from tests.sim import walk

PLAYERS = {chair: Player(chair, NASTY[chair], 100 + chair) for chair in range(3)}
DECISIONS = {
    Phase.AUCTION: Decision.BID,
    Phase.SKAT: Decision.HAND_OR_SKAT,
    Phase.DECLARING: Decision.GAME,
    Phase.PUSHING: Decision.DISCARD,
    Phase.PLAY: Decision.CARD,
}


def reviewed(game, seat):
    line = line_for(1, tuple(PLAYERS), chair_of(game.declarer, 1, 3), result_of(game), game.rules)
    return Reviewed(10**9, line, game, PLAYERS, tuple(PLAYERS.values()), seat, frozenset(), True, True)


def all_wrong(game):
    mistakes, points = [], []
    for at, (before, (seat, move)) in enumerate(zip(positions(game), game.moves, strict=False)):
        if move in legal_moves(before) and move != "PU":
            other = legal_moves(before)[0]
            better = Hint(other, Reason.KEEP_HIGHER, "CJ", chances=(Chance(other, 0.9), Chance(move, 0.1)))
            if before.phase is Phase.PLAY and at % 2:
                points.append(TurningPoint(at, seat, move, other, True))
            else:
                mistakes.append(Mistake(at, seat, DECISIONS[before.phase], move, better, 1000 - at))
    return [Review(tuple(mistakes), Hindsight(False, 60, tuple(points)))]


def text(screen):
    return "\n".join(part["content"] for part in walk(to_view(screen).to_components()) if part["type"] == 10)


@pytest.mark.parametrize("look", [Look("de", Deck.GERMAN, EMOJIS), Look("en")])
@pytest.mark.parametrize("rules", [STRICT, PUB._replace(schieben=True, kontra_anyone=True)])
def test_every_page_is_within_limits(look, rules):
    for seed in range(12):
        *_, game = random_game(random.Random(seed), rules)
        view, reviews = reviewed(game, (0, 1, 2, None)[seed % 4]), all_wrong(game)
        assert_within_limits(verdict_screen(view, reviews, look))
        for page in range(1, len(steps_of(game)) + 1):
            assert_within_limits(step_screen(view, reviews, page, look))
    assert_within_limits(shared_screen(view, PLAYERS[0], look))


@pytest.mark.parametrize(
    ("bid", "needed"),
    [(27, "**Schneider** gebraucht"), (36, "**Schwarz** gebraucht"), (40, "**höchstens 36** wert")],
)
def test_an_overbid_game_says_what_was_needed(bid, needed):
    # Karo mit 1 is worth 18, with Schneider 27 and with Schwarz 36.
    hands = dealt(vorhand="CJ HJ DA DT DK DQ CA SA C7 S7", skat="H7 H8", rules=OFFICIAL)
    game = after(hands, f"1 {bid} 0 y 1 p 2 p 0 s 0 D.H7.H8 0 GU")
    assert needed in text(verdict_screen(reviewed(game, 0), [Review((), None)], Look("de")))


def test_a_stand_ins_moves_are_not_held_against_the_player():
    game = after(dealt(), "1 18 0 p 2 p 1 GH 1 GU")
    view = reviewed(game, 1)._replace(stood_in=frozenset(range(4)))
    shown = text(verdict_screen(view, all_wrong(game), Look("de")))
    assert "Kein klarer Fehler" in shown and "Vertretung" in shown


def test_a_run_of_bids_is_one_mistake_that_is_tried_again_from_its_start():
    game = after(dealt(), "1 18 0 y 1 20 0 y 1 22 0 p 2 p 1 GH 1 GU")
    bids = tuple(
        Mistake(at, 1, Decision.BID, game.moves[at][1], Hint("p", Reason.BEST_ON_AVERAGE), cost)
        for at, cost in ((2, 40), (4, 60))
    )
    screen = verdict_screen(reviewed(game, 1), [Review(bids, None)], Look("de"))
    assert text(screen).count("❗") == 1 and "bis 22 gereizt ·\xa0−60" in text(screen)
    assert screen[1].buttons[0].tap.at == 2
