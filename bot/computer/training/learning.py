"""Gradient descent on the lessons."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bot.computer.bits import RAMSCH, Floats
from bot.computer.card_sense import CARD_UNIT
from bot.computer.hand_sense import net_for
from bot.computer.jit import compiled, jitable
from bot.computer.network import (
    BIASES,
    BIDDING_NET,
    END,
    FEATURES,
    FIRST,
    HIDDEN,
    MOST_FIRED,
    NETS,
    ONE,
    OUTCOME_NETS,
    OUTPUTS,
    ROWS,
    TYPICAL_NETS,
    WIDTH,
    Weights,
)
from bot.computer.playout import OUTCOMES
from bot.computer.training.selfplay import OPENS, SHARED, TARGET

Lessons: TypeAlias = NDArray[np.int16]
Flags: TypeAlias = NDArray[np.bool_]

_HEAVIEST = np.float32(127 / ONE)
_ATTENTION = 8.0  # in list points: cards rated far below the best by this measure hardly count in the loss


def untrained(rng: np.random.Generator) -> Weights:
    weights = rng.normal(0, 0.04, (NETS, ROWS, WIDTH))
    weights[:, :HIDDEN] *= 3
    weights[:, BIASES] = 0.1
    return np.rint(weights * ONE).astype(np.int8)


@jitable
def _add(total: Floats, row: Floats) -> None:
    for i in range(WIDTH):
        total[i] += row[i]


@compiled("float32[:, ::1](float32[:, ::1], int16[:, ::1])")
def _summed(net: Floats, lessons: Lessons) -> Floats:
    """The first layer's output."""
    totals, shared = np.empty((len(lessons), WIDTH), np.float32), np.zeros(WIDTH, np.float32)
    for at in range(len(lessons)):
        if lessons[at, OPENS]:
            shared[:] = 0
            for feature in range(FIRST, lessons[at, SHARED]):
                _add(shared, net[lessons[at, feature]])
        total = totals[at]
        for i in range(WIDTH):
            total[i] = shared[i]
        for feature in range(lessons[at, SHARED], lessons[at, END]):
            _add(total, net[lessons[at, feature]])
        for i in range(WIDTH):
            total[i] = min(max(total[i], np.float32(0)), np.float32(MOST_FIRED))
    return totals


@compiled("void(float32[:, ::1], boolean[::1], int16[:, ::1], float32[:, ::1], float32[:, ::1])")
def _spread(gradient: Floats, touched: Flags, lessons: Lessons, summed: Floats, by_lesson: Floats) -> None:
    shared = np.zeros(WIDTH, np.float32)
    for at in range(len(lessons) - 1, -1, -1):
        slope = by_lesson[at]
        for i in range(WIDTH):
            slope[i] *= np.float32((summed[at, i] > 0) & (summed[at, i] < np.float32(MOST_FIRED)))
        _add(shared, slope)
        for feature in range(FIRST if lessons[at, OPENS] else lessons[at, SHARED], lessons[at, END]):
            touched[lessons[at, feature]] = True
            _add(gradient[lessons[at, feature]], shared if feature < lessons[at, SHARED] else slope)
        if lessons[at, OPENS]:
            shared[:] = 0


@compiled("void(float32[:, ::1], float32[:, ::1], boolean[::1], float32[:, ::1], float32[:, ::1], float32)")
def _adam(net: Floats, gradient: Floats, touched: Flags, mean: Floats, square: Floats, rate: float) -> None:
    """With a little weight decay, on the rows that the lessons touched. The gradient is left empty."""
    for row in np.flatnonzero(touched):
        for i in range(WIDTH):
            slope = gradient[row, i] + np.float32(1e-12)  # keeps the averages clear of slow denormal numbers
            mean[row, i] += np.float32(0.1) * (slope - mean[row, i])
            square[row, i] += np.float32(0.002) * (slope * slope - square[row, i])
            step = mean[row, i] / (np.sqrt(square[row, i]) + np.float32(3e-5))
            weight = net[row, i] - rate * (step + np.float32(0.02) * net[row, i])
            net[row, i] = min(max(weight, -_HEAVIEST), _HEAVIEST)
            gradient[row, i] = 0


