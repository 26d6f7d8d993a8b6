"""Does the declarer take so many more Augen? A null-window search, a trick at a time, for suit games and Grand.

Hands come in order of play, and the declarer's place is counted from the leader.
"""

import numpy as np

from bot.computer.bits import (
    CARD_AUGEN,
    UNDER_ANOTHER,
    Ints,
    above,
    augen_of,
    beating,
    count,
    from_seat,
    highest,
    lowest,
    next_in_run,
    no_cards,
    playable,
    suit_of,
    trick_winner,
)
from bot.computer.jit import compiled, jitable
from bot.computer.sure_tricks import cashed, declarers_trumps, defenders_trumps

# One array holds the transposition table (two words an entry), the move lists and a count of the positions searched.
_TABLE_BITS = 17
_LISTS = 2 << _TABLE_BITS
WORK = _LISTS + 11 * 48
_NO_CARD = 63
_SAME_AUGEN = UNDER_ANOTHER & sum(2 << int(card) for card in np.flatnonzero(np.diff(CARD_AUGEN) == 0))


def new_memory() -> Ints:
    """What it learns holds for any deal, so one memory serves many searches, though only one at a time."""
    return np.zeros(WORK + 1, np.int64)


@jitable
def position_key(first: int, second: int, third: int, linked: int, rounds: int) -> int:
    """Linked cards move up into the gaps above them, so that positions which play alike share a key."""
    key = (first | third) | (second | third) << 32
    live = first | second | third
    for _ in range(rounds):
        moving = live & linked & ~(live << 1)
        both = moving | moving << 32
        key = key & ~both | (key & both) >> 1 & 0x7FFFFFFFFFFFFFFF
        live = live & ~moving | moving >> 1
    return key


@jitable
def slot_of(key: int, tag: int) -> int:
    return (((key ^ key >> 29) + tag) * 0x1E3779B97F4A7C15 >> (62 - _TABLE_BITS)) & (_LISTS - 4)


@jitable
def holds(memory: Ints, slot: int, key: int, tag: int) -> bool:
    return bool(memory[slot] == key and memory[slot + 1] & 255 == tag)


@jitable
def _add(memory: Ints, start: int, end: int, score: int, card: int) -> int:
    """Insert into a list that is sorted best first."""
    move, at = score << 5 | card, end
    while at > start and memory[at - 1] < move:
        memory[at] = memory[at - 1]
        at -= 1
    memory[at] = move
    return end + 1


@jitable
def _one_of_each_run(cards: int, live: int, ours: int, theirs: int) -> int:
    """Of neighbouring cards, the dearest is best in a trick that is surely ours, the cheapest in one surely theirs."""
    lower = next_in_run(cards, live, UNDER_ANOTHER)
    if not lower:
        return cards
    kept = cards & ~(lower & ours) & ~(next_in_run(cards, live, _SAME_AUGEN) & ~theirs)
    lower &= theirs
    while lower:
        kept &= ~(1 << lowest(cards & ((lower & -lower) - 1)))
        lower &= lower - 1
    return kept


@jitable
def _taking(cards: int, suit: int, trumps: int, rivals: int) -> int:
    """Those of the cards that none of the rivals beats in a trick of this suit."""
    rivals &= suit | trumps
    return above(cards & (suit | trumps), rivals)


