"""The small networks behind everything that is learned, and the bags of features that they read.

A network is one matrix. Each feature owns a row; the rows of a bag are summed and pass through one hidden layer.
"""

from functools import cache
from pathlib import Path

import numpy as np

from bot.computer.bits import Floats, Ints
from bot.computer.jit import jitable, when_compiled

WIDTH, HIDDEN, ROWS = 96, 32, 2400
BIASES = HIDDEN  # the rows before it are the hidden layer; the rows after it are outputs, each with its bias last
OUTPUTS = BIASES + 1
FEATURES = OUTPUTS + 5

# The networks. A name that stands for several is followed by its variants.
CARD_NETS = 0  # declarer, defender, Null declarer, Null defender, Ramsch
OUTCOME_NETS = 5  # suit game, Grand, Null, Ramsch
TYPICAL_NETS = 9  # suit game, Grand, Null
BIDDING_NET = 12
NETS = 13

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
END, NEXT_ROW, FIRST, BAG = 0, 1, 2, 72  # a bag starts with its own end and the first row not yet given to a feature


@cache
def trained() -> Floats:
    with np.load(WEIGHTS_FILE) as stored:
        weights: Floats = stored["steps"] * stored["scales"]
    return weights


def save(weights: Floats, file: Path) -> None:
    """A byte for each weight."""
    scales = np.abs(weights).max(axis=-1, keepdims=True) / np.float32(127)
    np.savez_compressed(file, steps=np.rint(weights / np.maximum(scales, 1e-12)).astype(np.int8), scales=scales)


@jitable
def new_bag() -> Ints:
    bag = np.empty(BAG, np.int64)
    bag[END], bag[NEXT_ROW] = FIRST, FEATURES
    return bag


@jitable
def note(bag: Ints, a: int, a_size: int, b: int, b_size: int, c: int, c_size: int) -> None:
    """Add the feature for this combination of three values. Each is capped to fit its size."""
    combination = (min(a, a_size - 1) * b_size + min(b, b_size - 1)) * c_size + min(c, c_size - 1)
    bag[bag[END]] = bag[NEXT_ROW] + combination
    bag[END] += 1
    bag[NEXT_ROW] += a_size * b_size * c_size


def add_rows(net: Floats, bag: Ints, start: int, total: Floats) -> None:
    total += net[bag[start : bag[END]]].sum(axis=0)


@when_compiled(add_rows)
def _add_rows(net: Floats, bag: Ints, start: int, total: Floats) -> None:
    at = start
    while at + 4 <= bag[END]:  # four at a time spare most loads and stores of the total
        a, b, c, d = np.uint32(bag[at]), np.uint32(bag[at + 1]), np.uint32(bag[at + 2]), np.uint32(bag[at + 3])
        for i in range(WIDTH):
            total[i] += net[a, i] + net[b, i] + net[c, i] + net[d, i]
        at += 4
    for rest in range(at, bag[END]):
        a = np.uint32(bag[rest])
        for i in range(WIDTH):
            total[i] += net[a, i]


def finish(net: Floats, total: Floats, outputs: int) -> None:
    """Run the layers on summed rows. The outputs replace the start of `total`."""
    hidden = np.maximum(net[:HIDDEN] @ np.maximum(total, 0) + net[BIASES, :HIDDEN], 0)
    last = net[OUTPUTS : OUTPUTS + outputs]
    total[:outputs] = last[:, :HIDDEN] @ hidden + last[:, HIDDEN]


@when_compiled(finish)
def _finish(net: Floats, total: Floats, outputs: int) -> None:
    zero, hidden = np.float32(0), np.empty(HIDDEN, np.float32)
    for i in range(WIDTH):
        total[i] = max(total[i], zero)
    for unit in range(0, HIDDEN, 4):
        a = b = c = d = zero
        for i in range(WIDTH):
            a += net[unit, i] * total[i]
            b += net[unit + 1, i] * total[i]
            c += net[unit + 2, i] * total[i]
            d += net[unit + 3, i] * total[i]
        hidden[unit], hidden[unit + 1], hidden[unit + 2], hidden[unit + 3] = a, b, c, d
    for output in range(outputs):
        value = net[OUTPUTS + output, HIDDEN]
        for unit in range(HIDDEN):
            value += net[OUTPUTS + output, unit] * max(hidden[unit] + net[BIASES, unit], zero)
        total[output] = value


@jitable
def evaluate(net: Floats, bag: Ints, outputs: int) -> Floats:
    total = np.zeros(WIDTH, np.float32)
    add_rows(net, bag, FIRST, total)
    finish(net, total, outputs)
    return total