def _errors(net: int, outputs: Floats, lessons: Lessons) -> tuple[Floats, float]:
    """The slope of the loss by each output, and the loss."""
    targets, errors = lessons[:, TARGET] / 1000, np.zeros_like(outputs)
    if net in (BIDDING_NET, net_for(OUTCOME_NETS, RAMSCH)):
        errors[:, 0] = outputs[:, 0] - targets
        return errors, float(np.mean(errors[:, 0] ** 2))
    if OUTCOME_NETS <= net < TYPICAL_NETS:
        odds, truth = np.exp(outputs - outputs.max(axis=1, keepdims=True)), np.eye(OUTCOMES)[targets.astype(int)]
        odds /= odds.sum(axis=1, keepdims=True)
        return (odds - truth).astype(np.float32), float(-np.log((odds * truth).sum(axis=1) + 1e-9).mean())

    starts, group = np.flatnonzero(lessons[:, OPENS]), np.cumsum(lessons[:, OPENS]) - 1
    logits = outputs[:, 0] * (1 if net >= TYPICAL_NETS else CARD_UNIT / _ATTENTION)
    shares = np.exp(logits - np.maximum.reduceat(logits, starts)[group])
    shares /= np.add.reduceat(shares, starts)[group]
    if net >= TYPICAL_NETS:
        errors[:, 0] = shares - targets
        return errors, float(-np.log(shares[starts] + 1e-9).mean())
    misses = outputs[:, 0] - targets
    errors[:, 0] = shares * (misses - np.add.reduceat(shares * misses, starts)[group]) / 2
    regret = np.maximum.reduceat(targets, starts) - np.add.reduceat(shares * targets, starts)
    return errors, float(regret.mean() * CARD_UNIT)


class Learner:
    def __init__(self, weights: Weights, *, resumed: bool = False) -> None:
        self._exact = weights.astype(np.float32) / ONE
        self._average = self._exact.copy()
        self._seen: Flags = np.zeros((NETS, ROWS), bool)
        if resumed:
            self._seen |= weights.any(axis=2)
        self._mean, self._square = np.zeros_like(self._exact), np.zeros_like(self._exact)
        self._gradient = np.zeros((ROWS, WIDTH), np.float32)

    def settle(self, share: float) -> None:
        """Move the average by this share towards the present weights, which jitter with every lucky game."""
        self._average[self._seen] += share * (self._exact[self._seen] - self._average[self._seen])

    def weights(self) -> Weights:
        """The average, rounded to bytes. The rows of features that never came up are empty."""
        weights = np.zeros(self._exact.shape, np.int8)
        weights[self._seen] = np.rint(self._average[self._seen] * ONE)
        return weights

    def learn(self, number: int, lessons: Lessons, rate: float) -> float:
        """One step for one network. Returns its loss before the step."""
        net, gradient = self._exact[number], self._gradient
        last = net[OUTPUTS:FEATURES]
        summed, touched = _summed(net, lessons), np.arange(ROWS) < FEATURES
        hidden = np.maximum(summed @ net[:HIDDEN].T + net[BIASES, :HIDDEN], 0)
        errors, loss = _errors(number, hidden @ last[:, :HIDDEN].T + last[:, HIDDEN], lessons)
        errors /= max(100, lessons[:, OPENS].sum())
        by_hidden = errors @ last[:, :HIDDEN] * (hidden > 0)
        gradient[OUTPUTS:FEATURES, :HIDDEN], gradient[OUTPUTS:FEATURES, HIDDEN] = errors.T @ hidden, errors.sum(axis=0)
        gradient[:HIDDEN], gradient[BIASES, :HIDDEN] = by_hidden.T @ summed, by_hidden.sum(axis=0)
        _spread(gradient, touched, lessons, summed, by_hidden @ net[:HIDDEN])
        self._seen[number] |= touched
        _adam(net, gradient, touched, self._mean[number], self._square[number], rate)
        return loss
