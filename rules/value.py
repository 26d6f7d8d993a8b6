"""What a game is worth (ISkO 5): one valuation for play, replay and real cards."""

from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum, auto
from itertools import takewhile
from typing import NamedTuple, TypeAlias

from rules.cards import ORDERS, Card, GameType, Seat
from rules.contracts import BASE_VALUES, BIDS, Contract
from rules.game import End

WINNING_AUGEN = 61
SCHNEIDER_UP_TO = 30  # Augen
DURCHMARSCH = 120


class Level(StrEnum):
    SPIEL = auto()
    HAND = auto()
    SCHNEIDER = auto()
    SCHNEIDER_ANNOUNCED = auto()
    SCHWARZ = auto()
    SCHWARZ_ANNOUNCED = auto()
    OUVERT = auto()


class Facts(NamedTuple):
    """What the players tell the list keeper after a declared game."""

    contract: Contract
    spitzen: int  # positive "mit", negative "ohne", 0 in a Null
    made: bool  # the declarer took what his declaration needs, the bid aside
    schneider: bool = False  # reached, by either side
    schwarz: bool = False
    bid: int = BIDS[0]
    kontra: bool = False
    re: bool = False
    bock: bool = False
    augen: int | None = None  # the declarer's, where they were counted to the end
    end: End = End.PLAYED
    declarer_ended: bool = False  # an early end was his side's doing


class Score(NamedTuple):
    """A valued game with all its factors, so that a list can explain it under any later release."""

    facts: Facts
    levels: tuple[Level, ...]
    base: int
    reached: int  # base × (Spitzen + levels)
    value: int  # raised to cover the bid, if it fell short
    won: bool
    points: int  # the list entry: signed, with every doubling

    @property
    def overbid(self) -> bool:
        return self.reached < self.facts.bid


class RamschScore(NamedTuple):
    augen: tuple[int, ...]  # by seat, as are the points
    points: tuple[int, ...]
    jungfrau: bool = False
    durchmarsch: bool = False
    pushes: int = 0
    bock: bool = False


Result: TypeAlias = Score | RamschScore | None  # None: no game was played


def spitzen(hand_and_skat: Collection[Card], game_type: GameType) -> int:
    """The unbroken run of top trumps held (positive) or missing (negative), skat included (ISkO 2.4)."""
    trumps = ORDERS[game_type].trumps
    if not trumps:
        return 0
    held = trumps[0] in hand_and_skat
    run = len(list(takewhile(lambda trump: (trump in hand_and_skat) == held, trumps)))
    return run if held else -run


def score(facts: Facts) -> Score:
    contract, base = facts.contract, facts.contract.base
    applies = (
        True,
        contract.hand,
        facts.schneider or facts.schwarz or contract.schneider,
        contract.schneider,
        facts.schwarz or contract.schwarz,
        contract.schwarz,
        contract.ouvert,
    )
    levels = () if contract.is_null else tuple(level for level, on in zip(Level, applies, strict=True) if on)
    reached = base if contract.is_null else base * (abs(facts.spitzen) + len(levels))
    value = max(reached, base * -(-facts.bid // base))  # overbid: the next multiple of the base (ISkO 5.4.1)
    won = facts.made and reached >= facts.bid
    points = value * (1 if won else -2) * 2 ** (facts.kontra + facts.re + facts.bock)
    return Score(facts, levels, base, reached, value, won, points)


def worth(contract: Contract, cards: Collection[Card]) -> int:
    """The value if the game is won just as declared, judged by these cards."""
    return score(Facts(contract, spitzen(cards, contract.game_type), made=True)).reached


def cheapest_loss(spitzen_by_game: Mapping[GameType, int], bid: int, *, hand: bool) -> Score:
    """What is written for a Null below the bid, or for a declarer who never names a game (ISkO 2022, 3.6.2)."""
    losses = (score(Facts(Contract(game, hand), spitzen_by_game[game], made=False, bid=bid)) for game in BASE_VALUES)
    return max(losses, key=lambda loss: loss.points)


def score_ramsch(
    augen: Sequence[int], trickless: Collection[Seat], *, pushes: int = 0, bock: bool = False
) -> RamschScore:
    """Whoever took most pays it; two who tie both pay, three pay nothing."""
    factor, most = 2 ** (pushes + bock), max(augen)
    durchmarsch, jungfrau = len(trickless) == 2, len(trickless) == 1
    if durchmarsch:
        points = [0 if seat in trickless else DURCHMARSCH * factor for seat in range(3)]
    else:
        points = [-most * factor * 2**jungfrau if own == most > min(augen) else 0 for own in augen]
    return RamschScore(tuple(augen), tuple(points), jungfrau, durchmarsch, pushes, bock)
