"""What each outcome of a game is worth on the list: the declarer's points less those of a defender."""

from functools import lru_cache

import numpy as np

from bot.computer.bits import Floats
from bot.computer.playout import LOST_SCHNEIDER, OUTCOMES, WON, WON_SCHNEIDER, WON_SCHWARZ
from rules import Contract
from rules.contracts import HAND_CONTRACTS, SKAT_CONTRACTS
from rules.scorelist import DEFENCE_BONUS, GAME_BONUS
from rules.value import Facts, score

CONTRACTS = SKAT_CONTRACTS + HAND_CONTRACTS
MOST_SPITZEN = 11
BARRED = -1e6


def _points(contract: Contract, spitzen: int, bid: int, doublings: int, outcome: int) -> float:
    if not contract.may_follow(bid):
        return BARRED
    made = outcome >= (WON_SCHWARZ if contract.schwarz else WON_SCHNEIDER if contract.schneider else WON)
    schneider = outcome == LOST_SCHNEIDER or outcome >= WON_SCHNEIDER
    result = score(Facts(contract, spitzen, made, schneider, outcome == WON_SCHWARZ, bid))
    return (result.points << doublings) + (GAME_BONUS if result.won else -GAME_BONUS - DEFENCE_BONUS[3])


@lru_cache(maxsize=4096)
def stakes_of(contract: Contract, bid: int, doublings: int = 0) -> Floats:
    """By Spitzen and outcome."""
    rows = [[_points(contract, n, bid, doublings, each) for each in range(OUTCOMES)] for n in range(MOST_SPITZEN + 1)]
    return np.array(rows, np.float32)


def all_stakes(bid: int, doublings: int = 0) -> Floats:
    """By contract, Spitzen and outcome."""
    return np.array([stakes_of(contract, bid, doublings) for contract in CONTRACTS])
