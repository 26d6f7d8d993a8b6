"""What a side may expect from a position, over guesses at the hidden cards. Compiled code is loaded on first use."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from bot.computer.bits import Floats, Ints
from bot.computer.knowledge import Knowledge
from bot.computer.network import trained

TELLING_SAMPLES = 16  # fewer say less than the networks alone
_MOST_SOLVED = 96


class Prospect(NamedTuple):
    worlds: Ints
    shares: Floats
    points: float


def rehearsed(known: Knowledge, rng: Generator, samples: int) -> Prospect:
    """By the networks' play."""
    from bot.computer.trials import NO_CARD, played_out
    from bot.computer.worlds import likely_worlds

    worlds, shares = likely_worlds(known, rng, samples)
    points = played_out(trained(), worlds, np.array([NO_CARD]), known.seat, known.stakes, 0.0)
    return Prospect(worlds, shares, float(shares @ points[:, 0]))


def weighed(known: Knowledge, rng: Generator, samples: int) -> Prospect:
    """Half by the networks' play and half with open cards."""
    from bot.computer.augen_search import new_memory
    from bot.computer.trials import NO_CARD, solved

    worlds, shares, played = rehearsed(known, rng, min(samples, _MOST_SOLVED))
    points = solved(new_memory(), worlds, np.array([NO_CARD]), known.seat, known.stakes)
    return Prospect(worlds, shares, (played + float(shares @ points[:, 0])) / 2)
