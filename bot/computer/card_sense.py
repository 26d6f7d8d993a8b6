"""Which card looks best at a glance: a network rates each legal one from what the player on turn can see."""

import numpy as np

from bot.computer.bits import (
    ALL_CARDS,
    JACKS,
    Floats,
    Ints,
    augen_in,
    beating,
    count,
    exposed,
    highest,
    lowest,
    suit_of,
)
from bot.computer.jit import jitable, subroutine
from bot.computer.network import CARD_NETS, END, FIRST, NEXT_ROW, WIDTH, add_rows, finish, new_bag, note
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
    is_over,
    lay,
    legal_cards,
)

CARD_UNIT = 20.0  # list points in one unit of the networks' output


@jitable
def card_net(play: Ints) -> int:
    if play[DECLARER] == NOBODY:
        return CARD_NETS + 4
    return CARD_NETS + (0 if play[TRUMPS] else 2) + (0 if play[DECLARER] == play[TURN] else 1)


@jitable
def _sight(play: Ints) -> tuple[int, int, int, int]:
    """His hand, the cards that the others may hold, those of them that lie open, and the declarer's place from his."""
    seat, declarer = play[TURN], play[DECLARER]
    hand = play[HANDS + seat]
    out = ALL_CARDS & ~(hand | play[PLAYED] | play[PLAYED + 1] | play[PLAYED + 2])
    if seat == declarer and not play[HAND_GAME]:
        out &= ~play[SKAT]
    shown = play[HANDS + declarer] if play[OPEN] and seat != declarer else 0
    return hand, out, shown, 0 if declarer == NOBODY else (declarer - seat + 3) % 3


@jitable
def _of_others(play: Ints, field: int, cards: int) -> int:
    """Two bits: whether the next and the previous player have any of the cards in this field."""
    following, previous = play[field + (play[TURN] + 1) % 3], play[field + (play[TURN] + 2) % 3]
    return (1 if following & cards else 0) + (2 if previous & cards else 0)


@jitable
def _where(card: int, hand: int, out: int, shown: int) -> int:
    return (hand >> card & 1) + 2 * (out >> card & 1) + (shown >> card & 1)


@jitable
def _rank(card: int, trumps: int) -> int:
    return card if trumps >> card & 1 else 11 + card - highest(suit_of(card, trumps))


