"""The open-card solver: what a game comes to when all three see every card and make no mistake."""

from typing import NamedTuple

from bot.computer.augen_search import new_memory, search
from bot.computer.bits import Ints, augen_in, bits_of, trumps_of
from bot.computer.jit import compiled
from bot.computer.playout import LOST, WON, WON_SCHNEIDER, WON_SCHWARZ, outcome_for
from bot.computer.sweep_search import sweeps
from rules import Game
from rules.cards import ORDERS, augen
from rules.outcome import SCHNEIDER_WON_FROM
from rules.value import SCHNEIDER_UP_TO, WINNING_AUGEN


class Position(NamedTuple):
    """The start of the current trick. The hands, the leader's first, still hold the `forced` cards played to it."""

    first: int
    second: int
    third: int
    declarer: int  # counted from the leader
    trumps: int
    forced: int
    taken: int  # the declarer's Augen so far, with the skat


def position_of(game: Game) -> Position:
    assert game.contract and game.declarer is not None
    order, leader = ORDERS[game.contract.game_type], (game.turn - len(game.trick)) % 3
    first, second, third = (bits_of(game.hands[(leader + i) % 3] + game.trick[i : i + 1], order) for i in range(3))
    taken = game.augen_taken((game.declarer,)) + augen(game.skat)
    return Position(
        first, second, third, (game.declarer - leader) % 3, trumps_of(order), bits_of(game.trick, order), taken
    )


@compiled("int64(int64[::1], int64, int64, int64, int64, int64, int64, int64, int64)")
def bound(
    memory: Ints, first: int, second: int, third: int, declarer: int, trumps: int, forced: int, taken: int, goal: int
) -> int:
    """The declarer's final Augen are at least this, if it reaches the goal, or else at most this."""
    left = augen_in(first | second | third)
    return taken + search(memory.ctypes, first, second, third, declarer, trumps, left, goal - taken, forced)  # type: ignore[arg-type]


@compiled("int64(int64[::1], int64, int64, int64, int64, int64, int64, int64, boolean)")
def open_outcome(
    memory: Ints, first: int, second: int, third: int, declarer: int, trumps: int, forced: int, taken: int, clean: bool
) -> int:
    """`clean`: no trick so far has spoilt a Null or a Schwarz."""
    outcome = LOST
    if trumps:
        outcome = outcome_for(bound(memory, first, second, third, declarer, trumps, forced, taken, WINNING_AUGEN))
        if outcome in (LOST, WON):
            goal = SCHNEIDER_UP_TO + 1 if outcome == LOST else SCHNEIDER_WON_FROM
            reached = bound(memory, first, second, third, declarer, trumps, forced, taken, goal) >= goal
            outcome = outcome_for(goal if reached else goal - 1)
    if clean and (not trumps or outcome == WON_SCHNEIDER):  # noqa: SIM102
        if sweeps(memory.ctypes, first, second, third, declarer, trumps, forced):  # type: ignore[arg-type]
            return WON_SCHWARZ if trumps else WON
    return outcome


class Solver:
    """Answers for any position of a declared game. It remembers what it has searched, and serves one thread."""

    def __init__(self) -> None:
        self.memory = new_memory()

    def augen(self, game: Game) -> int:
        """The declarer's at the end, skat included."""
        position, goal = position_of(game), WINNING_AUGEN
        low, high = position.taken, position.taken + augen_in(position.first | position.second | position.third)
        sides = set()
        while low < high:
            goal = min(max(goal, low + 1), high)
            found = bound(self.memory, *position, goal)
            sides.add(found >= goal)
            low, high, goal = (found, high, found + 4) if found >= goal else (low, found, found - 3)
            if len(sides) == 2:  # small strides until the answer is fenced in, then halves
                goal = (low + high + 1) // 2
        return low

    def outcome(self, game: Game) -> int:
        """From `LOST_SCHNEIDER` to `WON_SCHWARZ`, by the cards alone: the bid and announcements do not count."""
        position = position_of(game)
        clean = all((trick.winner == game.declarer) == bool(position.trumps) for trick in game.tricks)
        return open_outcome(self.memory, *position, clean)

    def wins(self, game: Game) -> bool:
        """61 Augen, or no trick in a Null."""
        if game.contract and game.contract.is_null:
            return self.outcome(game) == WON
        return bound(self.memory, *position_of(game), WINNING_AUGEN) >= WINNING_AUGEN
