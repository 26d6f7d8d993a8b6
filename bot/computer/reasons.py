"""Why a card is played. A reason is given only if it is true of the position as the seat sees it."""

from bot.views.advice import Reason
from rules import DECK, Card, SeatView
from rules.cards import AUGEN


def reason_for(view: SeatView, card: Card) -> Reason:
    assert view.contract
    order, trick = view.order, (*view.trick, card)
    takes = order.best(trick) == len(view.trick)
    if view.contract.is_null or view.declarer is None:
        ducking = view.declarer in (None, view.seat)
        return Reason.STAY_UNDER if ducking and not takes else Reason.BEST_ON_AVERAGE
    if not view.trick:
        return _for_lead(view, card)
    if takes:
        return Reason.TAKE_TRICK if card in order.following[trick[0]] else Reason.TRUMP_IN
    holder = (view.leader + order.best(trick)) % 3
    if view.declarer not in (view.seat, holder):
        return Reason.SMEAR if AUGEN[card] else Reason.BEST_ON_AVERAGE
    cheapest = AUGEN[card] == min(AUGEN[each] for each in view.legal)
    return Reason.GIVE_LITTLE if cheapest else Reason.BEST_ON_AVERAGE


def _for_lead(view: SeatView, card: Card) -> Reason:
    order = view.order
    unseen = set(DECK).difference(view.hand, view.discards, *(trick.cards for trick in view.tricks))
    out = unseen & order.following[card]
    if card in order.trumps and view.seat == view.declarer and _trumps_left(view, len(out)):
        return Reason.DRAW_TRUMPS
    higher = (out | order.following[card].intersection(view.hand)) - {card}
    return (
        Reason.BEST_ON_AVERAGE if any(order.place[each] < order.place[card] for each in higher) else Reason.HIGHEST_LEFT
    )


def _trumps_left(view: SeatView, unseen: int) -> bool:
    """Unseen trumps may lie in the skat of a Hand game, and must if both defenders have failed to follow."""
    trumps = view.order.trumps
    rounds = (trick.cards for trick in view.tricks if trick.cards[0] in trumps)
    return unseen > 0 and not any(cards[1] not in trumps and cards[2] not in trumps for cards in rounds)
