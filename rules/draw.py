"""Who sits where in a series."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from random import Random
from typing import TypeAlias

from rules.scorelist import PlayerId

FEWEST_PLAYERS = 3

Seating: TypeAlias = tuple[tuple[PlayerId, ...], ...]  # by table, then by chair


def table_sizes(players: int, *, five_share: bool) -> list[int]:
    """Fours, and threes for the remainder. Five who may not share a table make a three and a two, with a chair free."""
    if players < FEWEST_PLAYERS:
        raise ValueError(players)
    if players == 5:
        return [5] if five_share else [3, 2]
    threes = -players % 4
    return [4] * ((players - 3 * threes) // 4) + [3] * threes


def draw(players: Iterable[PlayerId], ranks: Mapping[PlayerId, int], random: Random, *, five_share: bool) -> Seating:
    """The best at table 1. The lot decides among equals, and among those without a rank, who go last."""
    order = sorted(players)
    random.shuffle(order)
    order.sort(key=lambda player: (player not in ranks, ranks.get(player)))
    waiting = iter(order)
    return tuple(tuple(islice(waiting, size)) for size in table_sizes(len(order), five_share=five_share))


def swapped(seating: Sequence[Sequence[PlayerId]], one: PlayerId, other: PlayerId) -> Seating:
    trade = {one: other, other: one}
    return tuple(tuple(trade.get(player, player) for player in table) for table in seating)
