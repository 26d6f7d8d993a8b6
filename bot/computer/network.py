"""The small networks behind everything that is learned, and the bags of features that they read.

A network is one matrix of bytes. Each feature owns a row; the rows of a bag are summed and pass through one hidden
layer. Whole numbers run twice as fast as floats here, and give the same answer on every machine.
"""

from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from bot.computer.bits import Floats, Ints
from bot.computer.jit import jitable, when_compiled

Weights: TypeAlias = NDArray[np.int8]
Sums: TypeAlias = NDArray[np.int16]
Layers: TypeAlias = tuple[NDArray[np.int8], NDArray[np.int32]]

WIDTH, HIDDEN, ROWS = 128, 32, 4000
BIASES = HIDDEN  # the rows before it are the hidden layer; the rows after it are outputs, each with its bias last
OUTPUTS = BIASES + 1
FEATURES = OUTPUTS + 5
ONE = 128  # as a weight
_SUM_SHIFT = 2  # a sum must fit a byte too, so it is cut off below 4
_ONE_FIRED = ONE >> _SUM_SHIFT
MOST_FIRED = 127 / _ONE_FIRED

# The networks. A name that stands for several is followed by its variants.
CARD_NETS = 0  # declarer, defender, Null declarer, Null defender, Ramsch
OUTCOME_NETS = 5  # suit game, Grand, Null, Ramsch
TYPICAL_NETS = 9  # suit game, Grand, Null
BIDDING_NET = 12
NETS = 13

WEIGHTS_FILE = Path(__file__).with_name("weights.npz")
END, NEXT_ROW, FIRST, BAG = 0, 1, 2, 48  # a bag starts with its own end and the first row not yet given to a feature


@cache
def trained() -> Weights:
    with np.load(WEIGHTS_FILE) as stored:
        weights: Weights = stored["weights"]
    return weights


def save(weights: Weights, file: Path) -> None:
    np.savez_compressed(file, weights=weights)


@jitable
def new_bag() -> Ints:
    bag = np.empty(BAG, np.int64)
    bag[END], bag[NEXT_ROW] = FIRST, FEATURES
    return bag


@jitable
def note(bag: Ints, a: int, a_size: int, b: int, b_size: int, c: int, c_size: int) -> None:
    """Add the feature for this combination of three values. Each is capped to fit its size."""
    combination = (min(a, a_size - 1) * b_size + min(b, b_size - 1)) * c_size + min(c, c_size - 1)
    bag[np.uint32(bag[END])] = bag[NEXT_ROW] + combination
    bag[END] += 1
    bag[NEXT_ROW] += a_size * b_size * c_size


def add_rows(net: Weights, bag: Ints, base: Sums, total: Sums) -> None:
    """`total` becomes `base` and the rows of the bag."""
    total[:] = base + net[bag[FIRST : bag[END]]].sum(axis=0)


@when_compiled(add_rows)
def _add_rows(net: Weights, bag: Ints, base: Sums, total: Sums) -> None:
    for i in range(WIDTH):
        total[i] = base[i]
    at = FIRST
    while at + 4 <= bag[END]:  # four at a time spare most loads and stores of the total
        a, b, c, d = np.uint32(bag[at]), np.uint32(bag[at + 1]), np.uint32(bag[at + 2]), np.uint32(bag[at + 3])
        for i in range(WIDTH):
            total[i] += net[a, i] + net[b, i] + net[c, i] + net[d, i]
        at += 4
    for rest in range(at, bag[END]):
        a = np.uint32(bag[rest])
        for i in range(WIDTH):
            total[i] += net[a, i]


@jitable
def new_layers() -> Layers:
    """Room for `finish` to work in."""
    return np.empty(WIDTH, np.int8), np.empty(HIDDEN, np.int32)


def finish(net: Weights, total: Sums, layers: Layers) -> None:
    """Run the layers on summed rows."""
    fired = np.clip(total.astype(np.int32) >> _SUM_SHIFT, 0, 127)
    layers[1][:] = np.maximum(net[:HIDDEN] @ fired + net[BIASES, :HIDDEN].astype(np.int32) * _ONE_FIRED, 0)


@when_compiled(finish)
def _finish(net: Weights, total: Sums, layers: Layers) -> None:
    fired, hidden = layers
    for i in range(WIDTH):
        fired[i] = min(max(np.int16(total[i] >> _SUM_SHIFT), np.int16(0)), np.int16(127))
    for unit in range(HIDDEN):
        product = np.int32(0)
        for i in range(WIDTH):  # in 32 bits throughout, this becomes the processor's dot product of bytes
            product = np.int32(product + np.int32(net[unit, i]) * np.int32(fired[i]))
        hidden[unit] = product
    for unit in range(HIDDEN):
        hidden[unit] = max(np.int32(hidden[unit] + net[BIASES, unit] * _ONE_FIRED), np.int32(0))


@jitable
def output(net: Weights, layers: Layers, number: int) -> float:
    value = np.int32(np.int32(net[OUTPUTS + number, HIDDEN]) * ONE * _ONE_FIRED)
    for unit in range(HIDDEN):
        value = np.int32(value + net[OUTPUTS + number, unit] * layers[1][unit])
    return float(value / (ONE * ONE * _ONE_FIRED))


@jitable
def evaluate(net: Weights, bag: Ints, outputs: int) -> Floats:
    sums, layers, values = np.zeros((2, WIDTH), np.int16), new_layers(), np.empty(outputs, np.float32)
    add_rows(net, bag, sums[0], sums[1])
    finish(net, sums[1], layers)
    for number in range(outputs):
        values[number] = output(net, layers, number)
    return values
