"""Can the declarer avoid every trick (Null), or take them all (Schwarz)? Hands come in order of play."""

from bot.computer.augen_search import WORK, holds, position_key, slot_of
from bot.computer.bits import (
    NULL_UNDER_ANOTHER,
    UNDER_ANOTHER,
    Ints,
    beating,
    count,
    exposed,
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


@jitable
def _choices(cards: int, forced: int, live: int, linked: int) -> int:
    cards = playable(cards, forced)
    return cards & ~next_in_run(cards, live, linked)


@jitable
def _reply(cards: int, held_by: int, declaring: bool, suit: int, risky: int, trumps: int) -> int:
    """The card to try next."""
    if trumps:
        return lowest(playable(cards, beating(held_by, trumps)))
    if not cards & suit:
        return highest(playable(cards, risky))
    return highest(playable(cards, ~beating(held_by, trumps))) if declaring else lowest(cards)


@compiled("boolean(CPointer(int64), int64, int64, int64, int64, int64, int64)")
def sweeps(memory: Ints, first: int, second: int, third: int, declarer: int, trumps: int, forced: int) -> bool:
    """Null if there are no trumps, else Schwarz. The `forced` cards must be played to the first trick."""
    if not first:
        return True
    memory[WORK] += 1
    live, own = first | second | third, from_seat(declarer, first, second, third)[0]
    linked = UNDER_ANOTHER if trumps else NULL_UNDER_ANOTHER
    risky = 0 if trumps else exposed(own, live ^ own)
    key, tag = position_key(first, second, third, linked, 7), 8 + declarer + 4 * count(trumps)
    slot = slot_of(key, tag)
    if not forced:
        if trumps and live & trumps and not own >> highest(live) & 1:
            return False
        if not trumps and not risky and declarer:
            return True
        if holds(memory, slot, key, tag):
            return bool(memory[slot + 1] >> 8)

    made = False
    leads = _choices(first, forced, live, linked)
    while leads:
        a = highest(leads) if trumps else lowest(playable(leads, risky))
        leads ^= 1 << a
        suit = suit_of(a, trumps)
        seconds = _choices(playable(second, suit), forced, live, linked)
        while seconds:
            b = _reply(seconds, a, declarer == 1, suit, risky, trumps)
            seconds ^= 1 << b
            thirds = _choices(playable(third, suit), forced, live, linked)
            while thirds:
                c = _reply(thirds, b if beating(a, trumps) >> b & 1 else a, declarer == 2, suit, risky, trumps)
                thirds ^= 1 << c
                winner = trick_winner(a, b, c, trumps)
                made = (winner == declarer) == (trumps != 0)
                if made:
                    x, y, z = from_seat(winner, first ^ 1 << a, second ^ 1 << b, third ^ 1 << c)
                    made = sweeps(memory, x, y, z, (declarer - winner + 3) % 3, trumps, no_cards())
                if made == (declarer == 2):
                    break
            if made == (declarer == 1):
                break
        if made == (declarer == 0):
            break
    if not forced:
        memory[slot], memory[slot + 1] = key, tag | made << 8
    return made
