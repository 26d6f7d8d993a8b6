"""The strong computer's move for a person, with its reason and its chances."""

import numpy as np
from numpy.random import Generator

from bot.computer import bidding
from bot.computer.plans import bidding_plan, described, longest_suit
from bot.computer.player import decide, seeded
from bot.computer.prospects import TELLING_SAMPLES
from bot.computer.reasons import reason_for
from bot.views.advice import Chance, Hint, Reason
from rules import BIDS, Contract, Phase, SeatView
from rules.game import Act
from rules.value import worth

_SIFTING_SAMPLES = 32  # all cards get these, to find the next best
_SAMPLES_A_STEP = 16  # between two looks at the solver's budget


def hint(view: SeatView, seed: int, samples: int) -> Hint:
    move, rng = decide(view, seed, samples), seeded(seed + 1)
    return explained(view, move, rng, samples)._replace(chances=chances(view, move, rng, samples))


def explained(view: SeatView, move: str, rng: Generator, samples: int) -> Hint:
    """What speaks for a move that the computer has found."""
    if view.phase is Phase.PLAY:
        return Hint(move, *reason_for(view, move))
    if view.phase is Phase.AUCTION:
        return _in_the_auction(view, move, rng, samples)
    if move == Act.PICK_UP:
        return Hint(move, Reason.SKAT_HELPS if view.phase is Phase.SKAT else Reason.SKAT_MAY_RELIEVE)
    if view.phase is Phase.PUSHING:
        return Hint(move, Reason.SAFE_ENOUGH if move == Act.PUSH else Reason.PASS_ON_DANGER)
    code, *discards = move.split(".")
    return Hint(move, Reason.BEST_GAME, plan=described(Contract.parse(code), view.hand, tuple(discards)))


def _in_the_auction(view: SeatView, move: str, rng: Generator, samples: int) -> Hint:
    asked = bidding.asked_bid(view)
    if move == Act.PASS:
        plan = bidding_plan(view, rng, samples, BIDS[0])
        if plan and plan.limit >= asked:  # a closer look than the plan's has found the bid too high
            return Hint(move, Reason.BEST_ON_AVERAGE)
        return Hint(move, Reason.BID_TOO_HIGH if plan else Reason.TOO_WEAK, plan=plan or longest_suit(view.hand))
    plan = bidding_plan(view, rng, samples, asked)
    if not plan:
        return Hint(move, Reason.BEST_ON_AVERAGE)
    covered = worth(plan.contract, view.hand) >= asked
    return Hint(move, Reason.WORTH_BIDDING if covered else Reason.NEEDS_THE_SKAT, plan=plan)


def chances(view: SeatView, move: str, rng: Generator, samples: int) -> tuple[Chance, ...]:
    """With a declaration, or with a card and the best of the others; in other deals than those that chose it."""
    if samples < 2 * TELLING_SAMPLES or view.declarer is None or move == Act.PICK_UP:
        return ()
    from bot.computer.appraisal import POINTS, WINS, Cards, Declarations

    appraiser, moves = Cards(view) if view.phase is Phase.PLAY else Declarations(view), [move]
    if view.phase is Phase.PLAY and (others := [card for card in view.legal if card != move]):
        moves.append(others[int(appraiser.tried(others, rng, _SIFTING_SAMPLES)[POINTS].argmax())])
    steps = [appraiser.tried(moves, rng, _SAMPLES_A_STEP)[WINS]]
    while len(steps) * _SAMPLES_A_STEP < samples // 2 and not appraiser.spent:
        steps.append(appraiser.tried(moves, rng, _SAMPLES_A_STEP)[WINS])
    return tuple(map(Chance, moves, np.mean(steps, axis=0).tolist()))
