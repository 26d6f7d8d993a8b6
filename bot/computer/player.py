"""The computer player. Each function is pure: the same view, seed and samples give the same answer.

`samples` is how many guesses at the hidden cards it may try. With 0 it needs no compiled code.
"""

import numpy as np

from bot.computer import asides, bidding
from bot.computer.cardplay import choose_card
from bot.views.advice import Strength
from rules import Phase, SeatView
from rules.game import Act


def decide(view: SeatView, seed: int, samples: int, strength: Strength = Strength.STRONG) -> str:
    """One of `view.legal`."""
    rng = seeded(seed)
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
    rng = seeded(seed)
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


def seeded(seed: int) -> np.random.Generator:
    return np.random.default_rng(abs(seed))
