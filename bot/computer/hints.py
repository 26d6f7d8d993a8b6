"""The strong computer's move for a person, with its reason and its chances."""

from numpy.random import Generator

from bot.computer import bidding
from bot.computer.plans import bidding_plan, described, longest_suit
from bot.computer.player import decide, seeded
from bot.computer.prospects import TELLING_SAMPLES
from bot.computer.reasons import reason_for
from bot.views.advice import Chance, Hint, Reason
from rules import BIDS, Card, Contract, Phase, SeatView
from rules.game import Act
from rules.value import worth

_SAMPLES_A_STEP = 16
_SIFTING_STEPS = 2  # all cards take these; only the two that are named go on


def hint(view: SeatView, seed: int, samples: int) -> Hint:
    move, rng = decide(view, seed, samples), seeded(seed + 1)
    advice = explained(view, move, rng, samples)
    if samples < TELLING_SAMPLES:
        return advice
    if view.phase is Phase.PLAY and view.declarer is not None:
        return advice._replace(chances=card_chances(view, move, rng, samples))
    if advice.reason is Reason.BEST_GAME:
        from bot.computer.appraisal import CHANCE, Declarations

        return advice._replace(
            chances=(Chance(move, float(Declarations(view).tried([move], rng, samples)[CHANCE, 0])),)
        )
    return advice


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
        return Hint(move, Reason.BID_TOO_HIGH if plan else Reason.TOO_WEAK, plan=plan or longest_suit(view.hand))
    plan = bidding_plan(view, rng, samples, asked)
    if not plan:
        return Hint(move, Reason.BEST_ON_AVERAGE)
    covered = worth(plan.contract, view.hand) >= asked
    return Hint(move, Reason.WORTH_BIDDING if covered else Reason.NEEDS_THE_SKAT, plan=plan)


def card_chances(view: SeatView, best: Card, rng: Generator, samples: int) -> tuple[Chance, ...]:
    """With this card and with the best of the others, in other deals than those that chose it."""
    from bot.computer.appraisal import CHANCE, POINTS, Cards

    appraiser, cards = Cards(view), [best, *(card for card in view.legal if card != best)]
    if len(cards) > 2:
        sifted = appraiser.tried(cards[1:], rng, min(samples, _SIFTING_STEPS * _SAMPLES_A_STEP))
        cards = [best, cards[1 + int(sifted[POINTS].argmax())]]
    steps = [appraiser.tried(cards, rng, _SAMPLES_A_STEP)[CHANCE]]
    while len(steps) < samples // _SAMPLES_A_STEP and not appraiser.spent:
        steps.append(appraiser.tried(cards, rng, _SAMPLES_A_STEP)[CHANCE])
    return tuple(Chance(card, float(sum(step[n] for step in steps)) / len(steps)) for n, card in enumerate(cards))
