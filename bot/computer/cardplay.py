"""Choosing a card."""

import numpy as np
from numpy.random import Generator

from bot.computer.bits import ACES, JACKS, Floats, Ints, count
from bot.computer.card_sense import rate_cards
from bot.computer.habits import habit
from bot.computer.knowledge import Knowledge, knowledge_of
from bot.computer.network import trained
from bot.computer.playout import DECLARER, HANDS, LACKS, LED, NOBODY, PLAYED, TRICK, TRUMPS
from bot.computer.race import Tally, heats, still_racing
from bot.computer.shortlist import is_gift, is_risked, sensible_cards
from bot.computer.sight import Sight
from bot.views.advice import Strength
from rules import Card, SeatView

# In list points.
_HABIT = {Strength.EASY: 25.0, Strength.MIDDLING: 1.0, Strength.STRONG: 0.5}  # for a card e times as habitual
_GIFT = 8.0  # what an ace or ten must gain to go into a lost trick
_WHIM = 12.0  # the easy level's ratings are off by up to this
_AN_AUGE = 0.1

# The solver's share of a card's score, by the cards in the hand; the rest comes from games played out. In the last
# tricks little is left to hide, and a playout mostly shows the slips that the network would make there.
_SOLVED_SHARES = (0.0, 0.0, 0.5, 0.7, 0.75, 0.65, 0.55, 0.5, 0.45, 0.45, 0.45)
_RATING_ERRORS = (0, 0, 30, 30, 30, 25, 20, 18, 16, 13, 8)  # in list points; the network knows openings best
_WORLDS_A_SAMPLE = 2  # if the choice stays close
_POSITIONS_A_WORLD = 2_000  # the solver's budget; counting positions rather than seconds keeps a decision pure
_THIN = 0.1  # with a tenth of the worlds solved, the solver has about half its share


def choose_card(view: SeatView, rng: Generator, samples: int, strength: Strength) -> Card:
    sight = Sight(view)
    cards = sensible_cards(sight)
    if strength is Strength.EASY:
        cards = [card for card in cards if not is_risked(sight, card)] or cards
    if len(cards) == 1:
        return cards[0]
    known, places = knowledge_of(view), np.array([view.order.place[card] for card in cards])
    ratings = np.zeros(32, np.float32)
    rate_cards(trained(), _half_forgotten(known.now) if strength is Strength.EASY else known.now, ratings)
    leanings = _HABIT[strength] * np.log([habit(known.now, place) for place in places])
    leanings -= [_GIFT if is_gift(sight, card) else 0 for card in cards]
    if strength is Strength.STRONG and samples:
        return cards[_searched(known, places, ratings[places], leanings, rng, samples)]
    if strength is Strength.EASY:
        leanings += rng.uniform(0, _WHIM, len(cards))
    return cards[int((ratings[places] + leanings).argmax())]


def _half_forgotten(now: Ints) -> Ints:
    """A casual player notices the jacks and aces go, but neither counts the rest nor marks who lacks a suit."""
    play = now.copy()
    play[LACKS : LACKS + 3] = play[LED : LED + 3] = 0
    if play[TRUMPS]:
        play[PLAYED : PLAYED + 3] &= JACKS | ACES | play[TRICK]
    return play


def _searched(known: Knowledge, cards: Ints, ratings: Floats, leanings: Floats, rng: Generator, samples: int) -> int:
    """The index of the best card."""
    from bot.computer.augen_search import WORK, new_memory
    from bot.computer.trials import played_out, solved
    from bot.computer.worlds import likely_worlds

    racing, memory = np.arange(len(cards)), new_memory()
    held = count(known.now[HANDS + known.seat])
    by_play, by_solver = Tally(len(cards)), Tally(len(cards))
    for size in heats(_WORLDS_A_SAMPLE * samples):
        worlds, shares = likely_worlds(known, rng, size)
        times, tried = size * shares, cards[racing]
        by_play.add(racing, played_out(trained(), worlds, tried, known.seat, known.stakes, _AN_AUGE), times)
        tallies = [(1.0, by_play)]
        if known.now[DECLARER] != NOBODY:
            points: list[Floats] = []
            while len(points) < len(worlds) and memory[WORK] < _POSITIONS_A_WORLD * by_play.worlds:
                points.append(solved(memory, worlds[len(points) :][:1], tried, known.seat, known.stakes)[0])
            if points:
                by_solver.add(racing, np.array(points), times[: len(points)])
            # Early in a game the budget covers few of the worlds, and the solver's word counts for less.
            share = _SOLVED_SHARES[held] / (1 + _THIN * (by_play.worlds / by_solver.worlds - 1))
            tallies = [(1 - share, by_play), (share, by_solver)]
        racing = still_racing(racing, ratings, _RATING_ERRORS[held], leanings, *tallies)
        if len(racing) == 1:
            break
    return int(racing[0])