@jitable
def _list_leads(
    memory: Ints, start: int, first: int, second: int, third: int, declarer: int, trumps: int, allowed: int, hint: int
) -> int:
    """First the leads that take the trick and leave the other side few replies."""
    live, end, rest = first | second | third, start, allowed
    while rest:
        suit = suit_of(highest(rest), trumps)
        cards = rest & suit
        rest &= ~suit
        seconds, thirds = playable(second, suit), playable(third, suit)
        if declarer == 0:
            ours = _taking(cards, suit, trumps, seconds | thirds)
            theirs = cards & -(1 << min(_weakest(seconds, suit, trumps), _weakest(thirds, suit, trumps)))
            likely = ours
            base = -9 * (count(seconds) + count(thirds))
            if suit == trumps:
                base += 20 if (second | third) & trumps else -35
        else:
            rivals, partners = (seconds, thirds) if declarer == 1 else (thirds, seconds)
            ours = _taking(cards, suit, trumps, rivals)
            helped = _taking(partners, suit, trumps, rivals)
            theirs = 0 if partners & (suit | trumps) else cards & -(1 << _weakest(rivals, suit, trumps))
            likely = cards if helped else ours
            if helped == partners:
                ours = cards
            base = -6 * count(rivals) - (26 if suit == trumps else 0)
        cards = _one_of_each_run(cards, live, ours, theirs)
        while cards:
            card = highest(cards)
            cards &= cards - 1
            if likely >> card & 1:
                score = base + 30 + augen_of(card) * (2 if declarer == 0 else 1)
            elif declarer == 0:
                score = base - augen_of(card) - 3 * (card - highest(suit)) // 2
            else:
                score = base - 2 * augen_of(card)
            if declarer == 0 and card == highest(live & suit):
                score += 10
            end = _add(memory, start, end, 1000 if card == hint else score, card)
    return end


@jitable
def _weakest(cards: int, suit: int, trumps: int) -> int:
    """The place of the card that is easiest to beat in a trick of this suit; past the deck if one has no power."""
    return 32 if cards & ~(suit | trumps) else lowest(cards)


@jitable
def _list_replies(
    memory: Ints,
    start: int,
    cards: int,
    live: int,
    ours: int,
    theirs: int,
    likely: int,
    hand: int,
    suit: int,
    trumps: int,
) -> int:
    """First the cards that are `likely` to leave the trick with our side, dear ones before cheap ones."""
    if not cards & (cards - 1):
        memory[start] = highest(cards)
        return start + 1
    cards, end = _one_of_each_run(cards, live, ours, theirs), start
    while cards:
        card = highest(cards)
        cards &= cards - 1
        own = suit_of(card, trumps)
        depth = card - highest(own)
        score = 100 + 4 * augen_of(card) + 2 * depth if likely >> card & 1 else depth - 4 * augen_of(card)
        if own != suit:
            score -= count(hand & own) * 2
            if own == trumps:
                score -= 30
            if not live & ~hand & own & ((1 << card) - 1):
                score -= 12
        end = _add(memory, start, end, score, card)
    return end


@jitable
def _list_seconds(
    memory: Ints, start: int, lead: int, cards: int, second: int, third: int, live: int, declarer: int, trumps: int
) -> int:
    suit, over = suit_of(lead, trumps), beating(lead, trumps)
    thirds = playable(third, suit)
    holding = _taking(cards & over, suit, trumps, thirds)
    overtaken = 0 if thirds & ~over else cards & (~over | -(1 << lowest(thirds)))
    if declarer == 0:
        ours = cards & over if thirds & ~over else cards
        likely = cards if thirds & over else ours
        theirs = cards & ~likely
    elif declarer == 1:
        ours, theirs, likely = holding, cards & ~over | overtaken, holding
    else:
        ours = likely = holding if thirds & over else cards
        theirs = overtaken
    return _list_replies(memory, start, cards, live, ours, theirs, likely, second, suit, trumps)


@jitable
def _near(cards: int, card: int, live: int, slack: int, trumps: int) -> tuple[int, int]:
    """The run around a card that failed by `slack`: swapping neighbours changes no more than their Augen differ by.

    Returns the cards that must fail too, and by how much less.
    """
    suit = suit_of(card, trumps)
    others, bit = live & suit & ~cards, 1 << card
    higher = others & (bit - 1)
    run = above(cards & suit, others & -bit) & ~bit
    if higher:
        run &= -(1 << lowest(higher))
    near = most = 0
    while run:
        gap = abs(augen_of(highest(run)) - augen_of(card))
        if gap <= slack:
            near, most = near | run & -run, max(most, gap)
        run &= run - 1
    return near, most


@jitable
def _weigh(
    value: int, best: int, need: int, declaring: bool, card: int, hand: int, live: int, trumps: int
) -> tuple[int, int]:
    """The mover's best bound after one more card, and the cards that need no search any more: all, if it succeeded."""
    slack = need - 1 - value if declaring else value - need
    if slack < 0:
        return value, -1
    near, gap = _near(hand, card, live, slack, trumps) if slack else (0, 0)
    return (max(best, value + gap) if declaring else min(best, value - gap)), near


