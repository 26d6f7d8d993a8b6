"""What the networks are told about a card: the position, the card's suit and the card itself, as its player sees them.

The three parts follow each other in one bag, so that cards which share a part need its rows summed only once.
"""

import numpy as np

from bot.computer.bits import (
    ACES,
    ALL_CARDS,
    JACKS,
    TENS,
    Ints,
    augen_in,
    augen_of,
    beating,
    count,
    exposed,
    highest,
    lowest,
    suit_of,
)
from bot.computer.jit import jitable, subroutine
from bot.computer.network import NEXT_ROW, note
from bot.computer.playout import (
    BEST,
    DECLARER,
    HAND_GAME,
    HANDS,
    HOLDER,
    LACKS,
    LAID,
    LEAD,
    LED,
    NOBODY,
    OPEN,
    PLAYED,
    SKAT,
    TAKEN,
    TRICK,
    TRICKS,
    TRUMPS,
    TURN,
)

_AUGEN_BANDS = np.searchsorted([21, 31, 41, 50, 56, 60, 61, 80, 90], np.arange(121), side="right")
_CARD_BANDS = np.searchsorted([2, 4, 10], np.arange(12), side="right")


@jitable
def sight(play: Ints) -> tuple[int, int, int, int]:
    """His hand, the cards that the others may hold, those of them that lie open, and the declarer's place from his."""
    seat, declarer = play[TURN], play[DECLARER]
    hand = play[HANDS + seat]
    out = ALL_CARDS & ~(hand | play[PLAYED] | play[PLAYED + 1] | play[PLAYED + 2])
    if seat == declarer and not play[HAND_GAME]:
        out &= ~play[SKAT]
    shown = play[HANDS + declarer] if play[OPEN] and seat != declarer else 0
    return hand, out, shown, 0 if declarer == NOBODY else _seats_on(declarer, 3 - seat)


@jitable
def _seats_on(seat: int, steps: int) -> int:
    return seat + steps - 3 if seat + steps >= 3 else seat + steps


@jitable
def _others(play: Ints, field: int) -> tuple[int, int]:
    """The field of the next and of the previous player."""
    return play[field + _seats_on(play[TURN], 1)], play[field + _seats_on(play[TURN], 2)]


@jitable
def _of_others(play: Ints, field: int, cards: int) -> int:
    """Two bits: whether the next and the previous player have any of the cards in this field."""
    following, previous = _others(play, field)
    return (1 if following & cards else 0) + (2 if previous & cards else 0)


@jitable
def _where(cards: int, hand: int, out: int) -> int:
    return 1 if cards & hand else 2 if cards & out else 0


@jitable
def _rank(card: int, trumps: int) -> int:
    return card if trumps >> card & 1 else 11 + card - highest(suit_of(card, trumps))


@jitable
def _pattern(hand: int, live: int, most: int, trumps: int) -> int:
    """A one, then a bit for each of the highest live cards (in a Null, the lowest): is it in the hand?"""
    pattern = 1
    for _ in range(min(most, count(live))):
        card = live & -live if trumps else 1 << lowest(live)
        pattern, live = 2 * pattern + (1 if hand & card else 0), live ^ card
    return pattern


@jitable
def _standing(play: Ints, place: int) -> tuple[int, int]:
    """The Augen that he knows his side to have, and the other side. In a Ramsch, the most that another has."""
    own, (following, previous) = play[TAKEN + play[TURN]], _others(play, TAKEN)
    if play[DECLARER] == NOBODY:
        return own, max(following, previous)
    if place:
        return (own + previous, following) if place == 1 else (own + following, previous)
    return own + (0 if play[HAND_GAME] else augen_in(play[SKAT])), following + previous


@jitable
def _seating(play: Ints, place: int) -> int:
    """Where he and the declarer sit in this trick and, if he is last, who holds it."""
    return int(3 * (play[LAID] + (play[LAID] == 2 and play[HOLDER] == _seats_on(play[TURN], 1))) + place)


@jitable
def _null_danger(suit: int, hand: int, out: int, shown: int, place: int) -> int:
    """How the declarer stands in a suit, if the player sees his cards; else how low the player's own are."""
    if place and not shown:
        return count(out & suit & -(1 << lowest(hand & suit))) if hand & suit else 8
    declarer = (shown or hand) & suit
    if not declarer:
        return 8
    others = (hand | out) & suit & ~declarer
    return min(count(others & -(1 << lowest(declarer))), 3) + (4 if exposed(declarer, others) else 0)


