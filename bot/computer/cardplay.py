"""Choosing a card."""

import numpy as np
from numpy.random import Generator

from bot.computer.bits import Floats, Ints
from bot.computer.card_sense import rate_cards
from bot.computer.knowledge import Knowledge, knowledge_of
from bot.computer.network import trained
from bot.computer.playout import DECLARER, NOBODY
from bot.views.advice import Strength
from rules import Card, SeatView
from rules.cards import AUGEN, augen

_SOLVED_SHARE = 0.6  # of a card's score; the rest comes from games played out
_RATING_SHARE = 0.25  # is added, so that among equal cards it plays the one that a partner understands
_AN_AUGE = 0.1  # in list points
_POSITIONS_A_SAMPLE = 12_000  # the solver's budget; counting positions rather than seconds keeps a decision pure
_WORLDS_A_STEP = 8
_SLIP, _SLIP_AUGEN = 80.0, 4  # how far the weakest player's card may be from the best, in list points and in Augen


def choose_card(view: SeatView, rng: Generator, samples: int, strength: Strength) -> Card:
    known, ratings = knowledge_of(view), np.zeros(32, np.float32)
    cards = np.array([view.order.place[card] for card in view.legal])
    rate_cards(trained(), known.now, ratings)
    if strength is Strength.STRONG and samples:
        return view.legal[_searched(known, cards, ratings[cards], rng, samples)]
    best = view.legal[int(ratings[cards].argmax())]
    return _slipped(view, best, ratings, rng) if strength is Strength.EASY else best


def _slipped(view: SeatView, best: Card, ratings: Floats, rng: Generator) -> Card:
    """A beginner's choice: often not the best card, but he neither throws away Augen nor lets an easy trick go."""

    def takes(card: Card) -> bool:
        return view.order.best((*view.trick, card)) == len(view.trick)

    alike = [card for card in view.legal if abs(AUGEN[card] - AUGEN[best]) <= _SLIP_AUGEN]
    if augen(view.trick) > 2 * _SLIP_AUGEN or not view.order.trumps:
        alike = [card for card in alike if takes(card) == takes(best)]
    return max(alike, key=lambda card: ratings[view.order.place[card]] + rng.uniform(0, _SLIP))


def _searched(known: Knowledge, cards: Ints, ratings: Floats, rng: Generator, samples: int) -> int:
    """The index of the best card."""
    from bot.computer.augen_search import WORK, new_memory
    from bot.computer.trials import played_out, solved
    from bot.computer.worlds import likely_worlds

    worlds, shares = likely_worlds(known, rng, samples)
    played = played_out(trained(), worlds, cards, known.seat, known.stakes, _AN_AUGE)
    scores: Floats = (1 - _SOLVED_SHARE) * (shares @ played) + (_RATING_SHARE + 4 / samples) * ratings
    if known.now[DECLARER] == NOBODY:
        return int(scores.argmax())

    # The solver is dear, so cards drop out of the race as soon as they are clearly behind.
    memory, points, racing = new_memory(), np.zeros_like(played), np.arange(len(cards))
    for done in range(_WORLDS_A_STEP, len(worlds) + _WORLDS_A_STEP, _WORLDS_A_STEP):
        step = slice(done - _WORLDS_A_STEP, done)
        points[step, racing] = _SOLVED_SHARE * solved(memory, worlds[step], cards[racing], known.seat, known.stakes)
        totals = scores[racing] + np.average(points[:done, racing], axis=0, weights=shares[:done])
        spread = (points[:done, racing] - points[:done, racing[[totals.argmax()]]]).std(axis=0)
        close = totals.max() - totals <= 2 * spread / np.sqrt(done) + np.ptp(known.stakes[1]) / 2 / done
        best, racing = racing[totals.argmax()], racing[close]
        if len(racing) == 1 or memory[WORK] > samples * _POSITIONS_A_SAMPLE:
            break
    return int(best)