@compiled("int64(CPointer(int64), int64, int64, int64, int64, int64, int64, int64, int64)")
def search(
    memory: Ints, first: int, second: int, third: int, declarer: int, trumps: int, left: int, need: int, forced: int
) -> int:
    """A bound on the declarer's share of the `left` Augen: a lower one if it reaches `need`, else an upper one.

    The `forced` cards, still in their hands, must be played to the first trick.
    """
    if need <= 0:
        return 0
    if need > left:
        return left
    if not first & (first - 1):
        return left if trick_winner(highest(first), highest(second), highest(third), trumps) == declarer else 0
    memory[WORK] += 1
    live, size = first | second | third, count(first)
    low, high, hint, key, slot = 0, left, _NO_CARD, 0, 0
    tag = 1 + declarer + (trumps & 16) // 4
    if not forced:
        key = position_key(first, second, third, _SAME_AUGEN, 3)
        slot = slot_of(key, tag)
        # Of two slots, the first is kept for the larger position.
        if not holds(memory, slot, key, tag) and (holds(memory, slot + 2, key, tag) or memory[slot + 1] >> 32 > size):
            slot += 2
        entry = memory[slot + 1]
        if holds(memory, slot, key, tag):
            low, high, hint = entry >> 8 & 255, entry >> 16 & 255, entry >> 24 & 255
        elif declarer == 0:
            low, high = cashed(first, second, third, trumps), left - defenders_trumps(first, second, third, trumps)
        else:
            own, partner = (second, third) if declarer == 1 else (third, second)
            low = declarers_trumps(own, first, partner, trumps)
            high = left - max(cashed(first, second, third, trumps), defenders_trumps(own, first, partner, trumps))
        if low >= need:
            return low
        if high < need:
            return high

    leads = _LISTS + size * 48
    seconds, thirds = leads + 16, leads + 32
    best, done = (-1 if declarer == 0 else 255), 0
    allowed = playable(first, forced)
    for i in range(leads, _list_leads(memory, leads, first, second, third, declarer, trumps, allowed, hint)):
        a = memory[i] & 31
        if done >> a & 1:
            continue
        suit = suit_of(a, trumps)
        best_second, done_second = (-1 if declarer == 1 else 255), 0
        cards_second = playable(playable(second, suit), forced)
        for j in range(seconds, _list_seconds(memory, seconds, a, cards_second, second, third, live, declarer, trumps)):
            b = memory[j] & 31
            if done_second >> b & 1:
                continue
            holder = beating(a, trumps) >> b & 1
            over = beating(b if holder else a, trumps)
            cards = playable(playable(third, suit), forced)
            ours = cards if declarer != 2 and holder != declarer else cards & over
            live_third = live & ~(1 << (a if holder else b))
            best_third = -1 if declarer == 2 else 255
            end = _list_replies(memory, thirds, cards, live_third, ours, cards & ~ours, ours, third, suit, trumps)
            for k in range(thirds, end):
                c = memory[k] & 31
                winner = 2 if over >> c & 1 else holder
                trick = augen_of(a) + augen_of(b) + augen_of(c)
                value = trick if winner == declarer else 0
                if value < need <= value + left - trick:
                    x, y, z = from_seat(winner, first ^ 1 << a, second ^ 1 << b, third ^ 1 << c)
                    place = declarer - winner if declarer >= winner else declarer - winner + 3
                    value += search(memory, x, y, z, place, trumps, left - trick, need - value, no_cards())
                elif value < need:
                    value += left - trick
                best_third = max(best_third, value) if declarer == 2 else min(best_third, value)
                if (value >= need) == (declarer == 2):
                    break
            best_second, near = _weigh(best_third, best_second, need, declarer == 1, b, cards_second, live, trumps)
            done_second |= near
            if near < 0:
                break
        best, near = _weigh(best_second, best, need, declarer == 0, a, allowed, live, trumps)
        done |= near
        if near < 0:
            hint = a
            break

    if not forced:
        low, high = (best, high) if best >= need else (low, best)
        memory[slot], memory[slot + 1] = key, tag | low << 8 | high << 16 | hint << 24 | size << 32
    return best