@subroutine
def note_position(bag: Ints, play: Ints) -> None:
    hand, out, shown, place = sight(play)
    trumps, laid, seating = play[TRUMPS], play[LAID], _seating(play, place)
    grand = int(trumps == JACKS)
    note(bag, seating, 12, grand + play[OPEN], 2, play[HAND_GAME], 2)
    note(bag, count(hand), 11, laid, 3, 0, 1)
    if trumps:
        own, theirs = _standing(play, place)
        drawn = 0 if play[DECLARER] == NOBODY else count(play[PLAYED + play[DECLARER]] & trumps)
        tops = 3 * _where(trumps & ACES, hand, out) + _where(trumps & TENS, hand, out)
        note(bag, count(hand & trumps), 8, count(out & trumps), 8, grand, 2)
        note(bag, _of_others(play, LACKS, trumps), 4, place, 3, count(out & trumps), 4)
        note(bag, _pattern(hand, (hand | out) & trumps, 5, trumps), 64, grand, 2, 0, 1)
        note(bag, tops, 9, count(out & JACKS), 4, count(hand & JACKS), 3)
        note(bag, drawn, 6, count(out & trumps), 7, grand, 2)
        note(bag, own // 3, 32, 0, 1, 0, 1)
        note(bag, theirs // 3, 32, 0, 1, 0, 1)
        note(bag, (own + 5) // 11, 9, (theirs + 5) // 11, 9, 0, 1)
        note(bag, (own + augen_in(hand)) // 5, 20, count(hand) // 3, 3, 0, 1)
        note(bag, play[TRICKS + play[TURN]], 2, _of_others(play, TRICKS, -1), 4, place, 3)

    row, rest = bag[NEXT_ROW], ALL_CARDS & ~trumps
    while rest:
        suit = suit_of(highest(rest), trumps)
        rest &= ~suit
        bag[NEXT_ROW] = row  # the plain suits share their features
        lacking = _of_others(play, LACKS, suit) if out & suit else 0
        if trumps:
            tops = 3 * _where(suit & ACES, hand, out) + _where(suit & TENS, hand, out)
        else:
            tops = _null_danger(suit, hand, out, shown, place)
            note(bag, tops, 9, count(hand & suit), 5, count(out & suit), 6)
        note(bag, _pattern(hand, (hand | out) & suit, 7, trumps), 256, 0, 1, 0, 1)
        note(bag, tops, 9, 3 * lacking + place, 12, count(hand & suit), 3)

    if laid:
        suit, over = suit_of(play[LEAD], trumps), beating(play[BEST], trumps)
        note(bag, _rank(play[BEST], trumps), 19, laid - 1, 2, int(suit == trumps), 2)
        note(bag, augen_in(play[TRICK]) // 2 if trumps else 0, 12, seating - 3, 9, 0, 1)
        note(bag, count(over & out & suit), 3, count(out & suit), 5, laid - 1, 2)
        note(bag, _of_others(play, LACKS, suit), 4, place, 3, laid - 1, 2)
    else:
        bag[NEXT_ROW] += 19 * 4 + 12 * 9 + 15 * 2 + 12 * 2


@subroutine
def note_suit(bag: Ints, play: Ints, suit: int) -> None:
    hand, out, shown, place = sight(play)
    trumps, trump, following = play[TRUMPS], int(suit == play[TRUMPS]), min(play[LAID], 1)
    by_next, by_previous = _others(play, PLAYED)
    seen = 3 * min(count(by_next & suit), 2) + min(count(by_previous & suit), 2)
    note(bag, count(hand & suit), 6, count(out & suit), 7, 2 * trump + following, 4)
    note(bag, _of_others(play, LACKS, suit), 4, _of_others(play, LACKS, trumps), 4, 2 * place + trump, 6)
    note(bag, _of_others(play, LED, suit), 4, seen, 9, 2 * place + trump, 6)
    if trumps:
        tops = 3 * _where(suit & ACES, hand, out) + _where(suit & TENS, hand, out)
        note(bag, tops, 9, count(hand & suit) - 1, 4, 2 * trump + following, 4)
        return
    note(bag, _null_danger(suit, hand, out, shown, place), 9, count(shown & suit), 4, following, 2)
    for card in range(highest(suit), highest(suit) + 8):
        note(bag, _where(1 << card, hand, out) + (shown >> card & 1), 4, following, 2, 0, 1)


@jitable
def _grip(play: Ints, card: int, takes: int, out: int, place: int) -> int:
    """From 0, the other side holds the trick for good, to 7, his side does."""
    trumps, laid = play[TRUMPS], play[LAID]
    holder = play[TURN] if takes or not laid else play[HOLDER]
    ours = holder == play[TURN] or (place != 0 and holder != play[DECLARER])
    suit = suit_of(play[LEAD] if laid else card, trumps)
    over = out & beating(card if holder == play[TURN] else play[BEST], trumps)
    threat = 0
    for steps in range(1, 3 - laid):
        if (place == 0 or place == steps) == ours:
            lacks = play[LACKS + _seats_on(play[TURN], steps)]
            if lacks & suit or not out & suit:
                threat = max(threat, 3 if over & ~lacks else 0)
            else:
                threat = max(threat, 2 if over & suit else 1 if over & ~lacks else 0)
    return 7 - threat if ours else threat


@subroutine
def note_card(bag: Ints, play: Ints, card: int) -> None:
    hand, out, shown, place = sight(play)
    trumps, laid, seating = play[TRUMPS], play[LAID], _seating(play, place)
    suit, trump = suit_of(card, trumps), trumps >> card & 1
    higher, lower, use = suit & ((1 << card) - 1), suit & -(2 << card), 2 * trump + min(laid, 1)
    takes = beating(play[BEST], trumps) >> card & 1 if laid else 0
    role = 0 if not laid else 1 + takes if suit >> play[LEAD] & 1 else 3 + takes
    pattern = _pattern(hand, (hand | out) & suit, 4, trumps)
    note(bag, _rank(card, trumps), 19, role, 5, int(trumps == JACKS), 2)
    note(bag, _rank(card, trumps), 19, seating, 12, 0, 1)
    note(bag, role, 5, seating, 12, trump, 2)
    note(bag, count(out & higher), 5, count(out & lower), 5, use, 4)
    note(bag, count(hand & higher), 4, count(hand & lower), 4, use, 4)
    note(bag, pattern, 32, count(hand & (higher if trumps else lower)), 3, use, 4)
    if trumps:
        own, theirs = _standing(play, place)
        grip, pot = _grip(play, card, takes, out, place), augen_in(play[TRICK]) + augen_of(card)
        note(bag, grip, 8, _CARD_BANDS[augen_of(card)], 4, 2 * laid + min(count(out & trumps), 1), 6)
        note(bag, _AUGEN_BANDS[own + pot], 10, _AUGEN_BANDS[theirs + pot], 10, (grip + 5) // 6, 3)
    else:
        note(bag, _null_danger(suit, hand, out, shown, place), 9, count(shown & lower), 3, count(shown & higher), 3)
