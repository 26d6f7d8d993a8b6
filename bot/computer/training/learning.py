"""Gradient descent on the lessons."""

import numpy as np

from bot.computer.bits import RAMSCH, Floats, Ints
from bot.computer.card_sense import CARD_UNIT
from bot.computer.hand_sense import net_for
from bot.computer.jit import compiled
from bot.computer.network import (
    BIASES,
    BIDDING_NET,
    END,
    FEATURES,
    FIRST,
    HIDDEN,
    NETS,
    OUTCOME_NETS,
    OUTPUTS,
    ROWS,
    TYPICAL_NETS,
    WIDTH,
    add_rows,
)
from bot.computer.playout import OUTCOMES
from bot.computer.training.selfplay import OPENS, TARGET

_ATTENTION = 8.0  # in list points: cards rated far below the best by this measure hardly count in the loss


def untrained(rng: np.random.Generator) -> Floats:
    weights = rng.normal(0, 0.04, (NETS, ROWS, WIDTH)).astype(np.float32)
    weights[:, :HIDDEN] *= 3
    weights[:, BIASES] = 0.1
    return weights


@compiled("float32[:, ::1](float32[:, ::1], int64[:, ::1])")
def _summed(net: Floats, lessons: Ints) -> Floats:
    totals = np.zeros((len(lessons), WIDTH), np.float32)
    for at in range(len(lessons)):
        add_rows(net, lessons[at], FIRST, totals[at])
    return totals


@compiled("void(float32[:, ::1], int64[:, ::1], float32[:, ::1])")
def _spread(gradient: Floats, lessons: Ints, by_lesson: Floats) -> None:
    for at in range(len(lessons)):
        for feature in range(FIRST, lessons[at, END]):
            row = np.uint32(lessons[at, feature])
            for i in range(WIDTH):
                gradient[row, i] += by_lesson[at, i]


@compiled("void(float32[:, ::1], float32[:, ::1], float32[:, ::1], float32[:, ::1], float32)")
def _adam(net: Floats, gradient: Floats, mean: Floats, square: Floats, rate: float) -> None:
    """With a little weight decay. The gradient is left empty."""
    for row in range(ROWS):
        for i in range(WIDTH):
            slope = gradient[row, i] + np.float32(1e-12)  # keeps the averages clear of slow denormal numbers
            mean[row, i] += np.float32(0.1) * (slope - mean[row, i])
            square[row, i] += np.float32(0.002) * (slope * slope - square[row, i])
            step = mean[row, i] / (np.sqrt(square[row, i]) + np.float32(3e-5))
            net[row, i] -= rate * (step + np.float32(0.02) * net[row, i])
            gradient[row, i] = 0


def _errors(net: int, outputs: Floats, lessons: Ints) -> tuple[Floats, float]:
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
    def __init__(self, weights: Floats) -> None:
        self.weights = weights
        self.seen = np.zeros((NETS, ROWS), bool)
        self.seen[:, :FEATURES] = True
        self._mean, self._square, self._gradient = np.zeros_like(weights), np.zeros_like(weights), weights[0] * 0

    def learn(self, number: int, lessons: Ints, rate: float) -> float:
        """One step for one network. Returns its loss before the step."""
        net, gradient = self.weights[number], self._gradient
        last = net[OUTPUTS:FEATURES]
        summed = np.maximum(_summed(net, lessons), 0)
        hidden = np.maximum(summed @ net[:HIDDEN].T + net[BIASES, :HIDDEN], 0)
        errors, loss = _errors(number, hidden @ last[:, :HIDDEN].T + last[:, HIDDEN], lessons)
        errors /= max(100, lessons[:, OPENS].sum())
        by_hidden = errors @ last[:, :HIDDEN] * (hidden > 0)
        gradient[OUTPUTS:FEATURES, :HIDDEN], gradient[OUTPUTS:FEATURES, HIDDEN] = errors.T @ hidden, errors.sum(axis=0)
        gradient[:HIDDEN], gradient[BIASES, :HIDDEN] = by_hidden.T @ summed, by_hidden.sum(axis=0)
        _spread(gradient, lessons, by_hidden @ net[:HIDDEN] * (summed > 0))
        self.seen[number] |= gradient.any(axis=1)
        _adam(net, gradient, self._mean[number], self._square[number], rate)
        return loss
