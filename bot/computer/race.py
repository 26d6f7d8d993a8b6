"""Options race over ever more guessed worlds. Each drops out once it can hardly be better than the leader."""

from collections.abc import Iterator

import numpy as np

from bot.computer.bits import Floats, Ints

_FIRST_HEAT, _LONGEST_HEAT = 32, 192
_STANDARD_ERRORS = 2.0  # generous, since worlds from one walk are alike
_NOT_WORTH_FINDING = 0.5  # list points
_ESTIMATE_SHARE = 0.25  # stays however many worlds are tried, since guesses and playouts have faults of their own
_SURPRISE, _LEAST_SURPRISE = 1.5, 8.0  # one more world might set two options apart: by spreads, and in list points


def heats(worlds: int) -> Iterator[int]:
    """How many worlds each heat adds: as many as there were before."""
    done = 0
    while done < worlds:
        size = min(max(done, _FIRST_HEAT), _LONGEST_HEAT, worlds - done)
        done += size
        yield size


class Tally:
    """The points that one way of trying has given each option so far."""

    def __init__(self, options: int) -> None:
        self.worlds, self.sums, self.products = 0.0, np.zeros(options), np.zeros((options, options))

    def add(self, racing: Ints, points: Floats, times: Floats) -> None:
        """`points` by world and racing option; `times` is how often each world was drawn."""
        weighed = points.T * times.astype(np.float64)
        self.worlds += float(times.sum())
        self.sums[racing] += weighed.sum(axis=1)
        self.products[np.ix_(racing, racing)] += weighed @ points

    def means(self, racing: Ints) -> Floats:
        return (self.sums[racing] / self.worlds).astype(np.float32)

    def doubts(self, racing: Ints, leader: int) -> Floats:
        """The variance of each option's mean gap to the leader."""
        means, squares = self.sums / self.worlds, self.products / self.worlds
        spread = max(0.0, squares[leader, leader] - means[leader] ** 2) ** 0.5
        gaps = squares.diagonal() - 2 * squares[leader] + squares[leader, leader] - (means - means[leader]) ** 2
        surprise = max(_SURPRISE * spread, _LEAST_SURPRISE) ** 2 / self.worlds
        doubts: Floats = (gaps[racing].clip(0) + surprise) / self.worlds
        return doubts


def still_racing(
    racing: Ints, estimates: Floats, error: float, leanings: Floats, *tallies: tuple[float, Tally]
) -> Ints:
    """The leader first. A network's estimates, off by about `error`, are weighed against a share of each tally."""
    found = leanings[racing] + sum(share * tally.means(racing) for share, tally in tallies)
    favourite = int(racing[estimates[racing].argmax()])
    doubts = np.sum([share**2 * tally.doubts(racing, favourite) for share, tally in tallies], axis=0)
    trust = 1 / (1 + _ESTIMATE_SHARE + doubts / error**2)
    gaps = trust * (found - found[racing == favourite]) + (1 - trust) * (estimates[racing] - estimates[favourite])

    leader = int(racing[gaps.argmax()])
    doubts = np.sum([share**2 * tally.doubts(racing, leader) for share, tally in tallies], axis=0)
    errors = (1 / doubts + 1 / error**2) ** -0.5
    hopeful = gaps + _STANDARD_ERRORS * errors > gaps.max() + _NOT_WORTH_FINDING
    return np.array([leader, *racing[hopeful & (racing != leader)]])
