"""What a seat's options are worth over guessed deals: list points, and the share of wins. Needs compiled code."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from bot.computer import bidding
from bot.computer.augen_search import WORK, new_memory
from bot.computer.bits import Floats
from bot.computer.knowledge import knowledge_of
from bot.computer.network import trained
from bot.computer.player import seeded
from bot.computer.trials import NO_CARD, played_out, solved
from bot.computer.worlds import likely_worlds
from rules import Card, Contract, SeatView

POINTS, WINS = 0, 1  # the rows of an appraisal, which has a column for each option
_MOST_POSITIONS = 2_500_000  # the solver's budget for one decision; counting positions keeps the answer pure


class Cards:
    """Half by the networks' play and half with open cards, all cards in the same guessed deals."""

    def __init__(self, view: SeatView) -> None:
        self.view, self.known, self.memory = view, knowledge_of(view), new_memory()

    def tried(self, cards: Sequence[Card], rng: Generator, samples: int) -> Floats:
        known, places = self.known, np.array([self.view.order.place[card] for card in cards])
        worlds, shares = likely_worlds(known, rng, samples)
        played = _summed(played_out(trained(), worlds, places, known.seat, known.stakes, 0.0), shares)
        if self.view.declarer is None:
            return played
        return (played + _summed(solved(self.memory, worlds, places, known.seat, known.stakes), shares)) / 2

    @property
    def spent(self) -> bool:
        return bool(self.memory[WORK] > _MOST_POSITIONS)


class Declarations:
    """By the networks' play, as the computer rehearses its own."""

    spent = False

    def __init__(self, view: SeatView) -> None:
        self.view = view

    def tried(self, moves: Sequence[str], rng: Generator, samples: int) -> Floats:
        seed, columns = bidding.same_luck(rng), []
        for move in moves:
            code, *discards = move.split(".")
            known = bidding.declared(self.view, Contract.parse(code), tuple(discards))
            worlds, shares = likely_worlds(known, seeded(seed), samples)
            points = played_out(trained(), worlds, np.array([NO_CARD]), known.seat, known.stakes, 0.0)
            columns.append(_summed(points, shares))
        return np.hstack(columns)


def _summed(points: Floats, shares: Floats) -> Floats:
    return np.array([shares @ points, shares @ (points > 0)])
