"""The strong computer's move for a person, with its reason."""

from bot.computer import bidding
from bot.computer.player import decide, seeded
from bot.computer.reasons import reason_for
from bot.views.advice import Hint, Reason, Strength
from rules import BIDS, Phase, SeatView
from rules.game import Act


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
            games = holding.over_skats(seeded(seed), min(samples, 16)), holding.as_hand_game()
            return Hint(move, Reason.WORTH_BIDDING, str(max(games, key=lambda game: game[1])[0]))
        case Phase.SKAT | Phase.PUSHING if move == Act.PICK_UP:
            return Hint(move, Reason.SKAT_HELPS)
        case Phase.SKAT | Phase.DECLARING:
            return Hint(move, Reason.BEST_GAME, move.split(".")[0])
        case Phase.PUSHING:
            return Hint(move, Reason.BEST_ON_AVERAGE)
    return Hint(move, reason_for(view, move))
