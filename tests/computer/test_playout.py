"""The compiled copy of trick play against the rules."""

from random import Random

import numpy as np
import pytest

from bot.computer.bits import bits_of, cards_of
from bot.computer.knowledge import knowledge_of
from bot.computer.playout import HANDS, SKAT, is_over, lay, legal_cards, outcome_of, ramsch_lead
from bot.computer.stakes import stakes_of
from bot.computer.worlds import likely_worlds
from rules import DECK, Contract, apply, legal_moves, result_of, view_for
from tests.computer.games import after, dealt, declared, played_on


@pytest.mark.parametrize("code", ["D", "SH", "G", "N", "R"])
def test_a_playout_follows_the_rules(code):
    rng = Random(code)
    for _ in range(40):
        game = declared(rng, code)
        view = view_for(game, 0)
        play = knowledge_of(view).now
        play[HANDS : SKAT + 1] = [bits_of(cards, view.order) for cards in (*game.hands, game.skat)]
        while not game.end:
            assert not is_over(play)
            assert set(cards_of(legal_cards(play), view.order)) == set(legal_moves(game))
            card = rng.choice(legal_moves(game))
            game = apply(game, game.turn, card)
            lay(play, view.order.place[card])
        assert is_over(play)
        result = result_of(game)
        if code == "R":
            assert ramsch_lead(play, 0) == result.points[0] - sum(result.points[1:]) / 2
        elif not result.facts.schwarz or result.won:  # losing Schwarz is too rare to have an outcome of its own
            stake = stakes_of(game.contract, game.bid)[abs(result.facts.spitzen), outcome_of(play)]
            assert stake == result.points + (50 if result.won else -90)


def test_stakes_count_an_overbid_game_as_lost():
    # Herz with 1 at a bid of 23: 20 falls short and is lost at 30; Schneider lifts it to 30.
    assert list(stakes_of(Contract.parse("H"), 23)[1]) == [-150, -150, -150, 80, 90]


@pytest.mark.parametrize("code", ["C", "GH", "NO", "R"])
def test_guessed_worlds_fit_all_that_was_seen(code):
    rng = Random(code)
    for _ in range(15):
        game = played_on(rng, declared(rng, code), rng.randrange(28))
        view = view_for(game, game.turn)
        worlds, shares = likely_worlds(knowledge_of(view), np.random.default_rng(1), 32)
        assert shares.sum() == pytest.approx(1)
        tricks = [(trick.leader, trick.cards) for trick in game.tricks] + [(view.leader, game.trick)]
        for world in worlds:
            *hands, skat = (set(cards_of(bits, view.order)) for bits in world[HANDS : SKAT + 1])
            assert [len(cards) for cards in (*hands, skat)] == [*map(len, game.hands), 2]
            assert skat.union(*hands, *(cards for _, cards in tricks)) == set(DECK)
            assert hands[view.seat] == set(view.hand) and skat >= set(view.discards)
            assert view.open_cards is None or hands[game.declarer] == set(view.open_cards)
            for leader, cards in tricks:
                for place, card in enumerate(cards):
                    suit = view.order.following[cards[0]]
                    assert card in suit or not hands[(leader + place) % 3] & suit


def test_a_grand_declarer_is_thought_to_hold_the_jacks():
    view = view_for(after(dealt("C7 C8 CK S7 S8 SQ H7 HK D7 D8"), "18 p p s G.CQ.C9"), 0)
    worlds, shares = likely_worlds(knowledge_of(view), np.random.default_rng(1), 400)
    jacks = [[sum(card[1] == "J" for card in cards_of(bits, view.order)) for bits in world[:4]] for world in worlds]
    _, declarer, _, skat = shares @ jacks
    assert declarer > 2.5 and skat < 0.05  # by chance alone, 1.8 and 0.36