@subroutine
def note_position(bag: Ints, play: Ints) -> None:
    hand, out, shown, place = _sight(play)
    seat, trumps, laid = play[TURN], play[TRUMPS], play[LAID]
    grand = int(trumps == JACKS)
    note(bag, laid, 3, place, 3, grand + play[OPEN], 2)
    note(bag, count(hand), 11, laid, 3, play[HAND_GAME], 2)
    note(bag, count(hand & trumps), 8, count(out & trumps), 8, grand, 2)
    note(bag, _of_others(play, LACKS, trumps), 4, place, 3, count(out & trumps), 3)
    if trumps:
        own, following, previous = play[TAKEN + seat], play[TAKEN + (seat + 1) % 3], play[TAKEN + (seat + 2) % 3]
        if place:
            own, following, previous = own + (following if place == 2 else previous), play[TAKEN + play[DECLARER]], 0
        elif play[DECLARER] != NOBODY:
            own, following, previous = own + (0 if play[HAND_GAME] else augen_in(play[SKAT])), following + previous, 0
        note(bag, own // 3, 32, 0, 1, 0, 1)
        note(bag, following // 3, 32, 0, 1, 0, 1)
        note(bag, (own + 5) // 11, 9, (following + 5) // 11, 9, 0, 1)
        note(bag, previous // 8, 10, play[TRICKS + seat], 2, _of_others(play, TRICKS, -1), 4)
        for card in range(7):
            note(bag, _where(card, hand & trumps, out & trumps, 0), 3, grand, 2, 0, 1)

    row, rest = bag[NEXT_ROW], ALL_CARDS & ~trumps
    while rest:
        top = highest(rest)
        suit = suit_of(top, trumps)
        rest &= ~suit
        bag[NEXT_ROW] = row  # the plain suits share their features
        if trumps:
            tops = 3 * _where(top, hand, out, 0) + _where(top + 1, hand, out, 0)
        else:
            tops = _null_danger(suit, hand, out, shown, place)
        note(bag, tops, 9, count(hand & suit), 5, count(out & suit), 6)
        note(bag, _of_others(play, LACKS, suit) if out & suit else 0, 4, place, 3, count(hand & suit), 3)

    if laid:
        suit, over = suit_of(play[LEAD], trumps), beating(play[BEST], trumps)
        holder = (play[HOLDER] - seat + 3) % 3 - 1
        note(bag, _rank(play[BEST], trumps), 19, laid - 1, 2, int(suit == trumps), 2)
        note(bag, augen_in(play[TRICK]) // 2 if trumps else 0, 12, holder, 2, place, 3)
        note(bag, count(over & out & suit), 3, count(out & suit), 5, laid - 1, 2)
        note(bag, _of_others(play, LACKS, suit), 4, place, 3, laid - 1, 2)
    else:
        bag[NEXT_ROW] += 19 * 4 + 12 * 6 + 15 * 2 + 12 * 2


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
def note_card(bag: Ints, play: Ints, card: int) -> None:
    hand, out, shown, place = _sight(play)
    trumps, laid = play[TRUMPS], play[LAID]
    suit, higher, trump = suit_of(card, trumps), (1 << card) - 1, trumps >> card & 1
    lower = suit & ~higher & ~(1 << card)
    takes = beating(play[BEST], trumps) >> card & 1 if laid else 0
    role = 0 if not laid else 1 + takes if suit >> play[LEAD] & 1 else 3 + takes
    seating = 3 * (laid + (1 if laid == 2 and play[HOLDER] == (play[TURN] + 1) % 3 else 0)) + place
    note(bag, _rank(card, trumps), 19, role, 5, 0, 1)
    note(bag, _rank(card, trumps), 19, seating, 12, 0, 1)
    note(bag, role, 5, seating, 12, trump, 2)
    note(bag, count(out & suit & higher), 5, count(out & lower), 5, 2 * trump + min(laid, 1), 4)
    note(bag, count(hand & suit & higher), 4, count(hand & lower), 4, 2 * trump + min(laid, 1), 4)
    note(bag, count(hand & suit), 6, count(out & suit), 7, 2 * trump + min(laid, 1), 4)
    note(bag, _of_others(play, LACKS, suit), 4, _of_others(play, LACKS, trumps), 4, 2 * place + trump, 6)
    note(bag, _of_others(play, LED, suit), 4, _of_others(play, PLAYED, suit), 4, 2 * place + trump, 6)
    if trumps:
        note(bag, int(trumps == JACKS), 2, trump, 2, role, 5)
    else:
        note(bag, _null_danger(suit, hand, out, shown, place), 9, count(shown & lower), 3, count(shown & suit), 4)
    if not trump:
        top = highest(suit)
        for each in range(top, top + (3 if trumps else 8)):
            note(bag, _where(each, hand, out, shown), 4, min(laid, 1), 2, 0, 1)


@subroutine
def rate_cards(weights: Floats, play: Ints, ratings: Floats) -> int:
    """Fill in each legal card's worth in list points, of which only the differences count. Returns the best."""
    cards = legal_cards(play)
    best = highest(cards)
    ratings[best] = 0
    if count(cards) == 1:
        return best
    net, bag = weights[card_net(play)], new_bag()
    position, total = np.zeros(WIDTH, np.float32), np.empty(WIDTH, np.float32)
    note_position(bag, play)
    add_rows(net, bag, FIRST, position)
    row = bag[NEXT_ROW]
    while cards:
        card = highest(cards)
        cards &= cards - 1
        bag[END], bag[NEXT_ROW] = FIRST, row
        note_card(bag, play, card)
        for i in range(WIDTH):
            total[i] = position[i]
        add_rows(net, bag, FIRST, total)
        finish(net, total, 1)
        ratings[card] = total[0] * CARD_UNIT
        if ratings[card] > ratings[best]:
            best = card
    return best


@jitable
def play_out(weights: Floats, play: Ints) -> None:
    """All three go by the ratings to the end of the game."""
    ratings = np.empty(32, np.float32)
    while not is_over(play):
        lay(play, rate_cards(weights, play, ratings))
