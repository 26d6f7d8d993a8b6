"""The computer player. Each function is pure: the same view, seed and samples give the same answer.

`samples` is how many guesses at the hidden cards it may try. With 0 it needs no compiled code.
"""

import numpy as np

from bot.computer import asides, bidding
from bot.computer.cardplay import choose_card
from bot.computer.reasons import reason_for
from bot.views.advice import Hint, Reason, Strength
from rules import BIDS, Phase, SeatView
from rules.game import Act


def decide(view: SeatView, seed: int, samples: int, strength: Strength = Strength.STRONG) -> str:
    """One of `view.legal`."""
    rng = _random(seed)
    if len(view.legal) == 1:
        return view.legal[0]
    match view.phase:
        case Phase.AUCTION:
            return bidding.call(view, strength)
        case Phase.SKAT:
            return bidding.hand_or_skat(view, rng, samples)
        case Phase.DECLARING:
            return bidding.declare(view, rng, samples, strength)
        case Phase.PUSHING:
            return bidding.push(view)
    return choose_card(view, rng, samples, strength)


def aside(view: SeatView, seed: int, samples: int, strength: Strength, partner_gives_up: bool) -> str | None:
    """What it would do now outside the order of play, if anything."""
    rng = _random(seed)
    if view.phase is not Phase.PLAY or view.declarer is None:
        return None
    if view.offer and view.seat in view.offer.waiting_for:
        return asides.answer(view, rng, samples)
    if partner_gives_up and not view.offer and view.seat != view.declarer:
        return (
            None if samples and asides.gains_by_playing_on(view, rng, samples, declarer_gives_up=False) else Act.GIVE_UP
        )
    if (view.may_kontra or view.may_re) and strength is not Strength.EASY and asides.doubles(view, rng, samples):
        return Act.KONTRA if view.may_kontra else Act.RE
    return None


def hint(view: SeatView, seed: int, samples: int) -> Hint:
    move = decide(view, seed, samples)
    if len(view.legal) == 1:
        return Hint(move, Reason.ONLY_MOVE)
    match view.phase:
        case Phase.AUCTION if move == Act.PASS:
            return Hint(
                move, Reason.BID_TOO_HIGH if bidding.stays_in(view, BIDS[0], Strength.STRONG) else Reason.TOO_WEAK
            )
        case Phase.AUCTION:
            holding = bidding.Holding(view, bidding.asked_bid(view))
            games = holding.over_skats(_random(seed), min(samples, 16)), holding.as_hand_game()
            return Hint(move, Reason.WORTH_BIDDING, str(max(games, key=lambda game: game[1])[0]))
        case Phase.SKAT | Phase.PUSHING if move == Act.PICK_UP:
            return Hint(move, Reason.SKAT_HELPS)
        case Phase.SKAT | Phase.DECLARING:
            return Hint(move, Reason.BEST_GAME, move.split(".")[0])
        case Phase.PUSHING:
            return Hint(move, Reason.BEST_ON_AVERAGE)
    return Hint(move, reason_for(view, move))


def _random(seed: int) -> np.random.Generator:
    return np.random.default_rng(abs(seed))
