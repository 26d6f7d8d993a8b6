"""Why a card is played. A reason is given only if it is true of the position as the seat sees it.

Each function yields the reasons that hold, the most telling first.
"""

from collections.abc import Iterator
from typing import NamedTuple

from bot.computer.sight import FAT, Sight
from bot.views.advice import Reason
from rules import Card, SeatView
from rules.cards import ALL_AUGEN, AUGEN, TRUMP, augen
from rules.value import WINNING_AUGEN

_LEAN_TRICK = 7  # at most a king and a queen


class Why(NamedTuple):
    reason: Reason
    about: Card = ""


def reason_for(view: SeatView, card: Card) -> Why:
    assert view.contract
    sight = Sight(view)
    if len(view.legal) == 1:
        return Why(Reason.ONLY_MOVE)
    if _all_alike(sight):
        return Why(Reason.ALL_ALIKE)
    if view.declarer is None:
        reasons = _in_ramsch(sight, card)
    elif view.contract.is_null:
        reasons = _ducking(sight, card) if sight.declaring else _against_null(sight, card)
    else:
        reasons = _for_augen(sight, card)
    return next(reasons, Why(Reason.BEST_ON_AVERAGE))


def _all_alike(sight: Sight) -> bool:
    order = sight.order

    def effect(card: Card) -> tuple[object, ...]:
        return order.suit_of[card], sight.above(card), sight.holder(card), AUGEN[card] if order.trumps else 0

    return len(set(map(effect, sight.view.legal))) == 1


def _for_augen(sight: Sight, card: Card) -> Iterator[Why]:
    view, home = sight.view, sight.augen_home()
    goal = WINNING_AUGEN if sight.declaring else ALL_AUGEN - WINNING_AUGEN + 1
    if sight.secures(card) and home < goal <= home + augen((*view.trick, card)):
        yield Why(Reason.REACHES_61 if sight.declaring else Reason.REACHES_60)
    if not view.trick:
        yield from _leading(sight, card)
    elif sight.holder(card) == sight.seat:
        yield _taking(sight, card)
    else:
        yield from _staying_under(sight, card)


def _leading(sight: Sight, card: Card) -> Iterator[Why]:
    own, trump = sight.own(card), card in sight.order.trumps
    if trump and sight.declaring and any(map(sight.may_trump, sight.opponents)):
        yield Why(Reason.DRAW_FROM_THE_TOP if sight.secures(card) else Reason.DRAW_TRUMPS)
    if sight.secures(card):
        yield Why(Reason.SURE_TRICK)
    if sight.partner is not None and not trump:
        if sight.lacks(sight.opponents[0], card):
            yield Why(Reason.MAKE_HIM_TRUMP)
        if sight.lacks(sight.partner, card) and sight.may_trump(sight.partner):
            yield Why(Reason.PARTNER_MAY_TRUMP)
    if not sight.above(card):
        yield Why(Reason.HIGHEST_LEFT)
    if sight.partner is not None and not trump:
        yield from _opening_for_the_defence(sight, card)
    kept = [each for each in own if each != card]
    if kept and AUGEN[card] < FAT and len(sight.above(kept[0])) == 1:
        yield Why(Reason.FORCE_OUT, sight.above(kept[0])[0])
    if _voids(sight, card):
        yield Why(Reason.VOID_SUIT)
    if not trump and len(own) == max(_lengths(sight)) >= 3:
        yield Why(Reason.LONG_SUIT)
    if trump and not sight.declaring and len(own) < len(sight.view.hand):
        yield Why(Reason.OPEN_NO_SUIT)
    if AUGEN[card] == min(AUGEN[each] for each in own) < FAT:
        yield Why(Reason.CHEAP_LEAD)


def _opening_for_the_defence(sight: Sight, card: Card) -> Iterator[Why]:
    suit, length, lengths = sight.order.following[card], len(sight.own(card)), _lengths(sight)
    if any(trick.leader == sight.partner and trick.cards[0] in suit for trick in sight.view.tricks):
        yield Why(Reason.PARTNERS_SUIT)
    if sight.behind[0] == sight.view.declarer:
        if length == max(lengths) > min(lengths):
            yield Why(Reason.SHORT_WAY)
    elif length == min(lengths) < max(lengths):
        yield Why(Reason.LONG_WAY)


def _taking(sight: Sight, card: Card) -> Why:
    view = sight.view
    trumping = card not in sight.order.following[view.trick[0]]
    if not sight.secures(card):
        return Why(Reason.TRUMP_AHEAD if trumping else Reason.GET_AHEAD)
    if AUGEN[card] >= FAT and not trumping:
        return Why(Reason.BRING_HOME)
    if not sight.behind and (view.leader + sight.order.best(view.trick)) % 3 == sight.partner:
        return Why(Reason.TAKE_OVER)
    if trumping:
        return Why(Reason.TRUMP_IN)
    enough = sight.order.sort(each for each in view.legal if sight.secures(each))
    return Why(Reason.TAKE_CHEAPLY if len(enough) > 1 and card == enough[-1] else Reason.SURE_TRICK)


def _staying_under(sight: Sight, card: Card) -> Iterator[Why]:
    view, trick = sight.view, (*sight.view.trick, card)
    ahead = sight.order.sort(each for each in view.legal if sight.holder(each) == sight.seat)
    cheaper = [each for each in view.legal if AUGEN[each] < AUGEN[card]]
    if sight.holder(card) == sight.partner:
        if sight.secures(card):
            yield Why(Reason.SMEAR if AUGEN[card] else Reason.LEAVE_TO_PARTNER)
        if AUGEN[card] >= FAT and cheaper:
            yield Why(Reason.SMEAR_ON_A_CHANCE)
    elif AUGEN[card] >= FAT and cheaper and sight.may_beat(sight.partner, trick):
        yield Why(Reason.COUNT_ON_PARTNER)
    if _voids(sight, card) and card not in sight.order.following[trick[0]]:
        yield Why(Reason.VOID_SUIT)
    if ahead and ahead[0] not in sight.order.following[trick[0]] and augen(trick) <= _LEAN_TRICK:
        yield Why(Reason.SAVE_TRUMPS)
    if ahead:
        yield Why(Reason.HOLD_BACK, ahead[0])
    if not cheaper:
        yield Why(Reason.GIVE_LITTLE)
    for each in cheaper:
        top, *guards = sight.own(each)
        if guards == [each] and top != card and len(sight.above(top)) == 1:
            yield Why(Reason.KEEP_GUARD, top)
    if (top := sight.own(card)[0]) != card:
        yield Why(Reason.KEEP_HIGHER, top)


def _voids(sight: Sight, card: Card) -> bool:
    trumps = set(sight.order.trumps).intersection(sight.view.hand)
    still_played = not sight.out.isdisjoint(sight.order.following[card])
    return sight.own(card) == (card,) and card not in trumps and bool(trumps) and still_played


def _lengths(sight: Sight) -> list[int]:
    """Of the plain suits that the seat holds."""
    return [len(sight.own(card)) for card in sight.view.hand if sight.order.suit_of[card] != TRUMP]


def _ducking(sight: Sight, card: Card) -> Iterator[Why]:
    """For one who wants no trick."""
    view, own = sight.view, sight.own(card)
    if view.trick and sight.holder(card) != sight.seat:
        if card in sight.order.following[view.trick[0]]:
            under = [each for each in own if sight.holder(each) != sight.seat]
            yield Why(Reason.JUST_UNDER if len(under) > 1 and card == under[0] else Reason.STAY_UNDER)
        if sight.below(card):
            yield Why(Reason.SHED_DANGER)
        yield Why(Reason.STAY_UNDER)
    if not view.trick and len(own) == 1 and sight.above(card):
        yield Why(Reason.LAST_OF_SUIT)
    if _is_low(sight, card):
        yield Why(Reason.LOW_CARD)


def _against_null(sight: Sight, card: Card) -> Iterator[Why]:
    view, own = sight.view, sight.own(card)
    discarding = bool(view.trick) and card not in sight.order.following[view.trick[0]]
    if sight.holder(card) == view.declarer:
        yield Why(Reason.LEAVE_TO_DECLARER)
    if discarding:
        yield Why(Reason.LAST_OF_SUIT if len(own) == 1 else Reason.SHORTEN_SUIT)
    if view.declarer not in sight.behind and card == own[0] != own[-1]:
        yield Why(Reason.SHED_HIGH)
    if not sight.behind and sight.holder(card) == sight.seat:
        yield Why(Reason.GAIN_THE_LEAD)
    if not view.trick and sight.partner is not None and sight.lacks(sight.partner, card):
        yield Why(Reason.LET_PARTNER_SHED)
    if len(own) == 1:
        yield Why(Reason.LAST_OF_SUIT)
    if view.declarer in sight.behind and sight.holder(card) == sight.seat and _is_low(sight, card):
        yield Why(Reason.LOW_CARD)
    if card == own[0] != own[-1]:
        yield Why(Reason.SHED_HIGH)


def _in_ramsch(sight: Sight, card: Card) -> Iterator[Why]:
    view, taking = sight.view, sight.holder(card) == sight.seat
    if not taking and AUGEN[card] >= FAT:
        yield Why(Reason.SHED_AUGEN)
    if taking and not sight.behind and augen((*view.trick, card)) <= _LEAN_TRICK:
        yield Why(Reason.CHEAP_TRICK)
    yield from _ducking(sight, card)
    if card == sight.own(card)[0] != sight.own(card)[-1]:
        yield Why(Reason.SHED_HIGH)
    if view.trick and all(AUGEN[card] <= AUGEN[each] for each in view.legal):
        yield Why(Reason.GIVE_LITTLE)


def _is_low(sight: Sight, card: Card) -> bool:
    """Most cards of its suit that are still out would go over it, and one of them may yet be played."""
    overtaken = any(sight.may_beat(seat, (*sight.view.trick, card)) for seat in sight.opponents)
    return overtaken and len(sight.above(card)) > len(sight.below(card))
